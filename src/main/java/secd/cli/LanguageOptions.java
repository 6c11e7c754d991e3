package secd.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Strategy;

/** The options that say what language a program is in. */
class LanguageOptions {
  @Option(
      names = "--dialect",
      paramLabel = "book|oxford",
      description = "The language. By default book, unless the file is plainly Oxford's.")
  @Nullable Dialect dialect;

  @Option(
      names = "--strategy",
      paramLabel = "value|need|name",
      description =
          "When LispKit source computes an argument: at the call (the default), at its first use,"
              + " or at each use. secd profile also takes all.")
  @Nullable String strategy;

  @Option(
      names = "--lib",
      paramLabel = "FILE",
      description =
          "A file of DEFINEs, a LETREC or a list of (name . expression), for the names that the"
              + " program leaves free. Repeatable; the first to define a name wins.")
  List<Path> libraries = new ArrayList<>();

  @Mixin NotationOption notation = new NotationOption();

  final List<Path> inputs = new ArrayList<>();

  /** The compiler for a file, which the options and the file's name and first words decide. */
  final Compiler compilerFor(Source source) {
    return compilerFor(source, chosenStrategy());
  }

  final Compiler compilerFor(Source source, @Nullable Strategy chosen) {
    boolean isObjectCode = FileKinds.isObjectCode(source);
    List<Source> sources = readLibraries();
    Notation given = notation.read();
    if (given == null && dialect == null && isTyped(source) && !sources.isEmpty()) {
      given = FileKinds.declaredName(source).isEmpty() ? notationOf(sources.get(0)) : null;
    }
    boolean takesFromLibrary =
        chosen == null
            && isTyped(source)
            && !sources.isEmpty()
            && FileKinds.declaredStrategy(source) == null;
    Strategy wanted = takesFromLibrary ? FileKinds.declaredStrategy(sources.get(0)) : chosen;
    var compiler = new Compiler(FileKinds.languageOf(source, isObjectCode, dialect, given, wanted));
    for (Source library : chosen == null && !isObjectCode ? sources : List.<Source>of()) {
      FileKinds.requireStrategy(library, compiler.language());
    }
    return isObjectCode || sources.isEmpty() ? compiler : compiler.withLibraries(sources);
  }

  /** Text that is typed, after {@code -e} or at the REPL, has no suffix to tell its notation. */
  boolean isTyped(Source source) {
    return source.text().isEmpty();
  }

  /** Null for the book's, which a library does not impose. */
  private static @Nullable Notation notationOf(Source library) {
    Notation own = FileKinds.notationOf(library);
    return own.isDefault() ? null : own;
  }

  final Language languageOf(Source source) {
    return FileKinds.languageOf(
        source, FileKinds.isObjectCode(source), dialect, notation.read(), chosenStrategy());
  }

  /** Null if none was given. */
  final @Nullable Strategy chosenStrategy() {
    Strategy chosen = strategy == null ? null : Strategy.named(strategy);
    if (strategy != null && chosen == null) {
      throw new UsageException(
          "--strategy must be value, need or name"
              + (strategy.equalsIgnoreCase("all") ? "; only secd profile takes all" : ""));
    }
    return chosen;
  }

  /** Every file that these options name. The list grows as a Scheme program loads others. */
  List<Path> inputs() {
    inputs.addAll(libraries);
    inputs.addAll(notation.inputs());
    return inputs;
  }

  final List<Source> readLibraries() {
    var sources = new ArrayList<Source>();
    for (Path library : libraries) {
      sources.add(InputFile.readProgram(library, inputs::add));
    }
    return sources;
  }
}

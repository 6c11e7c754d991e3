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

/** The options that say what language a program is in. */
class LanguageOptions {
  @Option(
      names = "--dialect",
      paramLabel = "book|oxford",
      description = "The language. By default book, unless the file is plainly Oxford's.")
  @Nullable Dialect dialect;

  @Option(
      names = "--lib",
      paramLabel = "FILE",
      description =
          "A file of DEFINEs, or a list of (name . expression), for the names that the program"
              + " leaves free. Repeatable; the first to define a name wins.")
  List<Path> libraries = new ArrayList<>();

  @Mixin NotationOption notation = new NotationOption();

  /** The compiler for a file, which the options and the file's first words decide. */
  final Compiler compilerFor(Source source) {
    boolean isObjectCode = FileKinds.isObjectCode(source);
    var compiler = new Compiler(languageOf(source));
    List<Source> sources = readLibraries();
    return isObjectCode || sources.isEmpty() ? compiler : compiler.withLibraries(sources);
  }

  final Language languageOf(Source source) {
    return FileKinds.languageOf(source, FileKinds.isObjectCode(source), dialect, notation.read());
  }

  /** Every file that these options name. */
  List<Path> inputs() {
    var inputs = new ArrayList<>(libraries);
    inputs.addAll(notation.inputs());
    return inputs;
  }

  final List<Source> readLibraries() {
    var sources = new ArrayList<Source>();
    for (Path library : libraries) {
      sources.add(InputFile.read(library));
    }
    return sources;
  }
}

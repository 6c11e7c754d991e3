package secd;

import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.isa.ObjectCode;
import secd.view.Disassembly;

/**
 * Object code, ready to run. A program is immutable, and any number of machines on any threads may
 * be built from it. Each factory throws {@link SecdException} if its text is at fault.
 */
public final class Program {
  final ObjectCode code;

  /**
   * The code for a run with arguments. Outside the book's notation, source gets a final AP only
   * then.
   */
  final ObjectCode applied;

  /** What compiled the source, with its libraries; null if the text was object code. */
  private final @Nullable Compiler compiler;

  private Program(ObjectCode code, ObjectCode applied, @Nullable Compiler compiler) {
    this.code = code;
    this.applied = applied;
    this.compiler = compiler;
  }

  private static Program of(
      Supplier<Source> text,
      Predicate<Source> isObjectCode,
      @Nullable Dialect dialect,
      @Nullable Notation notation,
      Path... libraries) {
    return guarded(
        () -> {
          Source source = text.get();
          var compiler =
              new Compiler(
                  FileKinds.languageOf(
                      source,
                      isObjectCode.test(source),
                      dialect == null ? null : dialect.internal(),
                      notation == null ? null : notation.internal));
          if (isObjectCode.test(source)) {
            ObjectCode code = compiler.assemble(source);
            return new Program(code, code, null);
          }
          return compiled(
              source,
              compiler.withLibraries(Stream.of(libraries).map(InputFile::readProgram).toList()));
        });
  }

  private static Program guarded(Supplier<Program> compilation) {
    return SecdException.guard(() -> DeepStack.compile(compilation));
  }

  private static Program compiled(Source source, Compiler compiler) {
    ObjectCode applied = compiler.compile(source, true);
    return new Program(
        compiler.applies(false) ? applied : compiler.compile(source, false), applied, compiler);
  }

  /**
   * Compiles source of the book dialect. Messages call it {@code name}, whose suffix may say that
   * it is Scheme. Of several expressions, the program is the last.
   */
  public static Program compile(String name, String source) {
    return compile(name, source, Dialect.BOOK);
  }

  /** Compiles source. Each library is a file of definitions for its free names. */
  public static Program compile(String name, String source, Dialect dialect, Path... libraries) {
    return of(() -> new Source(name, source), any -> false, dialect, null, libraries);
  }

  /** Compiles source in a notation. */
  public static Program compile(String name, String source, Notation notation, Path... libraries) {
    return of(() -> new Source(name, source), any -> false, null, notation, libraries);
  }

  /** Reads object code, in numbers or mnemonics. If it is a closure, the dialect is Oxford's. */
  public static Program assemble(String name, String objectCode) {
    return of(() -> new Source(name, objectCode), any -> true, null, null);
  }

  /** Reads object code in a notation. */
  public static Program assemble(String name, String objectCode, Notation notation) {
    return of(() -> new Source(name, objectCode), any -> true, null, notation);
  }

  /** Compiles or assembles a file, as {@code secd run} does. */
  public static Program load(Path file, Path... libraries) {
    return of(() -> InputFile.readProgram(file), FileKinds::isObjectCode, null, null, libraries);
  }

  /** Compiles or assembles a file, as {@code secd run --notation} does. */
  public static Program load(Path file, Notation notation, Path... libraries) {
    return of(
        () -> InputFile.readProgram(file), FileKinds::isObjectCode, null, notation, libraries);
  }

  /**
   * Returns the same source, compiled by {@code strategy}.
   *
   * @throws SecdException unless this was compiled from LispKit source in the book dialect
   */
  public Program withStrategy(Strategy strategy) {
    return guarded(
        () -> {
          if (compiler == null) {
            throw new Fault(
                Fault.Kind.COMPILE, "object code keeps the strategy that it was compiled by");
          }
          return compiled(code.source(), compiler.by(strategy.internal()));
        });
  }

  /** Returns the strategy that it runs by, which in the Oxford dialect is {@code NEED}. */
  public Strategy strategy() {
    return code.language().isByNeed()
        ? Strategy.NEED
        : Strategy.valueOf(code.language().strategy().name());
  }

  /** Returns the code as mnemonics with comments, as {@code secd disasm} prints it. */
  public String disassembly() {
    var text = new StringWriter();
    Disassembly.write(code, !FileKinds.isObjectCode(code.source()), text);
    return text.toString();
  }

  /** Returns the dialect that it runs in. */
  public Dialect dialect() {
    return Dialect.valueOf(code.dialect().name());
  }

  /** Returns the object code, whose text is what {@code secd compile} prints. */
  public Value objectCode() {
    return new Value(code.memory(), code.root());
  }

  /** Returns the compiler's warnings. */
  public List<String> warnings() {
    return code.warnings().stream().map(Diagnostic::toString).toList();
  }
}

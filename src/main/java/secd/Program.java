package secd;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;

/**
 * Object code, ready to run. A program is immutable, and any number of machines on any threads may
 * be built from it. Each factory throws {@link SecdException} if its text is at fault.
 */
public final class Program {
  final ObjectCode code;

  private Program(Supplier<ObjectCode> loader) {
    code = SecdException.guard(loader);
  }

  /** Compiles source of the book dialect. Messages call it {@code name}. */
  public static Program compile(String name, String source) {
    return compile(name, source, Dialect.BOOK);
  }

  /** Compiles source. Each library is a file of {@code (name . expression)} for its free names. */
  public static Program compile(String name, String source, Dialect dialect, Path... libraries) {
    return new Program(
        () -> Compiler.compile(new Source(name, source), dialect.internal(), read(libraries)));
  }

  /** Reads object code, in numbers or mnemonics. If it is a closure, the dialect is Oxford's. */
  public static Program assemble(String name, String objectCode) {
    return new Program(
        () -> {
          var source = new Source(name, objectCode);
          return Compiler.assemble(source, FileKinds.dialectOfObjectCode(source));
        });
  }

  /** Compiles or assembles a file, as {@code secd run} does. */
  public static Program load(Path file, Path... libraries) {
    return new Program(() -> Compiler.load(Source.read(file), null, read(libraries)));
  }

  private static List<Source> read(Path... files) {
    return Stream.of(files).map(Source::read).toList();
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

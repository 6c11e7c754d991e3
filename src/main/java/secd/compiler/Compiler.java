package secd.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.DebugInfo;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Turns a user's text into {@link ObjectCode}. */
public final class Compiler {
  /**
   * Enough for {@link Parser#MAX_NESTING} levels of definitions with as many in the last of them.
   */
  private static final long STACK_BYTES = 512L << 20;

  private Compiler() {}

  /**
   * Compiles or assembles a file, as its name says; a null {@code dialect} is told from the file.
   */
  public static ObjectCode load(Source source, @Nullable Dialect dialect, List<Source> libraries) {
    Dialect chosen = dialect == null ? FileKinds.dialectOf(source) : dialect;
    return FileKinds.isObjectCode(source)
        ? assemble(source, chosen)
        : compile(source, chosen, libraries);
  }

  /** Compiles source. Of the libraries that define a name, the first wins. */
  public static ObjectCode compile(Source source, Dialect dialect, List<Source> libraries) {
    Datum program =
        Reader.readOne(source, dialect.notation(), Remedies.forSecondExpression(source, dialect));
    if (FileKinds.looksLikeObjectCode(program)) {
      throw new Fault(
          Fault.Kind.COMPILE,
          program.at(),
          "this is object code, not source",
          Remedies.RENAME_OBJECT_CODE);
    }
    var definitions = new ArrayList<Datum>();
    for (Source library : libraries) {
      definitions.addAll(Library.read(library, dialect));
    }
    return compile(program, dialect, definitions, true);
  }

  /**
   * Compiles an expression with definitions, each {@code (name . expression)}, for its free names.
   *
   * @param applied whether code of the book dialect ends by applying the value to the arguments
   */
  public static ObjectCode compile(
      Datum program, Dialect dialect, List<Datum> definitions, boolean applied) {
    return deeply(
        () -> {
          Grammar grammar = Grammar.of(dialect);
          var findings = new Findings();
          var review = new Review();
          var library = new Library(() -> definitions);
          Expr linked =
              new Linker(grammar, library, prelude(dialect), findings, review).link(program);
          if (dialect == Dialect.BOOK) {
            review.report(findings); // The Oxford tape itself miscounts its arguments.
          }
          List<Diagnostic> warnings = findings.finish();
          var memory = new Memory();
          var notes = new DebugInfo();
          Generator generator =
              dialect == Dialect.BOOK
                  ? new Generator(memory, notes)
                  : new LazyGenerator(memory, notes);
          Expr.Lambda function = linked.knownFunction();
          int arity = function == null ? ObjectCode.UNKNOWN_ARITY : function.parameters().size();
          return new ObjectCode(
              program.at().source(),
              dialect,
              memory,
              generator.program(linked, applied),
              notes,
              arity,
              warnings);
        });
  }

  /** Reads object code: a code list or, in the Oxford dialect, a closure. */
  public static ObjectCode assemble(Source source, Dialect dialect) {
    if (dialect == Dialect.BOOK) {
      return assemble(
          Reader.readOne(source, LexicalSyntax.BOOK, "object code is one list"), dialect);
    }
    LexicalSyntax notation =
        source.text().stripLeading().startsWith(";;")
            ? LexicalSyntax.OXFORD_LISTING
            : LexicalSyntax.OXFORD;
    return assemble(
        Reader.readOne(
            source,
            notation,
            "a file of several items is input for the loader: secd boot loader.cls FILE"),
        dialect);
  }

  /** Loads object code that has been read. */
  public static ObjectCode assemble(Datum object, Dialect dialect) {
    if (!(object instanceof Datum.Pair pair)
        || (dialect == Dialect.OXFORD && !(pair.car() instanceof Datum.Pair))) {
      String wanted =
          dialect == Dialect.BOOK ? "a list of instructions" : "a closure, (code . environment)";
      throw new Fault(
          Fault.Kind.COMPILE,
          object.at(),
          "object code of the " + dialect + " dialect is " + wanted);
    }
    var memory = new Memory();
    var notes = new DebugInfo();
    var assembler = new Assembler(memory, notes);
    int root =
        deeply(() -> dialect == Dialect.BOOK ? assembler.code(pair, 0) : assembler.closure(pair));
    return new ObjectCode(
        object.at().source(), dialect, memory, root, notes, ObjectCode.UNKNOWN_ARITY, List.of());
  }

  /** Reads arguments, one S-expression from each text. */
  public static List<Datum> arguments(List<String> texts, Dialect dialect) {
    var arguments = new ArrayList<Datum>();
    for (String text : texts) {
      var source = new Source("argument " + (arguments.size() + 1), text);
      arguments.add(
          Reader.readOne(
              source,
              dialect.notation(),
              "each argument is one S-expression; for a list, write (A B)"));
    }
    return arguments;
  }

  /** The names that a program may use without binding them: the forms and the prelude. */
  public static Set<String> vocabulary(Dialect dialect) {
    Set<String> names = Grammar.of(dialect).formNames();
    names.addAll(prelude(dialect).definitions().keySet());
    return names;
  }

  private static Library prelude(Dialect dialect) {
    return new Library(
        () ->
            Library.read(Source.resource(Compiler.class, Grammar.of(dialect).prelude()), dialect));
  }

  /** Compiling takes time in proportion to the text, so an interrupt can wait for its end. */
  private static <T> T deeply(Callable<T> work) {
    return DeepStack.call(STACK_BYTES, work, () -> {});
  }
}

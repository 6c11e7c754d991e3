package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.number.Numerals;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** How a case is put to a machine, a compiler or both, and how the reply is judged. */
public abstract sealed class Protocol permits MachineProtocol, CompilerProtocol, SystemProtocol {
  /** So many times a heap that is too small is enough for its program. */
  private static final int ROOM_TO_SPARE = 100;

  final Notation notation;
  final Problem.Shape shape;

  /** The cases that have been prepared. A protocol's variants share them, for a whole class. */
  private final Map<Problem.Shape, Map<ConformanceCase, Problem>> prepared;

  Protocol(Notation notation, Problem.Shape shape) {
    this.notation = notation;
    this.shape = shape;
    this.prepared = new ConcurrentHashMap<>();
  }

  /** A variant of {@code original}. */
  Protocol(Protocol original, Problem.Shape shape) {
    this.notation = original.notation;
    this.shape = shape;
    this.prepared = original.prepared;
  }

  public static Protocol forMachine(Notation notation, boolean mnemonics) {
    return new MachineProtocol(notation, mnemonics);
  }

  /** With {@code isExact}, code that differs from secd's fails even if its value is right. */
  public static Protocol forCompiler(Notation notation, boolean isExact) {
    return new CompilerProtocol(notation, isExact);
  }

  /** For a {@link Candidate#system}. */
  public static Protocol forSystem(Notation notation) {
    return new SystemProtocol(notation);
  }

  public final boolean needsSource() {
    return shape == Problem.Shape.SOURCE;
  }

  /** What the candidate is given first, by name. Only a machine gets something else than source. */
  Map<String, String> inputs(Problem problem) {
    return new LinkedHashMap<>(Map.of("source", problem.source()));
  }

  abstract Verdict attempt(Problem problem, Candidate candidate);

  /** Judges a lecturer's own case, whose texts go to the candidate as they are. */
  abstract Verdict attemptOwn(ConformanceCase test, Candidate candidate);

  /** This protocol, in the form that {@code candidate} speaks. */
  Protocol agreeWith(Candidate candidate) {
    return this;
  }

  /** What a report should say of how the cases were put. */
  List<String> remarks() {
    return List.of();
  }

  final Verdict judge(ConformanceCase test, Candidate candidate) {
    return test.files().isEmpty()
        ? judge(prepare(test), candidate)
        : inEachHeap(test.heap(), candidate, sized -> attemptOwn(test, sized));
  }

  final Verdict judge(Problem problem, Candidate candidate) {
    return inEachHeap(problem.test().heap(), candidate, sized -> attempt(problem, sized));
  }

  /** The verdict of the first size of heap that fails, or else that of the last. */
  private static Verdict inEachHeap(
      HeapSizes heap, Candidate candidate, Function<Candidate, Verdict> run) {
    if (!candidate.takesCells()) {
      return run.apply(candidate);
    }
    Verdict verdict = null;
    for (int cells : heap.sizes()) {
      verdict = heap.areTooFew() ? inTooFew(cells, candidate, run) : inHeap(cells, candidate, run);
      if (!verdict.passed()) {
        break;
      }
    }
    return requireNonNull(verdict);
  }

  private static Verdict inHeap(long cells, Candidate candidate, Function<Candidate, Verdict> run) {
    Verdict verdict =
        run.apply(
            (inputs, syntax) -> {
              var sized = new LinkedHashMap<>(inputs);
              sized.put(Candidate.CELLS, Long.toString(cells));
              return candidate.ask(sized, syntax);
            });
    verdict.given().put(Candidate.CELLS, Long.toString(cells));
    return verdict;
  }

  /**
   * The machine must give up by itself, with an error or a message. That counts only if it can run
   * the program in a larger heap, so a machine that always crashes does not pass.
   */
  private static Verdict inTooFew(
      int cells, Candidate candidate, Function<Candidate, Verdict> run) {
    Verdict roomy = inHeap((long) ROOM_TO_SPARE * cells, candidate, run);
    if (!roomy.passed()) {
      return roomy;
    }
    Verdict tight = inHeap(cells, candidate, run);
    String answer = tight.reply().answer();
    boolean givesUp =
        answer == null
            ? tight.reply().ending() == Reply.Ending.FAILED
            : !tight.passed() && !Numerals.isNumeral(answer);
    return new Verdict(
        tight.test(),
        tight.problem(),
        Verdict.OUT_OF_CELLS,
        tight.given(),
        tight.reply(),
        "",
        givesUp);
  }

  final Problem prepare(ConformanceCase test) {
    Map<ConformanceCase, Problem> known =
        prepared.computeIfAbsent(
            shape, key -> Collections.synchronizedMap(new IdentityHashMap<>()));
    return known.computeIfAbsent(test, key -> Problem.of(test, notation, shape));
  }

  /** A small case that shows how a candidate reads and prints. */
  final Problem probe(String expression) {
    var test =
        new ConformanceCase(
            "probe",
            ConformanceCase.Group.INSTRUCTIONS,
            "STOP",
            Problem.read(expression),
            List.of());
    return Problem.of(test, notation, shape);
  }

  /** Whether a case has a result. A course's own rules can make a built-in case fail or loop. */
  public final boolean canPut(ConformanceCase test) {
    try {
      if (notation.hasRules() && test.files().isEmpty()) {
        prepare(test);
      }
      return true;
    } catch (Fault fault) {
      if (fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      return false;
    }
  }

  static LexicalSyntax syntaxOf(Notation notation) {
    return new Language(Dialect.BOOK, notation).objectSyntax();
  }

  final LexicalSyntax syntax() {
    return syntaxOf(notation);
  }

  /** The built-in cases have no symbols that differ only in case, so case never matters in them. */
  static boolean isRight(Problem problem, Reply reply) {
    return problem.expected().equalsIgnoreCase(reply.answer());
  }

  /** Answers are compared as S-expressions, or as trimmed text where the expected one is none. */
  final Verdict compareOwn(ConformanceCase test, Map<String, String> given, Reply reply) {
    String expected = requireNonNull(test.files().get(OwnCases.EXPECTED)).strip();
    Reply compared = reply;
    try {
      expected =
          SourceText.of(
              Reader.readOne(new Source("expected", expected), syntax().forTypedText(), ""));
    } catch (Fault noExpression) {
      compared =
          reply.output() == null
              ? reply
              : Reply.of(new Source("output", reply.output()).text().strip());
    }
    // Symbols are compared without regard to case, but strings and characters are not.
    boolean foldsCase =
        notation.keepsSymbols() && !expected.contains("\"") && !expected.contains("#\\");
    boolean passed =
        foldsCase
            ? expected.equalsIgnoreCase(compared.answer())
            : expected.equals(compared.answer());
    return new Verdict(test, null, expected, given, compared, "", passed);
  }
}

package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Notation;
import secd.isa.ObjectCode;

/** How a case is put to a machine or to a compiler, and how the reply is judged. */
public abstract sealed class Protocol {
  final Notation notation;

  private Protocol(Notation notation) {
    this.notation = notation;
  }

  public static Protocol forMachine(Notation notation, boolean mnemonics) {
    return new ForMachine(notation, mnemonics, false);
  }

  /** With {@code isExact}, code that differs from secd's fails even if its value is right. */
  public static Protocol forCompiler(Notation notation, boolean isExact) {
    return new ForCompiler(notation, isExact);
  }

  public abstract boolean needsSource();

  abstract Map<String, String> inputs(Problem problem);

  abstract Verdict judge(Problem problem, Candidate candidate);

  /** This protocol, in the form that {@code candidate} speaks. */
  Protocol agreeWith(Candidate candidate) {
    return this;
  }

  /** What a report should say of how the cases were put; empty if nothing. */
  String remark() {
    return "";
  }

  final Problem prepare(ConformanceCase test) {
    return Problem.of(test, notation, needsSource());
  }

  final Reply ask(Problem problem, Candidate candidate) {
    return candidate.ask(inputs(problem), problem.program().language().objectSyntax());
  }

  private static final class ForMachine extends Protocol {
    private final boolean mnemonics;
    private final boolean argumentsAreBare;

    ForMachine(Notation notation, boolean mnemonics, boolean argumentsAreBare) {
      super(notation);
      this.mnemonics = mnemonics;
      this.argumentsAreBare = argumentsAreBare;
    }

    @Override
    public boolean needsSource() {
      return false;
    }

    /**
     * Some machines read the arguments as one list, and others one by one to the end of the input.
     * STOP alone gives the list that a machine has made, so the second kind wraps it once more.
     */
    @Override
    Protocol agreeWith(Candidate candidate) {
      if (!notation.isBook()) {
        return this;
      }
      Problem probe =
          prepare(
              new ConformanceCase(
                  "probe",
                  ConformanceCase.Group.INSTRUCTIONS,
                  "STOP",
                  Problem.read("(CODE STOP)"),
                  List.of()));
      return new ForMachine(
          notation,
          mnemonics,
          SourceText.list(probe.expected()).equals(ask(probe, candidate).answer()));
    }

    @Override
    String remark() {
      return argumentsAreBare
          ? "The machine reads its arguments one by one, so they were given without parentheses."
          : "";
    }

    @Override
    Map<String, String> inputs(Problem problem) {
      var inputs = new LinkedHashMap<String, String>();
      inputs.put("code", CodeText.of(problem.program(), mnemonics));
      inputs.put("args", argumentsAreBare ? problem.bareArguments() : problem.argumentList());
      return inputs;
    }

    @Override
    Verdict judge(Problem problem, Candidate candidate) {
      Reply reply = ask(problem, candidate);
      Map<String, String> given = inputs(problem);
      if (notation.isBook() && !mnemonics) {
        given.put("that is", CodeText.of(problem.program(), true));
        given.put("args", requireNonNull(given.remove("args")));
      }
      return new Verdict(problem, given, reply, "", problem.expected().equals(reply.answer()));
    }
  }

  private static final class ForCompiler extends Protocol {
    private final boolean isExact;

    ForCompiler(Notation notation, boolean isExact) {
      super(notation);
      this.isExact = isExact;
    }

    @Override
    public boolean needsSource() {
      return true;
    }

    @Override
    Map<String, String> inputs(Problem problem) {
      return new LinkedHashMap<>(Map.of("source", problem.source()));
    }

    @Override
    Verdict judge(Problem problem, Candidate candidate) {
      Reply reply = ask(problem, candidate);
      Map<String, String> given = inputs(problem);
      String code = reply.answer();
      String difference = "";
      if (code != null) {
        given.put("its code", code);
        given.put("args", problem.argumentList());
        try {
          ObjectCode theirs =
              DeepStack.compile(
                  () -> Problem.compiler(notation).assemble(new Source("its code", code)));
          difference = CodeText.firstDifference(problem.program(), theirs).orElse("");
          reply = Reply.of(Oracle.answer(theirs, problem.arguments()));
        } catch (Fault fault) {
          reply = Reply.none(Reply.Ending.FAILED, "its code fails: " + fault.first().message());
        }
      }
      return new Verdict(
          problem,
          given,
          reply,
          difference,
          problem.expected().equals(reply.answer()) && (!isExact || difference.isEmpty()));
    }
  }
}

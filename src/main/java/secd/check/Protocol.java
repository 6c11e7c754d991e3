package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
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
  final Problem.Shape shape;

  private Protocol(Notation notation, Problem.Shape shape) {
    this.notation = notation;
    this.shape = shape;
  }

  public static Protocol forMachine(Notation notation, boolean mnemonics) {
    return new ForMachine(notation, mnemonics, Problem.Shape.SHORTEST, false);
  }

  /** With {@code isExact}, code that differs from secd's fails even if its value is right. */
  public static Protocol forCompiler(Notation notation, boolean isExact) {
    return new ForCompiler(notation, isExact);
  }

  public final boolean needsSource() {
    return shape == Problem.Shape.SOURCE;
  }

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
    return Problem.of(test, notation, shape);
  }

  final Reply ask(Problem problem, Candidate candidate) {
    return candidate.ask(inputs(problem), problem.program().language().objectSyntax());
  }

  private static final class ForMachine extends Protocol {
    private final boolean mnemonics;
    private final boolean argumentsAreBare;

    ForMachine(
        Notation notation, boolean mnemonics, Problem.Shape shape, boolean argumentsAreBare) {
      super(notation, shape);
      this.mnemonics = mnemonics;
      this.argumentsAreBare = argumentsAreBare;
    }

    /**
     * Machines that run all of the book's programs still differ in two ways. Some print what lies
     * under the result too, which is nothing only after a final call. Some read the arguments one
     * by one, and so wrap a list once more.
     */
    @Override
    Protocol agreeWith(Candidate candidate) {
      if (!notation.hasNumberedOpcodes()) {
        return this;
      }
      for (Problem.Shape tried : List.of(Problem.Shape.SHORTEST, Problem.Shape.CALLED)) {
        var form = new ForMachine(notation, mnemonics, tried, false);
        Verdict constant = form.judge(form.probe("1"), candidate);
        if (constant.passed()) {
          Problem echo = form.probe(tried == Problem.Shape.CALLED ? "UNUSED" : "(CODE STOP)");
          boolean areBare = SourceText.list(echo.expected()).equals(ask(echo, candidate).answer());
          return new ForMachine(notation, mnemonics, tried, areBare);
        } else if (constant.reply().answer() == null) {
          break;
        }
      }
      return this;
    }

    private Problem probe(String code) {
      return prepare(
          new ConformanceCase(
              "probe", ConformanceCase.Group.INSTRUCTIONS, "STOP", Problem.read(code), List.of()));
    }

    @Override
    String remark() {
      var remarks = new ArrayList<String>();
      if (shape == Problem.Shape.CALLED) {
        remarks.add(
            "The machine prints its result last only after a final call, so the cases were given"
                + " one.");
      }
      if (argumentsAreBare) {
        remarks.add(
            "The machine reads its arguments one by one, so they were given without parentheses.");
      }
      return String.join("\n", remarks);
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
      if (notation.hasNumberedOpcodes() && !mnemonics) {
        given.put("that is", CodeText.of(problem.program(), true));
        given.put("args", requireNonNull(given.remove("args")));
      }
      return new Verdict(problem, given, reply, "", problem.expected().equals(reply.answer()));
    }
  }

  private static final class ForCompiler extends Protocol {
    private final boolean isExact;

    ForCompiler(Notation notation, boolean isExact) {
      super(notation, Problem.Shape.SOURCE);
      this.isExact = isExact;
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

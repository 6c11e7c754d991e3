package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.view.CodeText;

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

  /** Judges a lecturer's own case, whose texts go to the candidate as they are. */
  abstract Verdict judgeOwn(ConformanceCase test, Candidate candidate);

  final Verdict judge(ConformanceCase test, Candidate candidate) {
    return test.files().isEmpty() ? judge(prepare(test), candidate) : judgeOwn(test, candidate);
  }

  final LexicalSyntax syntax() {
    return new Language(Dialect.BOOK, notation).objectSyntax();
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
    return new Verdict(
        test, null, expected, given, compared, "", expected.equals(compared.answer()));
  }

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
    return candidate.ask(inputs(problem), syntax());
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
      if (!notation.hasFinalAp()) {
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
      inputs.put(
          "code",
          mnemonics ? CodeText.spelt(problem.program(), notation) : CodeText.of(problem.program()));
      inputs.put("args", argumentsAreBare ? problem.bareArguments() : problem.argumentList());
      return inputs;
    }

    @Override
    Verdict judge(Problem problem, Candidate candidate) {
      Reply reply = ask(problem, candidate);
      Map<String, String> given = inputs(problem);
      if (notation.hasNumberedOpcodes() && !mnemonics) {
        given.put("that is", CodeText.spelt(problem.program(), notation));
        given.put("args", requireNonNull(given.remove("args")));
      }
      return new Verdict(problem, given, reply, "", problem.expected().equals(reply.answer()));
    }

    @Override
    Verdict judgeOwn(ConformanceCase test, Candidate candidate) {
      var inputs = new LinkedHashMap<String, String>();
      inputs.put("code", requireNonNull(test.files().get(OwnCases.CODE)));
      inputs.put(
          "args", test.files().getOrDefault(OwnCases.ARGUMENTS, argumentsAreBare ? "" : "NIL"));
      return compareOwn(test, inputs, candidate.ask(inputs, syntax()));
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
          ObjectCode theirs = assemble(code);
          difference =
              CodeDifference.between(problem.program(), theirs).map(Object::toString).orElse("");
          reply = Reply.of(Oracle.answer(theirs, problem.arguments()));
        } catch (Fault fault) {
          reply = failureOfCode(fault);
        }
      }
      return new Verdict(
          problem,
          given,
          reply,
          difference,
          problem.expected().equals(reply.answer()) && (!isExact || difference.isEmpty()));
    }

    @Override
    Verdict judgeOwn(ConformanceCase test, Candidate candidate) {
      var given =
          new LinkedHashMap<>(Map.of("source", requireNonNull(test.files().get(OwnCases.SOURCE))));
      Reply reply = candidate.ask(given, syntax());
      String code = reply.answer();
      if (code != null) {
        var arguments =
            new Source(
                test.name() + OwnCases.ARGUMENTS,
                test.files().getOrDefault(OwnCases.ARGUMENTS, "NIL"));
        List<Datum> values =
            Reader.readOne(arguments, syntax(), "the arguments are one list").items();
        given.put("its code", code);
        given.put("args", arguments.text());
        try {
          reply = Reply.of(Oracle.answer(assemble(code), values));
        } catch (Fault fault) {
          reply = failureOfCode(fault);
        }
      }
      return compareOwn(test, given, reply);
    }

    private ObjectCode assemble(String code) {
      return DeepStack.compile(
          () -> Problem.compiler(notation).assemble(new Source("its code", code)));
    }

    private static Reply failureOfCode(Fault fault) {
      return Reply.none(Reply.Ending.FAILED, "its code fails: " + fault.first().message());
    }
  }
}

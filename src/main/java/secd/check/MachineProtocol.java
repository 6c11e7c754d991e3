package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import secd.isa.Notation;
import secd.view.CodeText;

/** A machine is given secd's object code and the arguments, and prints the result. */
final class MachineProtocol extends Protocol {
  static final String BARE_ARGUMENTS =
      "The machine reads its arguments one by one, so they were given without parentheses.";

  private final boolean mnemonics;
  private final boolean argumentsAreBare;

  MachineProtocol(Notation notation, boolean mnemonics) {
    super(notation, Problem.Shape.SHORTEST);
    this.mnemonics = mnemonics;
    this.argumentsAreBare = false;
  }

  private MachineProtocol(MachineProtocol original, Problem.Shape shape, boolean argumentsAreBare) {
    super(original, shape);
    this.mnemonics = original.mnemonics;
    this.argumentsAreBare = argumentsAreBare;
  }

  /**
   * Sound machines differ in two ways. Some print the whole stack without parentheses, so the
   * result comes last only after a final call has emptied the rest. Some read the arguments one by
   * one, and so would wrap a list of them once more.
   */
  @Override
  Protocol agreeWith(Candidate candidate) {
    if (!notation.hasFinalAp()) {
      return this;
    }
    for (Problem.Shape tried : List.of(Problem.Shape.SHORTEST, Problem.Shape.CALLED)) {
      var form = new MachineProtocol(this, tried, false);
      Verdict constant = form.judge(form.probe("1"), candidate);
      if (constant.passed()) {
        Problem echo = form.probe(tried == Problem.Shape.CALLED ? "UNUSED" : "(CODE STOP)");
        return new MachineProtocol(this, tried, form.judge(echo, candidate).isWrappedInAList());
      } else if (constant.reply().answer() == null) {
        break;
      }
    }
    return this;
  }

  @Override
  List<String> remarks() {
    var remarks = new ArrayList<String>();
    if (shape == Problem.Shape.CALLED) {
      remarks.add(
          "The machine prints its result last only after a final call, so the cases were given"
              + " one.");
    }
    if (argumentsAreBare) {
      remarks.add(BARE_ARGUMENTS);
    }
    return remarks;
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
  Verdict attempt(Problem problem, Candidate candidate) {
    Map<String, String> given = inputs(problem);
    Reply reply = candidate.ask(given, syntax());
    if (notation.hasNumberedOpcodes() && !mnemonics) {
      given.put("that is", CodeText.spelt(problem.program(), notation));
      given.put("args", requireNonNull(given.remove("args")));
    }
    return new Verdict(problem, given, reply, "", isRight(problem, reply));
  }

  @Override
  Verdict attemptOwn(ConformanceCase test, Candidate candidate) {
    var inputs = new LinkedHashMap<String, String>();
    inputs.put("code", requireNonNull(test.files().get(OwnCases.CODE)));
    inputs.put(
        "args", test.files().getOrDefault(OwnCases.ARGUMENTS, argumentsAreBare ? "" : "NIL"));
    return compareOwn(test, inputs, candidate.ask(inputs, syntax()));
  }
}

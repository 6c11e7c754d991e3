package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import secd.isa.Notation;

/**
 * Someone's compiler is given source, and their machine is given what it prints. secd does not read
 * that code, so it may be any text.
 */
final class SystemProtocol extends Protocol {
  private final boolean passesOnlyLastExpression;
  private final boolean argumentsAreBare;

  SystemProtocol(Notation notation) {
    super(notation, Problem.Shape.SOURCE);
    this.passesOnlyLastExpression = false;
    this.argumentsAreBare = false;
  }

  private SystemProtocol(
      Protocol original, boolean passesOnlyLastExpression, boolean argumentsAreBare) {
    super(original, Problem.Shape.SOURCE);
    this.passesOnlyLastExpression = passesOnlyLastExpression;
    this.argumentsAreBare = argumentsAreBare;
  }

  /** A compiler may print a prompt before its code, which its machine cannot read. */
  @Override
  Protocol agreeWith(Candidate candidate) {
    for (boolean onlyLast : List.of(false, true)) {
      var form = new SystemProtocol(this, onlyLast, false);
      if (form.judge(probe("1"), candidate).passed()) {
        boolean areBare =
            notation.hasFinalAp() && form.judge(probe("UNUSED"), candidate).isWrappedInAList();
        return new SystemProtocol(this, onlyLast, areBare);
      }
    }
    return this;
  }

  @Override
  List<String> remarks() {
    var remarks = new ArrayList<String>();
    if (passesOnlyLastExpression) {
      remarks.add("The machine was given only the last S-expression that the compiler printed.");
    }
    if (argumentsAreBare) {
      remarks.add(MachineProtocol.BARE_ARGUMENTS);
    }
    return remarks;
  }

  @Override
  Verdict attempt(Problem problem, Candidate candidate) {
    Map<String, String> given = inputs(problem);
    String arguments = argumentsAreBare ? problem.bareArguments() : problem.argumentList();
    Reply reply = compileAndRun(given, arguments, candidate);
    return new Verdict(problem, given, reply, "", isRight(problem, reply));
  }

  @Override
  Verdict attemptOwn(ConformanceCase test, Candidate candidate) {
    var given =
        new LinkedHashMap<>(Map.of("source", requireNonNull(test.files().get(OwnCases.SOURCE))));
    String arguments = test.files().getOrDefault(OwnCases.ARGUMENTS, argumentsAreBare ? "" : "NIL");
    return compareOwn(test, given, compileAndRun(given, arguments, candidate));
  }

  /** {@code given} holds the source, and gains what the machine is given. */
  private Reply compileAndRun(Map<String, String> given, String arguments, Candidate candidate) {
    Reply compiled = candidate.ask(given, syntax());
    String output = compiled.output();
    if (output == null || output.isBlank()) {
      return compiled.from("the compiler");
    }
    var inputs = new LinkedHashMap<String, String>();
    inputs.put(
        "code", passesOnlyLastExpression ? Reply.lastExpression(output) : output.stripTrailing());
    inputs.put("args", arguments);
    given.put("its code", requireNonNull(inputs.get("code")).replace('\n', ' '));
    given.put("args", arguments);
    return candidate.ask(inputs, syntax()).from("the machine");
  }
}

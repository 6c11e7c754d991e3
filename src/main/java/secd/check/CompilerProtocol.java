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
import secd.syntax.Datum;

/** A compiler is given source, and prints object code, which secd runs. */
final class CompilerProtocol extends Protocol {
  private final boolean isExact;

  CompilerProtocol(Notation notation, boolean isExact) {
    super(notation, Problem.Shape.SOURCE);
    this.isExact = isExact;
  }

  @Override
  Verdict attempt(Problem problem, Candidate candidate) {
    Map<String, String> given = inputs(problem);
    Reply reply = candidate.ask(given, syntax());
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
    boolean passed = isRight(problem, reply) && (!isExact || difference.isEmpty());
    return new Verdict(problem, given, reply, difference, passed);
  }

  @Override
  Verdict attemptOwn(ConformanceCase test, Candidate candidate) {
    var given =
        new LinkedHashMap<>(Map.of("source", requireNonNull(test.files().get(OwnCases.SOURCE))));
    Reply reply = candidate.ask(given, syntax());
    String code = reply.answer();
    if (code != null) {
      List<Datum> arguments = OwnCases.arguments(test.name(), test.files(), notation);
      given.put("its code", code);
      given.put("args", test.files().getOrDefault(OwnCases.ARGUMENTS, "NIL"));
      try {
        reply = Reply.of(Oracle.answer(assemble(code), arguments));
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

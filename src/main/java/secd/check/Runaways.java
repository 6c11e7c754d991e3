package secd.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;

/**
 * Keeps track of the runs that had to be stopped, since each costs a whole timeout. If the last
 * three share one instruction that has never worked, the later cases that need it are spared.
 */
final class Runaways {
  private static final int ENOUGH = 3;

  private final Protocol protocol;
  private final List<Set<Instruction>> stopped = new ArrayList<>();
  private final Set<Instruction> working = new HashSet<>();
  private final Set<Instruction> looping = new HashSet<>();
  private boolean hasAnswered;

  Runaways(Protocol protocol) {
    this.protocol = protocol;
  }

  void note(Verdict verdict) {
    Reply.Ending ending = verdict.reply().ending();
    hasAnswered |= verdict.reply().answer() != null;
    if (ending == Reply.Ending.TIMED_OUT || ending == Reply.Ending.FLOODED) {
      stopped.add(instructionsOf(verdict.problem()));
      if (areMany()) {
        var shared = new HashSet<>(stopped.get(stopped.size() - 1));
        stopped.subList(stopped.size() - ENOUGH, stopped.size()).forEach(shared::retainAll);
        shared.removeAll(working);
        looping.addAll(shared.size() == 1 ? shared : Set.of());
      }
    } else if (verdict.passed()) {
      working.addAll(instructionsOf(verdict.problem()));
    }
  }

  private static Set<Instruction> instructionsOf(@Nullable Problem problem) {
    return problem == null || problem.test().isAboutMemory()
        ? Set.of()
        : Oracle.instructionsRun(problem);
  }

  boolean areMany() {
    return stopped.size() >= ENOUGH;
  }

  /** Whether the command has done nothing but run away. */
  boolean areAll() {
    return areMany() && !hasAnswered;
  }

  /** The verdict on a case that is bound to run away too; null if it is worth running. */
  @Nullable Verdict foregone(ConformanceCase test) {
    if (looping.isEmpty() || !test.files().isEmpty()) {
      return null;
    }
    Problem problem = protocol.prepare(test);
    return Oracle.instructionsRun(problem).stream()
        .filter(looping::contains)
        .map(protocol.notation::nameOf)
        .sorted()
        .findFirst()
        .map(
            name ->
                Reply.none(
                    Reply.Ending.FAILED,
                    "it was not run, as the earlier cases with " + name + " did not end"))
        .map(reply -> new Verdict(problem, new LinkedHashMap<>(), reply, "", false))
        .orElse(null);
  }
}

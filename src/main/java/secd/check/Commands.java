package secd.check;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.marking.Work;

/** The shell commands that start someone's compiler, their machine, or both. */
public record Commands(@Nullable String compiler, @Nullable String machine, Duration timeout) {
  /** Whether a command holds a placeholder, such as <code>{file}</code>. */
  public boolean mention(String placeholder) {
    return Stream.of(compiler, machine).anyMatch(it -> it != null && it.contains(placeholder));
  }

  /** Whether there is a machine that is told the size of its heap. */
  public boolean takeCells() {
    return machine != null && machine.contains("{" + Candidate.CELLS + "}");
  }

  /** Runs the cases: on one student's {@code work}, or in the present folder if that is null. */
  public CheckReport check(
      List<ConformanceCase> cases, Protocol protocol, @Nullable Work work, Checker.Pace pace) {
    try (var first = new ShellCommand(requireNonNullElse(compiler, machine), timeout, work)) {
      if (compiler == null || machine == null) {
        return Checker.check(cases, protocol, first, pace);
      }
      try (var second = new ShellCommand(requireNonNull(machine), timeout, work)) {
        return Checker.check(cases, protocol, Candidate.system(first, second), pace);
      }
    }
  }
}

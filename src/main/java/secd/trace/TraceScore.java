package secd.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Rule;
import secd.replay.Replay;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Marks someone's trace: a point for each step whose row is right. A row that leaves out a value
 * earns nothing, although code may end in {@code ...}. A row belongs to the step that it names, or
 * else to the step after that of the row above.
 */
public final class TraceScore extends Trace {
  private final TheirStates states;
  private final List<Register> required;
  private final StateMatcher matcher;

  /** What is wrong at each step so far; empty where the row is right. */
  private final List<String> mistakes = new ArrayList<>();

  /** The first row that has not been used, and the step that it belongs to. */
  private TheirStates.@Nullable State row;

  private long rowStep;

  private TraceScore(Replay replay, TheirStates states, List<Register> required, long from) {
    super(replay);
    this.states = states;
    this.required = required;
    this.matcher = new StateMatcher(states);
    this.rowStep = from - 1;
  }

  /**
   * What is wrong at each step, or an empty text. A row must give all the {@code required}
   * registers.
   */
  public static List<String> mistakes(
      Replay replay, TheirStates theirs, List<Register> required, long from, long to)
      throws IOException {
    var score = new TraceScore(replay, theirs, required, from);
    score.advance();
    score.run(from, to);
    return score.mistakes;
  }

  private void advance() throws IOException {
    row = states.next();
    Long number = row == null ? null : row.number();
    rowStep = number == null ? rowStep + 1 : number;
  }

  @Override
  void stepped() {
    matcher.observe(replay);
  }

  @Override
  void state() throws IOException {
    long step = replay.step();
    while (row != null && rowStep < step) {
      advance(); // Only the first row of a step counts, so a second guess earns nothing.
    }
    if (row != null && rowStep == step) {
      mistakes.add(mistakeIn(row));
      advance();
    } else if (states.isTyped() || replay.vm().nextCase() != Rule.Case.END_OF_CODE) {
      mistakes.add("step " + step + " has no row");
    } else {
      // A machine prints before each instruction, so the row before this one is its last.
      boolean isEarned = !mistakes.isEmpty() && mistakes.get(mistakes.size() - 1).isEmpty();
      mistakes.add(isEarned ? "" : "step " + step + " has no row");
    }
  }

  private String mistakeIn(TheirStates.State theirs) {
    try {
      Optional<StateMatcher.Mismatch> mismatch = matcher.compare(theirs, replay.vm());
      if (mismatch.isPresent()) {
        return mismatch.get().message() + "\n  " + String.join("\n  ", mismatch.get().details());
      }
    } catch (Fault unreadable) {
      return "step " + replay.step() + " cannot be read\n" + unreadable.getMessage();
    }
    List<String> lacking =
        required.stream()
            .filter(it -> !theirs.registers().containsKey(it) || matcher.abridged().contains(it))
            .map(Register::name)
            .toList();
    return lacking.isEmpty()
        ? ""
        : "step "
            + replay.step()
            + " does not give all of "
            + String.join(", ", lacking)
            + " ("
            + matcher.place(theirs)
            + ")";
  }

  /** A row after the end of the run, or a wrong result, costs the last step's point. */
  @Override
  void end() {
    Vm vm = replay.vm();
    int last = mistakes.size() - 1;
    if (!replay.isAtEnd() || last < 0 || !mistakes.get(last).isEmpty()) {
      return;
    }
    String mistake = "";
    if (row != null) {
      mistake =
          matcher.place(row)
              + " goes on, but the run ends after "
              + Diagnostic.count(replay.step(), "step");
    } else if (vm.isHalted()) {
      try {
        mistake = matcher.compareResult(vm).map(Fault::getMessage).orElse("");
      } catch (Fault unreadable) {
        mistake = unreadable.getMessage();
      }
    }
    mistakes.set(last, mistake);
  }
}

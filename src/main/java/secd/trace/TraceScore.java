package secd.trace;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Rule;
import secd.replay.Replay;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Marks someone's trace: a point for each step whose row is right. A row that leaves out a value
 * earns nothing, although code may end in {@code ...}.
 */
public final class TraceScore extends Trace {
  private final TheirStates states;
  private final List<Register> required;
  private final StateMatcher matcher;
  private final Alignment alignment;

  /** For each step so far, what is wrong with its row in each lane; empty where that is right. */
  private final List<List<String>> mistakes = new ArrayList<>();

  private @Nullable Rule lastRule;

  private TraceScore(Replay replay, TheirStates states, List<Register> required, Alignment rows) {
    super(replay);
    this.states = states;
    this.required = required;
    this.matcher = new StateMatcher(states);
    this.alignment = rows;
  }

  /**
   * What is wrong at each of so many {@code steps}, or an empty text. A row must give all the
   * {@code required} registers.
   */
  public static List<String> mistakes(
      Replay replay, TheirStates theirs, List<Register> required, long from, int steps)
      throws IOException {
    var score = new TraceScore(replay, theirs, required, new Alignment(theirs, from, steps));
    score.run(from, from + steps - 1);
    boolean endsHere = !replay.forward() || replay.vm().isHalted();
    return score.bestReading(from, endsHere);
  }

  @Override
  void stepped() {
    matcher.observe(replay);
  }

  @Override
  void state() {
    mistakes.add(IntStream.range(0, alignment.lanes()).mapToObj(this::mistakeIn).toList());
    lastRule = replay.vm().nextRule();
  }

  private String mistakeIn(int lane) {
    int index = mistakes.size();
    TheirStates.State row = alignment.row(index, lane);
    if (row != null) {
      return mistakeIn(row);
    }
    // A machine prints before each instruction, so it prints nothing once its code has run out.
    boolean isExcused =
        !states.isTyped()
            && replay.vm().nextCase() == Rule.Case.END_OF_CODE
            && index > 0
            && mistakes.get(index - 1).get(lane).isEmpty();
    return isExcused ? "" : "step " + replay.step() + " has no row";
  }

  private String mistakeIn(TheirStates.State theirs) {
    try {
      Optional<StateMatcher.Mismatch> mismatch = matcher.compare(theirs, replay.vm());
      if (mismatch.isPresent()) {
        return mismatch.get().feedback()
            + (lastRule == null ? "" : "\n  rule of the step before: " + lastRule);
      }
    } catch (Fault unreadable) {
      return "step " + replay.step() + " cannot be read\n" + unreadable.getMessage();
    }
    if (states.hasInstructionColumn() && !theirs.givesInstruction() && replay.vm().next() != null) {
      return "step "
          + replay.step()
          + " does not name its instruction ("
          + matcher.place(theirs)
          + ")";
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

  private List<String> bestReading(long from, boolean endsHere) {
    int[] lanes = alignment.best((index, lane) -> mistakes.get(index).get(lane).isEmpty());
    var chosen = new ArrayList<String>();
    for (int i = 0; i < mistakes.size(); i++) {
      chosen.add(
          lanes[i] == lanes[i + 1]
              ? mistakes.get(i).get(lanes[i])
              : "step "
                  + (from + i)
                  + (alignment.hasTooFewRows() ? " has no row" : " has two rows"));
    }
    int last = chosen.size() - 1;
    if (endsHere && chosen.get(last).isEmpty()) {
      chosen.set(last, mistakeAtEnd(alignment.row(last + 1, lanes[last])));
    }
    return chosen;
  }

  /** A row after the end of the run, or a wrong result, costs the last step's point. */
  private String mistakeAtEnd(TheirStates.@Nullable State further) {
    Vm vm = replay.vm();

    if (further != null) {
      return matcher.place(further)
          + " goes on, but the run ends after "
          + Diagnostic.count(replay.step(), "step");
    }
    try {
      return vm.isHalted() ? matcher.compareResult(vm).map(Fault::getMessage).orElse("") : "";
    } catch (Fault unreadable) {
      return unreadable.getMessage();
    }
  }
}

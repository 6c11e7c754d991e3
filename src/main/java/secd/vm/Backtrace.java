package secd.vm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.DebugInfo;
import secd.isa.Names;
import secd.isa.SourceInfo;
import secd.memory.Memory;

/** The chain of calls in progress, read from the dump and from the frames of a faster tier. */
public final class Backtrace {
  private static final int INNERMOST_SHOWN = 8;
  private static final int OUTERMOST_SHOWN = 3;
  private static final int REPEATS_TO_BLAME = 10;

  private final Memory memory;
  private final DebugInfo notes;
  private final List<Call> innermost = new ArrayList<>();
  private final Deque<Call> outermost = new ArrayDeque<>();
  private final Map<String, Long> frequency = new HashMap<>();
  private @Nullable Call last;
  private boolean started;
  private long omitted;

  /** A function that is at work at a position, {@code times} over. */
  private static final class Call {
    final String function;
    final Position at;
    long times = 1;
    boolean isAlsoElsewhere;

    Call(String function, Position at) {
      this.function = function;
      this.at = at;
    }

    @Override
    public String toString() {
      String repeats = times == 1 ? "" : " (" + Diagnostic.count(times, "call") + ")";
      return "in "
          + Diagnostic.cut(function)
          + " at "
          + at
          + (isAlsoElsewhere ? " and elsewhere" : "")
          + repeats;
    }
  }

  Backtrace(Stepper m, DebugInfo notes) {
    this.memory = m.memory;
    this.notes = notes;
    Tier.Frames frames = m.tier.frames();
    if (!frames.nextRun(this::add)) {
      add(m.c);
    }
    for (int dump = m.d; memory.isPair(dump); dump = Dumps.rest(memory, dump)) {
      if (Dumps.code(memory, dump) == Handover.TO_TIER) {
        frames.nextRun(this::add);
      } else if (Dumps.startsWithCall(memory, dump)) {
        add(Dumps.code(memory, dump));
      }
    }
    fold(null);
  }

  /** Adds the current instruction, and after that each one that a call will return to. */
  private void add(int code) {
    SourceInfo note = notes.of(memory, code);
    boolean isCurrent = !started;
    started = true;
    Position at = note == null ? null : isCurrent ? note.at() : note.call();
    if (note == null || at == null) {
      return;
    }
    boolean sameFunction = last != null && last.function.equals(note.function());
    if (!isCurrent
        && note.endsLet()
        && (sameFunction || note.function().equals(Names.TOP_LEVEL))
        && last != null) {
      return; // The body of a LET is no call to the reader.
    } else if (last != null
        && sameFunction
        && last.at.source() == at.source()
        && (last.at.start() == at.start() || !innermost.isEmpty())) {
      last.times++;
      last.isAlsoElsewhere |= last.at.start() != at.start();
    } else {
      fold(new Call(note.function(), at));
    }
  }

  /** Files the call that has been counted so far, and starts on {@code next}. */
  private void fold(@Nullable Call next) {
    if (last != null) {
      frequency.merge(last.function, last.times, Long::sum);
      (innermost.size() < INNERMOST_SHOWN ? innermost : outermost).add(last);
      if (outermost.size() > OUTERMOST_SHOWN) {
        omitted += outermost.remove().times;
      }
    }
    last = next;
  }

  /** The position of the current instruction or, if it has none, of the nearest call that has. */
  public @Nullable Position position() {
    return innermost.isEmpty() ? null : innermost.get(0).at;
  }

  /**
   * One line for each call, innermost first, with repeats folded and the middle of a long chain
   * cut.
   */
  public List<String> lines() {
    var lines = new ArrayList<String>();
    innermost.forEach(call -> lines.add(call.toString()));
    if (omitted > 0) {
      lines.add("… " + Diagnostic.count(omitted, "more call") + " …");
    }
    outermost.forEach(call -> lines.add(call.toString()));
    return lines;
  }

  /** Adds the position and the chain to a fault of the running program. */
  Fault explain(Fault fault) {
    Diagnostic bare = fault.first();
    if (bare.at() != null || fault.kind() == Fault.Kind.FILE) {
      return fault;
    }
    var details = new ArrayList<String>();
    if (fault.kind() == Fault.Kind.OUT_OF_MEMORY && !frequency.isEmpty()) {
      details.add(repeating());
    }
    details.addAll(bare.details());
    if (frequency.size() > 1 || !frequency.containsKey(Names.TOP_LEVEL) || innermost.size() > 1) {
      details.addAll(lines());
    }
    return new Fault(
        fault.kind(), List.of(new Diagnostic(true, position(), bare.message(), details)));
  }

  private String repeating() {
    var most = Collections.max(frequency.entrySet(), Map.Entry.comparingByValue());
    if (most.getValue() < REPEATS_TO_BLAME) {
      return Diagnostic.cut(innermost.get(0).function)
          + " was at work, perhaps repeating in a loop, when the cells ran out";
    }
    return Diagnostic.cut(most.getKey())
        + " was repeating, "
        + Diagnostic.count(most.getValue(), "call")
        + " deep; does it reach its base case?";
  }
}

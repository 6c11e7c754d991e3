package secd.view;

import java.util.ArrayList;
import java.util.List;
import secd.memory.Memory;
import secd.replay.Replay;

/** The cells in use over a run, in a bounded number of spans that widen as the run goes on. */
public final class HeapUsage {
  private static final int MOST_SPANS = 512;

  /** The fewest and the most cells in use during a span of steps, and whether it collects. */
  public record Span(long step, int low, int high, boolean collects) {
    Span with(Span other) {
      return new Span(
          step, Math.min(low, other.low), Math.max(high, other.high), collects || other.collects);
    }
  }

  private final List<Span> spans = new ArrayList<>();
  private long width = 1;

  private int size;

  /** Takes note of a state. Each must be shown once, in order. */
  public void observe(Replay replay) {
    long step = replay.step();

    Memory memory = replay.vm().memory();
    int sizeBefore = size;
    size = memory.size();
    boolean startsSpan = (step - replay.firstStep()) % width == 0;
    boolean collects = replay.transition().collections() > 0;
    if (!startsSpan && !collects) {
      return; // Between collections use only grows, so the ends of a span give its range.
    }
    int inUse = memory.inUse();
    int beforeCollecting = Math.min(sizeBefore, inUse + replay.transition().freed());
    var span = new Span(step, inUse, Math.max(inUse, beforeCollecting), collects);
    spans.add(startsSpan ? span : spans.remove(spans.size() - 1).with(span));
    if (spans.size() == MOST_SPANS) {
      for (int i = 0; i < spans.size(); i++) {
        spans.set(i, spans.get(i).with(spans.remove(i + 1)));
      }
      width *= 2;
    }
  }

  public List<Span> spans() {
    return List.copyOf(spans);
  }
}

package secd.jit.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import secd.jit.cache.Unit;
import secd.jit.ir.Place;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * The values that translated calls are holding, for the collector and for the chain of calls. A
 * frame is some values with the number of its site on top, and the site gives the frame's size.
 */
public final class ShadowStack {
  /** Room beyond {@link #limit}, for the frames that one function writes after checking it. */
  public static final int SLACK = 2048;

  /** Deeper recursion goes on in the stepper, whose dump is in the heap. */
  public static final int MAX_DEPTH = 1 << 22;

  /** The site of a call into the stepper. Its size stands for the JVM frames of that call. */
  private static final int IN_STEPPER = 0;

  private static final int STEPPER_FRAME = 8;

  public final Memory memory;
  long[] slots = new long[2 * SLACK];

  /** Arguments on their way to a callee, and after them its environment and code. */
  public final long[] passed = new long[Unit.MAX_ARGUMENTS + 2];

  /** How many of {@link #passed} are roots. */
  public int passedRoots;

  /** Set only where it is needed: before a collection, a fault or a call into the stepper. */
  public int top;

  int limit = SLACK;
  private volatile boolean isCancelled;
  private final List<Site> sites = new ArrayList<>();

  /** Code that takes its environment as constants does not hold it, so its sites do. */
  private record Site(Place place, int values, int size, int fixedEnvironment) {}

  public ShadowStack(Memory memory) {
    this.memory = memory;
    site(Place.NOWHERE, 0, STEPPER_FRAME, Cells.NIL);
  }

  public int site(Place place, int values, int size, int fixedEnvironment) {
    sites.add(new Site(place, values, size, fixedEnvironment));
    return sites.size() - 1;
  }

  /** Shows a fault that may follow where it is, and gives the address of its instruction. */
  int faultAt(int frameStart, int site) {
    slots[frameStart] = site;
    top = frameStart + 1;
    return sites.get(site).place().instruction();
  }

  public void enterStepper(int frameStart) {
    top = frameStart + STEPPER_FRAME;
    slots[top - 1] = IN_STEPPER;
  }

  /** Grows if {@code depth} is past the limit; false if it can grow no more. */
  public boolean makeRoom(int depth) {
    if (depth >= limit && slots.length < Math.min(MAX_DEPTH, memory.collector().limit())) {
      slots = Arrays.copyOf(slots, Math.min(MAX_DEPTH, 4 * slots.length));
      limit = slots.length - SLACK;
    }
    poll();
    return depth < limit;
  }

  void poll() {
    if (isCancelled) {
      top = 0; // It may be out of date, so the frames cannot be read.
      throw Vm.interrupted();
    }
  }

  /** Called from another thread. With no room left, every call comes to {@link #makeRoom}. */
  public void cancel() {
    isCancelled = true;
    limit = 0;
  }

  public void markRoots(IntConsumer mark) {
    markValues(passed, 0, passedRoots, mark);
    for (int end = top; end > 0; end -= siteBelow(end).size()) {
      Site site = siteBelow(end);
      mark.accept(site.fixedEnvironment());
      markValues(slots, end - site.size(), site.values(), mark);
    }
  }

  private static void markValues(long[] values, int from, int count, IntConsumer mark) {
    for (int i = from; i < from + count; i++) {
      if (values[i] >= 0) {
        mark.accept((int) values[i]);
      }
    }
  }

  private Site siteBelow(int end) {
    return sites.get((int) slots[end - 1]);
  }

  public Tier.Frames frames() {
    return new Tier.Frames() {
      private int end = top;
      private boolean isFirstRun = true;

      @Override
      public boolean nextRun(IntConsumer place) {
        if (!isFirstRun && end > 0) {
          end -= STEPPER_FRAME;
        }
        int start = end;
        for (; end > 0 && slots[end - 1] != IN_STEPPER; end -= siteBelow(end).size()) {
          Place at = siteBelow(end).place();
          place.accept(isFirstRun && end == start ? at.instruction() : at.returnTo());
          at.enclosing().forEach(place::accept);
        }
        isFirstRun = false;
        return end < start;
      }
    };
  }
}

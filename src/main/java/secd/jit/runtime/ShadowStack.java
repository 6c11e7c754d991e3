package secd.jit.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Holder;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * The values that translated calls are holding, which the collector cannot find on the JVM's stack.
 * A frame is some values with the number of its call site on top. The site gives the frame's size,
 * and its place in the program for the chain of calls.
 */
public final class ShadowStack {
  /** The most arguments that translated code passes, well within the JVM's 255 words. */
  public static final int MAX_ARGUMENTS = 64;

  /** Room beyond {@link #limit}, for the frames that one function writes after checking it. */
  public static final int SLACK = 2048;

  /** From this many slots on, recursion goes on in the deep form of its function. */
  private static final int DEEP = 1 << 16;

  /** The site of a call into the stepper. */
  private static final int IN_STEPPER = 0;

  /** The JVM stack that a call into the stepper takes. */
  private static final long STEPPER_JVM_UNITS = 8 * Depth.JVM_UNIT;

  /** Beside its values, a call on the stepper takes at least its dump entry and a cell of E. */
  private static final int CELLS_A_CALL = 4;

  private final Memory memory;
  private final List<Site> sites = new ArrayList<>();
  long[] slots = new long[2 * SLACK];
  int limit = SLACK;

  /** The same, for a function that has a deep form. */
  int shallowLimit = SLACK;

  private volatile boolean isCancelled;

  /** Arguments on their way to a callee, and after them its environment and code. */
  public final long[] passed = new long[MAX_ARGUMENTS + 2];

  /** How many of {@link #passed} are roots. */
  public int passedRoots;

  /** Up to date only where it is needed: at a collection, a fault or a call into the stepper. */
  public long depth;

  /**
   * A point in translated code that pushes a frame.
   *
   * @param variables the name of each value in the frame; empty for one that has none
   * @param fixedEnvironment a root, since code that takes its environment as constants does not
   *     hold it
   */
  public record Site(Place place, String function, List<String> variables, int fixedEnvironment) {
    public int size() {
      return variables.size() + 1;
    }
  }

  public ShadowStack(Memory memory) {
    this.memory = memory;
    register(new Site(Place.NOWHERE, "", List.of(), Cells.NIL));
  }

  /** Gives the number of a new site. */
  public int register(Site site) {
    sites.add(site);
    return sites.size() - 1;
  }

  /** Pushes the frame of a site that may be about to fault, and gives its instruction. */
  int faultAt(int top, int site) {
    slots[top] = site;
    depth = top + 1L;
    return instructionOn(top + 1);
  }

  /** The instruction whose frame ends at {@code top}. */
  int instructionOn(int top) {
    return siteBelow(top).place().instruction();
  }

  public void enterStepper(long caller) {
    slots[Depth.top(caller)] = IN_STEPPER;
    depth = (caller & Depth.STACKS) + 1 + STEPPER_JVM_UNITS;
  }

  /** Whether translated code may be called at {@code at}. The shadow stack grows if it must. */
  public boolean makeRoom(long at) {
    poll();
    if (Depth.top(at) >= limit) {
      grow(at);
    }
    return Depth.hasRoom(at, limit);
  }

  /** Recursion that the heap could not hold on the stepper runs out of memory here too. */
  private void grow(long at) {
    int cells = memory.heap().limit();
    if (slots.length > cells / 2) {
      return;
    }
    long calls = 0;
    for (int end = Depth.top(at);
        end > 0 && slots.length >= cells / (CELLS_A_CALL + 1);
        end -= siteBelow(end).size()) {
      calls++;
    }
    if ((CELLS_A_CALL - 1) * calls + Depth.top(at) > cells) {
      depth = at;
      throw memory.heap().full();
    }
    slots =
        Arrays.copyOf(
            slots, slots.length < cells / 16 ? 4 * slots.length : slots.length + slots.length / 2);
    limit = slots.length - SLACK;
    shallowLimit = Math.min(limit, DEEP);
  }

  public static boolean isDeep(long at) {
    return Depth.top(at) >= DEEP;
  }

  public void poll() {
    if (isCancelled) {
      depth = 0; // It may be out of date, so the frames cannot be read.
      throw Vm.interrupted();
    }
  }

  /** Called from another thread. With no room left, every call comes to {@link #makeRoom}. */
  public void cancel() {
    isCancelled = true;
    limit = 0;
    shallowLimit = 0;
  }

  public void markRoots(IntConsumer mark) {
    markValues(passed, 0, passedRoots, mark);
    for (int end = Depth.top(depth); end > 0; end -= siteBelow(end).size()) {
      Site site = siteBelow(end);
      mark.accept(site.fixedEnvironment());
      markValues(slots, end - site.size(), site.size() - 1, mark);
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

  /** The named values in cells that the innermost {@code calls} hold. */
  public List<Holder.Variable> variables(int calls) {
    var variables = new ArrayList<Holder.Variable>();
    for (int end = Depth.top(depth), call = 0;
        end > 0 && call < calls;
        end -= siteBelow(end).size(), call++) {
      Site site = siteBelow(end);
      for (int i = 0; i < site.variables().size(); i++) {
        long value = slots[end - site.size() + i];
        if (value >= 0 && !site.variables().get(i).isEmpty()) {
          variables.add(new Holder.Variable(site.variables().get(i), site.function(), (int) value));
        }
      }
    }
    return variables;
  }

  public Tier.Frames frames() {
    return new Tier.Frames() {
      private int end = Depth.top(depth);
      private boolean isFirstRun = true;

      @Override
      public boolean nextRun(IntConsumer place) {
        if (!isFirstRun && end > 0) {
          end--; // The frame of the call into the stepper.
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

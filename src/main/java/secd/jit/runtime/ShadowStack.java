package secd.jit.runtime;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import secd.memory.Memory;
import secd.vm.Holder;
import secd.vm.TailCalls;
import secd.vm.Tier;
import secd.vm.Vm;

/**
 * The values that translated calls are holding, which the collector cannot find on the JVM's stack.
 * A frame is the saved values, and then one long. Its low 32 bits are the number of the {@link
 * Site}. Its high 32 bits identify the callee's latest tail call into a prelude, for messages: see
 * {@link secd.vm.TailCalls}.
 *
 * <p>A frame holds all that its call still needs, so the call can go on without its JVM frame.
 */
public final class ShadowStack {
  /** The most arguments that translated code passes, well within the JVM's 255 words. */
  public static final int MAX_ARGUMENTS = 64;

  /** Room beyond {@link #limit}, for the frames that one function writes after checking it. */
  public static final int SLACK = 2048;

  /** The site of a call into the stepper. */
  public static final int IN_STEPPER = 0;

  /** The site of a call from the stepper, which lies beneath each run of translated calls. */
  public static final int FROM_STEPPER = 1;

  /** Beside its values, a call on the stepper takes at least its dump entry and a cell of E. */
  private static final int CELLS_A_CALL = 4;

  private final Memory memory;
  private final List<Site> sites = new ArrayList<>();

  /** The frames. Growing the stack replaces the array. */
  public long[] slots = new long[2 * SLACK];

  /** A call whose frames would start here or later must {@link #makeRoom} first. */
  public int limit = SLACK;

  /** While this is set, each translated call returns at once and leaves its frame behind. */
  public boolean isUnwinding;

  volatile boolean isCancelled;

  /** Arguments on their way to a callee, and after them its environment and code. */
  public final long[] passed = new long[MAX_ARGUMENTS + 2];

  /** How many of {@link #passed} are roots. */
  public int passedRoots;

  /** Up to date only where it is needed: at a collection, a fault or a call into the stepper. */
  public long depth;

  public ShadowStack(Memory memory) {
    this.memory = memory;
    register(new Site(Place.NOWHERE)); // IN_STEPPER
    register(new Site(Place.NOWHERE)); // FROM_STEPPER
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

  /** Pushes a frame of {@link #IN_STEPPER} or {@link #FROM_STEPPER} above {@code at}. */
  public void pushBorder(long at, int site) {
    slots[Depth.top(at)] = site;
    depth = Depth.top(at) + 1L;
  }

  public long get(int slot) {
    return slots[slot];
  }

  public void set(int slot, long value) {
    slots[slot] = value;
  }

  /** Records a tail call of the function that was called from the frame ending at {@code end}. */
  public void recordTailCall(int end, int number) {
    slots[end - 1] = (long) number << Integer.SIZE | siteNumberBelow(end);
  }

  public int tailCallBelow(int end) {
    return (int) (slots[end - 1] >> Integer.SIZE);
  }

  /** Whether there is room for a call at {@code at}. The stack grows if it must and may. */
  public boolean makeRoom(long at) {
    poll();
    if (Depth.top(at) >= limit) {
      grow(at);
    }
    return Depth.top(at) < limit;
  }

  /** Runs out of memory where the stepper's dump for the same calls would not fit in the heap. */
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
  }

  public void markRoots(IntConsumer mark) {
    markValues(passed, 0, passedRoots, mark);
    for (int end = Depth.top(depth); end > 0; end -= siteBelow(end).size()) {
      Site site = siteBelow(end);
      for (int environment : site.fixedEnvironments()) {
        mark.accept(environment);
      }
      markValues(slots, end - site.size(), site.size() - 1, mark);
    }
  }

  private static void markValues(long[] values, int from, int count, IntConsumer mark) {
    for (int i = from; i < from + count; i++) {
      if (Values.isAddress(values[i])) {
        mark.accept((int) values[i]);
      }
    }
  }

  /** The site of the frame that ends at {@code end}. */
  public Site siteBelow(int end) {
    return site(siteNumberBelow(end));
  }

  public int siteNumberBelow(int end) {
    return (int) slots[end - 1];
  }

  public Site site(int number) {
    return sites.get(number);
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
        if (Values.isAddress(value) && !site.variables().get(i).isEmpty()) {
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
        boolean isCurrent = isFirstRun;
        isFirstRun = false;
        if (end == 0 || (isCurrent && siteNumberBelow(end) == IN_STEPPER)) {
          return false;
        }
        end -= isCurrent ? 0 : 1; // The frame of the call into the stepper.
        int start = end;
        for (; siteNumberBelow(end) != FROM_STEPPER; end -= siteBelow(end).size()) {
          Place at = siteBelow(end).place();
          giveTailCall(place);
          place.accept(isCurrent && end == start ? at.instruction() : at.returnTo());
          at.enclosing().forEach(place::accept);
        }
        giveTailCall(place);
        return end-- < start;
      }

      private void giveTailCall(IntConsumer place) {
        if (tailCallBelow(end) != TailCalls.NONE) {
          place.accept(-tailCallBelow(end));
        }
      }
    };
  }
}

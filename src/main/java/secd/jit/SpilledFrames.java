package secd.jit;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.jit.runtime.Depth;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Site;
import secd.jit.runtime.SlowPaths;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Handover;
import secd.vm.Vm;

/**
 * Moves the frames of translated calls from the shadow stack to the dump, and back one at a time.
 * On the dump a frame is an entry {@code (s e c . d)} like any other, so choices and continuations
 * can share it. Its s lists the frame's values, and its c is a marker cell that stands for the
 * site.
 */
final class SpilledFrames {
  /** An entry takes three cells, and may need a marker and a place for its recipe. */
  private static final int CELLS_AN_ENTRY = 5;

  private final Vm vm;
  private final Memory memory;
  private final Handover stepper;
  private final ShadowStack stack;
  private final SlowPaths slow;

  /** The marker of each site that has one, by the site's number. A marker holds that number. */
  private int[] markers = new int[0];

  SpilledFrames(Vm vm, Handover stepper, SlowPaths slow) {
    this.vm = vm;
    this.memory = vm.memory();
    this.stepper = stepper;
    this.stack = slow.stack();
    this.slow = slow;
  }

  /** Puts every frame of the shadow stack in its place among the stepper's entries. */
  void spill() {
    int top = Depth.top(stack.depth);
    int frames = 0;
    int cells = 0;
    for (int end = top; end > 0; end -= stack.siteBelow(end).size()) {
      frames++;
      cells += cellsFor(stack.siteBelow(end));
    }
    int[] ends = new int[frames];
    for (int end = top, i = frames; end > 0; end -= stack.siteBelow(end).size()) {
      ends[--i] = end;
    }
    slow.reserve(cells, top);
    int run = 0;
    int dump = Cells.NIL;
    for (int end : ends) {
      int site = stack.siteNumberBelow(end);
      if (site != ShadowStack.IN_STEPPER) {
        dump = site == ShadowStack.FROM_STEPPER ? stepper.dumpBeneath(run) : entry(end, dump);
        vm.tailCalls().record(dump, stack.tailCallBelow(end));
      }
      if (site == ShadowStack.IN_STEPPER || end == top) {
        stepper.replace(run++, dump);
      }
    }
  }

  /** Each value takes a pair, and may need a box. */
  private static int cellsFor(Site site) {
    return CELLS_AN_ENTRY + 2 * site.variables().size() + site.fixedEnvironments().length - 1;
  }

  /** The entry for the frame that ends at {@code end}, in cells that have been reserved. */
  private int entry(int end, int dump) {
    Site site = stack.siteBelow(end);
    int start = end - site.size();
    int values = Cells.NIL;
    for (int slot = end - 2; slot >= start; slot--) {
      values = cons(stack.get(slot), values);
    }
    int environment = site.fixedEnvironments()[0];
    for (int i = 1; i < site.fixedEnvironments().length; i++) {
      environment = cons(site.fixedEnvironments()[i], environment); // Only to keep it alive.
    }
    int rest = cons(environment, cons(marker(stack.siteNumberBelow(end)), dump));
    if (site.recipe() == Site.NONE) {
      return (int) slow.cons(Tag.CALL, values, rest);
    }
    stepper.countForcing();
    return (int) slow.cons(Tag.UPDATE, cons(stack.get(start + site.recipe()), values), rest);
  }

  private int cons(long car, int cdr) {
    return (int) slow.cons(Tag.CONS, car, cdr);
  }

  private int marker(int site) {
    if (site >= markers.length) {
      markers = Arrays.copyOf(markers, 2 * site);
    }
    if (markers[site] == Cells.NIL) {
      markers[site] = slow.allocator().take(Tag.INT, site);
    }
    return markers[site];
  }

  /** The site that {@code code} stands for; null if it is no marker. */
  @Nullable Site siteOf(int code) {
    long site = memory.tag(code) == Tag.INT ? memory.word(code) : -1;
    return site >= 0 && site < markers.length && markers[(int) site] == code
        ? stack.site((int) site)
        : null;
  }

  /** Puts the values of an entry back on the shadow stack, from {@code start} on. */
  void reload(int values, int start) {
    int slot = start;
    for (int rest = values; rest != Cells.NIL; rest = memory.cdr(rest)) {
      stack.set(slot++, memory.car(rest));
    }
  }

  boolean isAnyLive(IntPredicate isLive) {
    return Arrays.stream(markers).anyMatch(marker -> marker != Cells.NIL && isLive.test(marker));
  }

  void forgetDead(IntPredicate isLive) {
    for (int site = 0; site < markers.length; site++) {
      markers[site] = isLive.test(markers[site]) ? markers[site] : Cells.NIL;
    }
  }
}

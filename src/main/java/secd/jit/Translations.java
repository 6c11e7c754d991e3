package secd.jit;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.emit.ClassEmitter;
import secd.jit.front.Resumptions;
import secd.jit.runtime.Entry;
import secd.jit.runtime.EntryTable;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.ShadowStack;

/** The translations of one machine: which is to run a closure or a recipe, and how to enter it. */
final class Translations {
  private final CodeCache cache;
  private final ShadowStack stack;
  private final UnitLoader loader;

  /** The table that {@link EntryTable} describes. */
  private final Entry[] entries;

  private final Entry stub;
  private boolean hasRunOutOfStack;

  Translations(CodeCache cache, RuntimeHelpers helpers, Translator.Listener listener) {
    this.cache = cache;
    stack = helpers.stack();
    entries = helpers.entries();
    stub = helpers.stub();
    Arrays.fill(entries, stub);
    var context = new ClassEmitter.Context(cache, stack, new Resumptions(cache));
    loader = new UnitLoader(new Translator(cache, context, listener), helpers);
  }

  /** The way into a unit, which is translated now if it has not been. */
  Entry entry(Unit unit) {
    return loader.entry(unit);
  }

  /** The translation to run for a closure or a recipe, or null if the stepper is to run it. */
  @Nullable Unit hotUnit(int cell, int arguments, long depth) {
    Code code = cache.hotCode(cell);
    if (code == null || !hasRoom(depth)) {
      return null;
    }
    Unit unit = cache.unit(code, arguments);
    Entry entry = entry(unit);
    int slot = EntryTable.slotOf(code.entryCell);
    if (slot != EntryTable.STUB_SLOT && entries[slot] == stub && unit.isTranslated()) {
      entries[slot] = entry;
    }
    return unit.translationToRun();
  }

  boolean hasRoom(long depth) {
    boolean hasRoom = stack.makeRoom(depth);
    hasRunOutOfStack |= !hasRoom;
    return hasRoom;
  }

  void forgetDead(IntPredicate isLive) {
    cache.forgetDead(isLive, slot -> entries[slot] = stub);
  }

  Set<String> names() {
    var names = new LinkedHashSet<String>();
    for (Unit unit : cache.units) {
      if (unit.isTranslated()) {
        names.add(unit.name);
      }
    }
    return names;
  }

  /** What has been left to the stepper although it was hot, each with the reason. */
  Set<String> leftToStepper() {
    var names = new LinkedHashSet<String>();
    for (Unit unit : cache.units) {
      if (unit.bailout != null) {
        names.add(unit.name + " (" + unit.bailout + ")");
      }
    }
    names.addAll(cache.refusals);
    if (hasRunOutOfStack) {
      names.add("the deepest calls (the stack of translated code was full)");
    }
    return names;
  }
}

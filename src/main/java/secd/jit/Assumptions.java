package secd.jit;

import secd.jit.cache.CodeCache;
import secd.memory.Cells;
import secd.memory.Memory;

/**
 * Guards what translated code takes for granted. Before anything has been translated, a broken
 * assumption is just dropped. After that, the run must {@link Restart start again}.
 */
final class Assumptions {
  private final CodeCache cache;
  private boolean isRetired;

  Assumptions(CodeCache cache) {
    this.cache = cache;
  }

  /** Whether the rest of the run is left to the stepper. */
  boolean isRetired() {
    return isRetired;
  }

  /** From now on no recipe is left out. */
  void endSpeculation(Restart.Reason reason) {
    if (cache.speculates && cache.hasTranslated()) {
      throw new Restart(reason);
    }
    cache.speculates = false;
  }

  /** From now on nothing is translated. */
  void retire(Restart.Reason reason) {
    isRetired = true;
    if (cache.hasTranslated()) {
      throw new Restart(reason);
    }
  }

  /** Looks at code that the stepper has entered, and says whether it keeps the verifier's rules. */
  boolean checkCode(int code, boolean isRecipe) {
    if (isRetired) {
      return false;
    } else if (cache.verifier.verdict(code, isRecipe).isRegular()) {
      return true;
    }
    endSpeculation(Restart.Reason.UNVERIFIED_CODE);
    if (cache.scan().isStateful()) {
      retire(Restart.Reason.IRREGULAR_SCHEME);
    }
    return false;
  }

  /**
   * Looks at a function that is being applied. If it is a plain pair, then lazy code could tell
   * which of its parts are recipes, and Scheme could run code that was never scanned.
   */
  void checkFunction(int function) {
    if (!cache.vm.memory().isClosure(function)) {
      endSpeculation(Restart.Reason.PAIR_AS_FUNCTION);
      if (cache.isScheme) {
        retire(Restart.Reason.IRREGULAR_SCHEME);
      }
    }
  }

  /**
   * Looks at a frame that is about to be filled again. That does no harm if no constant was taken
   * from the part that changes, and each function there is replaced by the same. In Scheme any
   * change does harm: an older continuation can still be called, and its resumption loads the frame
   * anew.
   */
  void checkRefill(int frames, int values) {
    Memory memory = cache.vm.memory();
    int before = memory.isPair(frames) ? memory.car(frames) : Cells.NIL;
    int after = values;
    while (before != after
        && !cache.isScheme
        && memory.isPair(before)
        && memory.isPair(after)
        && !cache.constantSlots.get(before)
        && callsTheSame(memory.car(before), memory.car(after))) {
      before = memory.cdr(before);
      after = memory.cdr(after);
    }
    if (before != after) {
      retire(Restart.Reason.FRAME_CHANGE);
    }
  }

  /**
   * An entry cell is a copy of the first cell of the code, so those cells are compared by content.
   */
  private boolean callsTheSame(int before, int after) {
    Memory memory = cache.vm.memory();
    if (!memory.holdsCode(before) || before == after) {
      return true;
    }
    return memory.isClosure(before)
        && memory.isClosure(after)
        && memory.cdr(before) == memory.cdr(after)
        && memory.word(memory.car(before)) == memory.word(memory.car(after));
  }
}

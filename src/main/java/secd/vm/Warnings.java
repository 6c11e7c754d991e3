package secd.vm;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;

/** Warns of steps that are allowed but are likely mistakes, once for each place in the program. */
final class Warnings {
  /** Computed code has no positions, and could have any number of places. */
  private static final int MOST = 100;

  private final Stepper m;
  private final Set<Integer> warnedOpcodes = new HashSet<>();

  Warnings(Stepper stepper) {
    this.m = stepper;
  }

  /** Looks at the step that is about to be made. */
  void review(@Nullable Instruction instruction) {
    if (instruction == Op.SEL && isNoTruthValue(m.first(m.s)) && isFirstTime()) {
      warn(
          "this test gives " + m.operations.show(m.first(m.s)) + ", which counts as false",
          "only T is true; to ask whether x is not NIL, write (NOT (NULL x))");
    } else if (instruction == null && m.d != Cells.NIL) {
      warn(
          "the code ends inside a call or a branch, which ends the whole run",
          "a function ends in RTN, and a branch in JOIN");
    }
  }

  private boolean isNoTruthValue(int value) {
    return value > Memory.F
        && m.code.notation().isBook()
        && !m.operations.language().dialect().isPermissive()
        && !m.memory.isSymbol(value, Memory.T)
        && !m.memory.isSymbol(value, Memory.F)
        && !m.memory.isNil(value);
  }

  private boolean isFirstTime() {
    return warnedOpcodes.size() < MOST && warnedOpcodes.add(m.car(m.c));
  }

  private void warn(String message, String remedy) {
    m.devices.log.warn(Diagnostic.warning(placeInProgram(), message, remedy));
  }

  /** The present instruction or, within a library, the call that has led there. */
  private @Nullable Position placeInProgram() {
    SourceInfo present = m.operations.debugInfo().of(m.memory, m.c);
    Position place = present == null ? null : present.at();
    for (int dump = m.d; m.memory.isPair(dump); dump = Dumps.rest(m.memory, dump)) {
      SourceInfo caller = m.operations.debugInfo().of(m.memory, Dumps.code(m.memory, dump));
      Position call = caller == null ? null : caller.call();
      if (call != null && (place == null || place.source() != call.source())) {
        place = call;
      }
    }
    return place;
  }
}

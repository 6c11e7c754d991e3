package secd.vm.oxford;

import java.io.IOException;
import java.io.UncheckedIOException;
import secd.isa.LabelledGraph;
import secd.memory.Tag;
import secd.vm.Registers;
import secd.vm.Stepper;

/**
 * Forces the whole value of a lazy program, in the order of printing. It acts at the last STOP,
 * which each recipe returns to. S holds the parts that are still to force, and E the whole value,
 * unless that is being written as it comes and may be endless.
 */
final class ResultForcer {
  /** A value can be endless and hold no recipe, so one step takes only so many parts. */
  private static final int PARTS_A_STEP = 1000;

  private final Stepper m;
  private final LabelledGraph labels;
  private boolean inTail;
  private boolean hasWritten;

  ResultForcer(Stepper stepper) {
    m = stepper;
    labels = new LabelledGraph(stepper.memory, stepper.operations.debugInfo());
  }

  void proceed() {
    if (m.e == Registers.NIL) {
      int parts = m.cons(m.car(m.s), Registers.NIL);
      m.s = parts;
      m.e = m.cons(m.devices.resultStream == null ? m.car(parts) : Registers.NIL, Registers.NIL);
    }
    for (int i = 0; i < PARTS_A_STEP && m.s != Registers.NIL; i++) {
      int part = m.car(m.s);
      if (m.memory.tag(part) == Tag.FORCED) {
        m.s = m.cons(m.car(part), m.cdr(m.s));
      } else if (m.memory.isRecipe(part)) {
        m.force(m.c);
        return;
      } else {
        take(part);
      }
    }
    if (m.s == Registers.NIL) {
      m.s = m.e;
      m.halted = true;
    }
  }

  void endWith(int value) {
    write((hasWritten ? " " : "") + m.operations.showInFull(value));
  }

  private void take(int part) {
    String leaf = m.memory.isPair(part) && !m.memory.isClosure(part) ? null : labels.leaf(part);
    if (leaf == null) {
      m.w = m.cons(m.cdr(part), m.cdr(m.s));
      m.s = m.cons(m.car(part), m.w);
      write(inTail ? " " : "(");
    } else {
      m.s = m.cdr(m.s);
      write(!inTail ? leaf : m.memory.isNil(part) ? ")" : " . " + leaf + ")");
    }
    inTail = leaf != null;
  }

  private void write(String text) {
    hasWritten = true;
    Appendable out = m.devices.resultStream;
    try {
      if (out != null) {
        out.append(text);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

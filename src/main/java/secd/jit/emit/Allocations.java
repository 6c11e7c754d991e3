package secd.jit.emit;

import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.L2I;

import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;

/**
 * Writes the making of cells. Those of one statement usually fit the first run of the free list,
 * and are then filled in a row, with one check. Otherwise they are taken one at a time.
 */
final class Allocations {
  private final MethodFrame method;
  private final Bytecode code;

  Allocations(MethodFrame method) {
    this.method = method;
    this.code = method.code;
  }

  /** If it must collect first, {@code held} are the roots. Under stress it always must. */
  void make(Statement.Allocate allocate, List<Operand> held) {
    var scattered = new Label();
    var done = new Label();
    if (!method.isStressed()) {
      code.support().integer(allocate.cells()).call("hasRun", "(I)Z").jump(Opcodes.IFEQ, scattered);
      inARow(allocate.conses());
      code.jump(Opcodes.GOTO, done);
    }
    code.mark(scattered);
    reserve(allocate, held);
    for (Statement.Cons cons : allocate.conses()) {
      code.support().integer(cons.tag());
      loadCells(cons.halves()).call("cons", "(BII)J");
      method.store(cons.result());
    }
    code.mark(done);
  }

  private void inARow(List<Statement.Cons> conses) {
    int next = method.nextSlot++;
    code.support().call("free", "()I").variable(Opcodes.ISTORE, next);
    for (Statement.Cons cons : conses) {
      code.support().integer(cons.tag());
      for (Operand half : cons.halves()) {
        boxAt(next, half);
      }
      code.variable(ILOAD, next).call("consAt", "(BIII)J").out.visitIincInsn(next, 1);
      method.store(cons.result());
    }
    code.support().variable(ILOAD, next).call("takeUpTo", "(I)V");
  }

  /** Pushes the address of {@code value}: the cell in the local {@code next}, if it needs one. */
  private void boxAt(int next, Operand value) {
    method.load(value).op(L2I);
    if (!value.isAddress()) {
      var done = new Label();
      method.load(value).op(Opcodes.LCONST_0).op(Opcodes.LCMP).jump(Opcodes.IFGE, done);
      code.op(Opcodes.POP);
      method.supportWith(value).variable(ILOAD, next).call("integerAt", "(JI)I");
      code.out.visitIincInsn(next, 1);
      code.mark(done);
    }
  }

  private void reserve(Statement.Allocate allocate, List<Operand> held) {
    var done = new Label();
    code.support().call("hasHeadroom", "()Z").jump(Opcodes.IFNE, done);
    int size = method.pushFrame(allocate.place(), held).size();
    code.support().integer(allocate.cells());
    method.top(size).call("reserve", "(II)V");
    code.mark(done);
  }

  /** Pushes the address of each value, boxing those that must be. */
  Bytecode loadCells(List<Operand> operands) {
    for (Operand operand : operands) {
      if (operand.isAddress()) {
        method.load(operand).op(L2I);
      } else {
        method.supportWith(operand).call("box", "(J)I");
      }
    }
    return code;
  }
}

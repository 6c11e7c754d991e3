package secd.jit.emit;

import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;

/**
 * Writes the making of cells. Those of one statement usually fit the first run of the free list,
 * and are then filled in a row, with one check. Otherwise they are taken one at a time.
 */
record Allocations(MethodFrame method, Bytecode code) {
  /** If it must collect first, {@code live} are the roots. Under stress it always must. */
  void make(Statement.Allocate allocate, BitSet live) {

    var done = new Label();
    if (!method.vm.settings().stress()) {
      var scattered = new Label();
      code.helpers().integer(allocate.cells()).call(Helper.HAS_RUN).jumpIfFalse(scattered);
      inARow(allocate.conses());
      code.goTo(done);
      code.mark(scattered);
    }
    int size = method.pushFrame(allocate.conses().get(0).place(), live).size();
    code.helpers().integer(allocate.cells());
    method.top(size).call(Helper.RESERVE);
    for (Statement.MakeCons cons : allocate.conses()) {
      code.helpers().integer(cons.tag());
      loadCells(cons.operands()).call(Helper.CONS);
      method.store(cons.result());
    }
    code.mark(done);
  }

  private void inARow(List<Statement.MakeCons> conses) {
    int next = method.nextSlot++;
    code.helpers().call(Helper.NEXT_CELL).variable(Opcodes.ISTORE, next);
    for (Statement.MakeCons cons : conses) {
      code.helpers().integer(cons.tag());
      for (Operand half : cons.operands()) {
        boxAt(next, half);
      }
      code.variable(Opcodes.ILOAD, next).call(Helper.CONS_AT).increment(next);
      method.store(cons.result());
    }
    code.helpers().variable(Opcodes.ILOAD, next).call(Helper.TAKE_UP_TO);
  }

  /** Pushes the address of {@code value}: the cell in the local {@code next}, if it needs one. */
  private void boxAt(int next, Operand value) {
    method.load(value).visitInsn(Opcodes.L2I);
    if (!value.isAddress()) {
      var done = new Label();
      if (method.cache.isScheme) {
        method.load(value).integer(Integer.SIZE).visitInsn(Opcodes.LUSHR);
        code.jumpIf(Bytecode.EQ, 0, done);
      } else {
        method.load(value).jumpIf(Bytecode.GE, 0, done); // There are no floats.
      }
      code.pop();
      method.helpersWith(value).variable(Opcodes.ILOAD, next).call(Helper.BOX_AT).increment(next);
      code.mark(done);
    }
  }

  /** Pushes the address of each value, boxing those that must be. */
  Bytecode loadCells(List<Operand> operands) {
    for (Operand operand : operands) {
      if (operand.isAddress()) {
        method.load(operand).visitInsn(Opcodes.L2I);
      } else {
        method.helpersWith(operand).call(Helper.BOX);
      }
    }
    return code;
  }
}

package secd.jit.emit;

import java.util.BitSet;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;
import secd.memory.Cells;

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
      int next = method.nextSlot++;
      code.intField(Constant.FREE_LIST, "head").variable(Opcodes.ISTORE, next);
      code.variable(Opcodes.ILOAD, next).integer(allocate.cells()).op(Opcodes.IADD);
      code.intField(Constant.FREE_LIST, "limit").ifICmp(Bytecode.GE, scattered);
      for (Statement.MakeCons cons : allocate.conses()) {
        consAt(next, cons);
      }
      code.get(Constant.FREE_LIST).variable(Opcodes.ILOAD, next);
      code.putField(Constant.FREE_LIST.type, "head", Type.INT_TYPE);
      code.goTo(done);
      code.mark(scattered);
    }
    int size = method.pushFrame(allocate.conses().get(0).place(), live).size();
    code.receiverOf(Helper.RESERVE).integer(allocate.cells());
    method.top(size).call(Helper.RESERVE);
    for (Statement.MakeCons cons : allocate.conses()) {
      code.receiverOf(Helper.CONS).integer(cons.tag());
      method.load(cons.operands()).call(Helper.CONS);
      method.store(cons.result());
    }
    code.mark(done);
  }

  /** Makes a Cons, and first its boxes, from the cell in the local {@code next} on. */
  private void consAt(int next, Statement.MakeCons cons) {
    boxAt(next, cons.operands().get(0)).integer(Cells.CAR_SHIFT).op(Opcodes.LSHL);
    boxAt(next, cons.operands().get(1)).integer(Cells.TAG_BITS).op(Opcodes.LSHL);
    code.op(Opcodes.LOR).with(Bytecode.OR, cons.tag());
    method.store(cons.result()); // For the moment, it holds the contents.
    code.cells().variable(Opcodes.ILOAD, next);
    method.load(cons.result()).op(Opcodes.LASTORE);
    code.variable(Opcodes.ILOAD, next).op(Opcodes.I2L).increment(next);
    method.store(cons.result());
  }

  /** Pushes the address of {@code value}: the cell in the local {@code next}, if it needs one. */
  private Bytecode boxAt(int next, Operand value) {
    if (value.isAddress()) {
      return method.load(value);
    }
    var isNumber = new Label();
    var done = new Label();
    method.jumpUnlessAddress(value, isNumber);
    method.load(value).goTo(done);
    code.mark(isNumber);
    code.receiverOf(Helper.BOX_AT);
    method.load(value).variable(Opcodes.ILOAD, next).call(Helper.BOX_AT).increment(next).mark(done);
    return code;
  }
}

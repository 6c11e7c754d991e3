package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.objectweb.asm.Label;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.SlowPaths;
import secd.jit.runtime.Values;

/** Writes the statements that compute a value without running any other code. */
record Computations(MethodFrame method, Bytecode code) {

  /** Pushes the value of a statement that allocates nothing. */
  void value(Statement statement) {
    if (statement instanceof Statement.Outer outer) {
      method.cell(outer.value()).cdr();
    } else if (statement instanceof Statement.Item item) {
      code.cells();
      slot(item.value(), item.slot()).cell().car();
    } else if (statement instanceof Statement.Slot slot) {
      slot(slot.value(), slot.slot());
    } else if (statement instanceof Statement.Fetch fetch) {
      method.cell(fetch.value()).car();
    } else if (statement instanceof Statement.Half half && half.isCar()) {
      method.cell(half.value()).car();
    } else if (statement instanceof Statement.Half half) {
      method.cell(half.value()).cdr();
    } else if (statement instanceof Statement.Checked checked) {
      checked(checked);
    } else if (statement instanceof Statement.Reload reload) {
      reload(reload);
    } else if (statement instanceof Statement.Attempt attempt) {
      attempt(attempt.instruction(), attempt.operands());
    } else {
      method.load(((Statement.Copy) statement).value());
    }
  }

  /** A frame that has been spilled has all its numbers in cells. */
  private void reload(Statement.Reload reload) {
    if (reload.result().kind() == Local.Kind.NUMBER) {
      code.receiverOf(Helper.UNBOX_CELL);
      method.reload(reload.slot()).call(Helper.UNBOX_CELL);
    } else {
      method.reload(reload.slot());
    }
  }

  private Bytecode slot(Operand environment, int slot) {
    for (int i = 0; i < slot; i++) {
      code.cells();
    }
    method.cell(environment).car();
    for (int i = 0; i < slot; i++) {
      code.cell().cdr();
    }
    return code;
  }

  private void checked(Statement.Checked checked) {
    boolean isScheme = method.cache.isScheme;
    Helper helper =
        switch (checked.check()) {
          case CAR -> isScheme ? Helper.DATA_CAR : Helper.CAR;
          case CDR -> isScheme ? Helper.DATA_CDR : Helper.CDR;
          case LOCATE -> Helper.LOCATE;
          case LOCATE_SLOT -> Helper.LOCATE_SLOT;
          case FILLED -> Helper.REQUIRE_FILLED;
          case ERROR -> Helper.ERROR;
        };
    method.checked(helper, checked.value(), checked.place());
  }

  private void attempt(Instruction instruction, List<Operand> operands) {
    code.get(Constant.HELPERS);
    if (instruction instanceof Primitive primitive) {
      code.constant(primitive);
      method.load(operands).call(Helper.ATTEMPT_ARITHMETIC);
    } else {
      method
          .load(operands)
          .call(
              instruction == Op.AP0
                  ? Helper.ATTEMPT_FORCE
                  : instruction == Op.CAR ? Helper.ATTEMPT_CAR : Helper.ATTEMPT_CDR);
    }
  }

  /** Tries small integers, then floats, and last any numbers, which may collect. */
  void arithmetic(Statement.Arithmetic arithmetic, BitSet live) {
    var done = new Label();
    Primitive primitive = arithmetic.primitive();
    code.receiverOf(Helper.SMALL_ARITHMETIC).constant(primitive);
    arithmetic.operands().forEach(method::loadUnboxed);
    code.call(Helper.SMALL_ARITHMETIC);
    method.store(arithmetic.result());
    method.load(arithmetic.result()).jumpIf(Bytecode.LT, 0, done);
    if (method.cache.scan().usesFloats()) {
      tryFastPath(primitive, arithmetic, done);
    }
    int size = method.pushFrame(arithmetic.place(), live).size();
    code.receiverOf(Helper.EXACT_ARITHMETIC).constant(primitive);
    method.load(arithmetic.operands());
    method.top(size).call(Helper.EXACT_ARITHMETIC);
    method.store(arithmetic.result());
    code.mark(done);
  }

  /** Tries the fast path, if there is one, and then the general case. */
  void operation(Statement.Operation operation, BitSet live) {
    var done = new Label();
    var instruction = (Enum<?>) operation.instruction();
    tryFastPath(instruction, operation, done);
    int size = method.pushFrame(operation.place(), live).size();
    code.receiverOf(Helper.PERFORM).constant(instruction);
    method.load(operation.operands());
    method.load(Collections.nCopies(SlowPaths.OPERANDS - operation.operands().size(), Operand.NIL));
    method.top(size).call(Helper.PERFORM);
    method.store(operation.result());
    code.mark(done);
  }

  /** Jumps to {@code done} with the result if the instruction has a fast path, and that applies. */
  private void tryFastPath(Enum<?> instruction, Statement statement, Label done) {
    Helper.Target fastPath = Helper.fastPathOf(instruction);
    if (fastPath != null) {
      Local result = requireNonNull(statement.result());
      code.get(fastPath.receiver());
      method.load(statement.operands()).call(fastPath);
      method.store(result);
      method.load(result).jumpIf(Bytecode.NE, Values.NO_VALUE, done);
    }
  }
}

package secd.jit.emit;

import java.util.List;
import org.objectweb.asm.Label;
import secd.jit.ir.Operand;
import secd.jit.ir.Statement;
import secd.jit.runtime.Values;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Numerals;

/** Writes the test of a branch. */
record Tests(MethodFrame method, Bytecode code) {
  /** Falls through if the test holds, and else jumps to {@code no}. */
  void jumpUnless(Statement.Branch branch, Label no) {
    List<Operand> operands = branch.operands();
    switch (branch.test()) {
      case ATOM -> atom(operands.get(0), no);
      case NUMBER -> method.ask(Helper.IS_NUMBER, operands).jumpIfFalse(no);
      case SYMBOL -> method.ask(Helper.IS_SYMBOL, operands).jumpIfFalse(no);
      case NO_VALUE -> method.load(operands).jumpIf(Bytecode.NE, Values.NO_VALUE, no);
      case EQ -> equality(operands.get(0), operands.get(1), no);
      case NUM_EQ -> difference(branch).jumpIf(Bytecode.NE, 0, no);
      case LEQ -> difference(branch).jumpIf(Bytecode.GT, 0, no);
      case LT -> difference(branch).jumpIf(Bytecode.GE, 0, no);
      case GT -> difference(branch).jumpIf(Bytecode.LE, 0, no);
      case GEQ -> difference(branch).jumpIf(Bytecode.LT, 0, no);
      case TRUE -> truth(operands.get(0), no);
    }
  }

  /** To Scheme a closure is an atom. To LispKit it is not, and nor is a recipe. */
  private void atom(Operand value, Label no) {
    var yes = new Label();
    method.jumpUnlessAddress(value, yes);
    method.cell(value).tag();
    if (method.cache.isScheme) {
      code.integer(Tag.CONS).ifICmp(Bytecode.EQ, no);
    } else {
      code.integer(Tag.RECIPE).ifICmp(Bytecode.GE, no);
    }
    code.mark(yes);
  }

  private Bytecode difference(Statement.Branch branch) {
    Helper helper = method.cache.scan().usesFloats() ? Helper.REAL_DIFFERENCE : Helper.DIFFERENCE;
    code.receiverOf(helper);
    branch.operands().forEach(method::loadUnboxed);
    return method.faultSite(branch.place()).call(helper);
  }

  private void equality(Operand a, Operand b, Label no) {
    if (a instanceof Operand.Constant && !(b instanceof Operand.Constant)) {
      equality(b, a, no);
      return;
    }
    // A constant operand allows a shorter test.
    long constant = b instanceof Operand.Constant known ? known.value() : Values.NO_VALUE;
    boolean isSymbol =
        constant != Values.NO_VALUE
            && Values.isAddress(constant)
            && method.vm.memory().isSymbol((int) constant);
    if (constant < 0) {
      method.loadUnboxed(a).jumpIf(Bytecode.NE, constant, no);
      return;
    } else if (isSymbol && symbolsAreUnique()) {
      method.load(a).jumpIf(Bytecode.NE, constant, no);
      return;
    }
    Helper general = method.cache.isScheme ? Helper.IS_SAME_OBJECT : Helper.IS_SAME;
    method.ask(isSymbol ? Helper.IS_THE_SYMBOL : general, List.of(a, b)).jumpIfFalse(no);
  }

  /** Scheme never copies a symbol, though a notation may make NIL its false value too. */
  private boolean symbolsAreUnique() {
    Memory memory = method.vm.memory();
    return method.cache.isScheme
        && memory.isSymbol(Memory.T)
        && memory.isInterned(Memory.T)
        && memory.isSymbol(Memory.F)
        && memory.isInterned(Memory.F);
  }

  /**
   * The results of tests are known by their addresses. Others are compared with each false value.
   */
  private void truth(Operand value, Label no) {
    List<String> falseValues = method.vm.language().notation().falseValues();
    method.load(value).jumpIf(Bytecode.EQ, Memory.F, no);
    if (falseValues.size() == 1 && symbolsAreUnique()) {
      return;
    }
    var yes = new Label();
    method.load(value).jumpIf(Bytecode.EQ, Memory.T, yes);
    for (String text : falseValues) {
      if (Numerals.isNumeral(text)) {
        method.loadUnboxed(value).jumpIf(Bytecode.EQ, Long.parseLong(text) + Values.BIAS, no);
      } else {
        var word = new Operand.Constant(method.vm.memory().symbolWord(text));
        method.ask(Helper.IS_SYMBOL_NAMED, List.of(value, word)).jumpIfTrue(no);
      }
    }
    code.mark(yes);
  }
}

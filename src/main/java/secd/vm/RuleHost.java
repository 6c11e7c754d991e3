package secd.vm;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.LabelledGraph;
import secd.isa.Primitive;
import secd.memory.Memory;
import secd.rules.Host;
import secd.rules.Operator;
import secd.syntax.Printer;

/** The stepper, as a course's rules see it. */
record RuleHost(Stepper m) implements Host {
  private static final int WIDTH = 80;

  @Override
  public Memory memory() {
    return m.memory;
  }

  @Override
  public @Nullable String mnemonicOf(String word) {
    Instruction instruction = m.code.notation().instructionNamed(word);
    return instruction == null ? null : instruction.mnemonic();
  }

  @Override
  public boolean looksLikeCode(int list) {
    return m.code.looksLikeCode(list);
  }

  @Override
  public Number arithmetic(Operator operator, Number a, Number b) {
    var primitive = (Primitive) requireNonNull(Instructions.named(operator.name()));
    return a instanceof BigInteger left && b instanceof BigInteger right
        ? primitive.apply(left, right)
        : primitive.applyToReals(a, b);
  }

  @Override
  public String show(int cell) {
    return Printer.text(new LabelledGraph(m.memory, m.operations.debugInfo()), cell, WIDTH);
  }

  @Override
  public void hold(int cell) {
    m.w = cell;
  }
}

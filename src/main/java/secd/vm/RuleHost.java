package secd.vm;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Primitive;
import secd.memory.Memory;
import secd.rules.Host;
import secd.rules.Operator;

/** The stepper, as a course's rules see it. */
record RuleHost(Stepper m) implements Host {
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
  public BigInteger arithmetic(Operator operator, BigInteger a, BigInteger b) {
    return ((Primitive) requireNonNull(Instructions.named(operator.name()))).apply(a, b);
  }

  @Override
  public String show(int cell) {
    return m.operations.show(cell);
  }

  @Override
  public void hold(int cell) {
    m.w = cell;
  }
}

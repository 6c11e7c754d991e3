package secd.rules;

import org.jspecify.annotations.Nullable;
import secd.memory.Memory;

/** The machine that a rule runs on. */
public interface Host {
  Memory memory();

  /** The mnemonic of the instruction that {@code word} names; null if it names none. */
  @Nullable String mnemonicOf(String word);

  /** Whether {@code list} starts with an instruction. */
  boolean looksLikeCode(int list);

  /** The result of ADD, SUB, MUL, DIV or REM, with the instruction's own faults. */
  Number arithmetic(Operator operator, Number a, Number b);

  /** A value as a message shows it. */
  String show(int cell);

  /** Puts a half-built result in W, where the collector finds it. */
  void hold(int cell);
}

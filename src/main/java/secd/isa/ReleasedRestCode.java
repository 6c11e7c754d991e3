package secd.isa;

import org.jspecify.annotations.Nullable;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Migrates stored Scheme code. Release 4d6d92e reached a rest parameter by {@code LDF (NIL RTN) CDR
 * CAR}, which takes a closure apart. Scheme's CDR refuses that, so it becomes {@code REST 0}.
 */
public final class ReleasedRestCode {
  private ReleasedRestCode() {}

  /** Rewrites every such sequence in the reader's memory, and makes no cell. */
  public static void migrate(CodeReader reader) {
    Memory memory = reader.memory();
    for (int cell = 0; reader.notation().hasSchemeSource() && cell < memory.size(); cell++) {
      Decoded ldf = decode(reader, cell, Op.LDF);
      Decoded cdr = ldf == null ? null : decode(reader, ldf.next(), Op.CDR);
      Decoded car = cdr == null ? null : decode(reader, cdr.next(), Op.CAR);
      if (ldf != null && car != null && givesNil(reader, ldf.operand(0))) {
        int zero = memory.car(ldf.operand(0));
        memory.set(zero, Tag.INT, 0);
        memory.set(
            memory.car(cell),
            Tag.SYMBOL,
            memory.symbolWord(reader.notation().nameOf(SchemeOp.REST)));
        memory.rewrite(memory.cdr(cell), Tag.CONS, zero, car.next());
      }
    }
  }

  /** Whether {@code code} is the body of the closure in that sequence. */
  public static boolean givesNil(CodeReader reader, int code) {
    Decoded nil = decode(reader, code, Op.NIL);
    Decoded first = nil == null ? decode(reader, code, Op.LDC) : nil;
    return first != null
        && (nil != null || reader.memory().isNil(first.operand(0)))
        && decode(reader, first.next(), Op.RTN) != null;
  }

  /** An instruction has a cell of its own, which tells it from quoted data that looks the same. */
  private static @Nullable Decoded decode(CodeReader reader, int code, Op wanted) {
    return reader.instructionAt(code) == wanted
            && !reader.memory().isInterned(reader.memory().car(code))
        ? reader.decode(code)
        : null;
  }
}

package secd.isa;

import java.math.BigInteger;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.number.Arithmetic;
import secd.number.NumberText;
import secd.number.Numerals;

/**
 * The operators on two integers. One constant defines an operator for the compiler, the assembler,
 * the disassembler, both tiers and, if it gives a PostScript form, the PostScript back end.
 */
public enum Primitive implements Instruction {
  ADD(15, "ADD", "add") {
    @Override
    public long apply(long a, long b) {
      return a + b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.add(b);
    }

    @Override
    public Number applyToReals(Number a, Number b) {
      return Arithmetic.add(a, b);
    }
  },

  SUB(16, "SUB", "sub") {
    @Override
    public long apply(long a, long b) {
      return a - b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.subtract(b);
    }

    @Override
    public Number applyToReals(Number a, Number b) {
      return Arithmetic.subtract(a, b);
    }
  },

  MUL(17, "MUL", "mul") {
    @Override
    public long apply(long a, long b) {
      // Factors of at most 31 bits are the common case, and a division checks any others.
      boolean fits = ((int) a == a && (int) b == b) || b == 0 || (a * b) / b == a;
      return fits ? a * b : NEEDS_EXACT;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.multiply(b);
    }

    @Override
    public Number applyToReals(Number a, Number b) {
      return Arithmetic.multiply(a, b);
    }
  },

  /** Truncates toward zero. */
  DIV(18, "DIV", "divisor dup -1 eq { mul } { idiv } ifelse") {
    @Override
    public long apply(long a, long b) {
      return b == 0 ? NEEDS_EXACT : a / b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.divide(divisor(a, b));
    }
  },

  /** The result has the sign of {@code a}. */
  REM(19, "REM", "divisor dup -1 eq { pop pop 0 } { mod } ifelse") {
    @Override
    public long apply(long a, long b) {
      return b == 0 ? NEEDS_EXACT : a % b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.remainder(divisor(a, b));
    }
  },

  SHIFT_LEFT(60, "<<", "places { 2 mul } repeat") {
    @Override
    public long apply(long a, long b) {
      return b >= 0 && b < Long.SIZE && (a << b) >> b == a ? a << b : NEEDS_EXACT;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.shiftLeft(places(b));
    }
  },

  /** Rounds toward minus infinity. */
  SHIFT_RIGHT(61, ">>", "places { dup 1 and sub 2 idiv } repeat") {
    @Override
    public long apply(long a, long b) {
      return b >= 0 && b < Long.SIZE ? a >> b : NEEDS_EXACT;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.shiftRight(places(b));
    }
  },

  /** As in JavaScript: the low 32 bits, shifted by the count modulo 32, read as unsigned. */
  UNSIGNED_SHIFT_RIGHT(62, ">>>", null) {
    @Override
    public long apply(long a, long b) {
      return Integer.toUnsignedLong((int) a >>> (int) b);
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return BigInteger.valueOf(apply(a.intValue(), b.intValue()));
    }
  },

  BITAND(63, "BITAND", "and") {
    @Override
    public long apply(long a, long b) {
      return a & b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.and(b);
    }
  },

  BITOR(64, "BITOR", "or") {
    @Override
    public long apply(long a, long b) {
      return a | b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.or(b);
    }
  },

  BITXOR(65, "BITXOR", "xor") {
    @Override
    public long apply(long a, long b) {
      return a ^ b;
    }

    @Override
    BigInteger exact(BigInteger a, BigInteger b) {
      return a.xor(b);
    }
  };

  /** What {@link #apply(long, long)} gives when it leaves the case to the exact form. */
  public static final long NEEDS_EXACT = Long.MIN_VALUE;

  private final int opcode;
  private final String mnemonic;
  private final @Nullable String postScript;

  Primitive(int opcode, String mnemonic, @Nullable String postScript) {
    this.opcode = opcode;
    this.mnemonic = mnemonic;
    this.postScript = postScript;
  }

  /**
   * The result for operands of at most 63 bits, whose sum fits a long, or else {@link
   * #NEEDS_EXACT}. It never throws.
   */
  public abstract long apply(long a, long b);

  /** The result for any operands. */
  public final BigInteger apply(BigInteger a, BigInteger b) {
    BigInteger result = exact(a, b);
    if (result.bitLength() > Numerals.MAX_BITS) {
      throw new Fault(
          Fault.Kind.INTEGER_LIMIT,
          "the result of "
              + mnemonic
              + " is larger than the limit of "
              + Diagnostic.count(Numerals.MAX_BITS, "bit")
              + " for an integer");
    }
    return result;
  }

  /** The result where an operand is a float or a fraction. Most operators need whole numbers. */
  public Number applyToReals(Number a, Number b) {
    for (Number operand : List.of(a, b)) {
      if (!Arithmetic.isInteger(operand)) {
        throw Fault.atRunTime(
            mnemonic + " needs an integer, not " + Diagnostic.cut(NumberText.write(operand)));
      }
    }
    return apply((BigInteger) Arithmetic.exact(a), (BigInteger) Arithmetic.exact(b)).doubleValue();
  }

  abstract BigInteger exact(BigInteger a, BigInteger b);

  final BigInteger divisor(BigInteger a, BigInteger b) {
    if (b.signum() == 0) {
      throw Fault.atRunTime(
          mnemonic + " cannot divide " + Diagnostic.cut(a.toString()) + " by zero");
    }
    return b;
  }

  /** A shift count. Any count past the size of an integer has the same effect as the first such. */
  final int places(BigInteger count) {
    if (count.signum() < 0) {
      throw Fault.atRunTime(
          mnemonic + " cannot shift by the negative count " + Diagnostic.cut(count.toString()));
    }
    return count.min(BigInteger.valueOf(Numerals.MAX_BITS + 1L)).intValue();
  }

  /** PostScript that replaces {@code a b} on the operand stack by the result, if there is any. */
  public @Nullable String postScript() {
    return postScript;
  }

  @Override
  public int opcode() {
    return opcode;
  }

  @Override
  public String mnemonic() {
    return mnemonic;
  }

  @Override
  public Operands operands() {
    return Operands.NONE;
  }

  @Override
  public int inputs() {
    return 2;
  }

  @Override
  public Family family() {
    return Family.COMMON;
  }

  @Override
  public Set<Effect> effects() {
    return Set.of();
  }
}

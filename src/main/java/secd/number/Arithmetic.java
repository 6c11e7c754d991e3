package secd.number;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static secd.number.Ratio.denominatorOf;
import static secd.number.Ratio.numeratorOf;

import java.math.BigInteger;
import java.math.RoundingMode;

/** Arithmetic on numbers of any kind. A result is exact if the operands are. */
public final class Arithmetic {
  /** What {@link #compare} gives if an operand is not a number (NaN). */
  public static final int UNORDERED = Integer.MIN_VALUE;

  private static final int FRACTION_BITS = 52;
  private static final int EXPONENT_BIAS = 1075;

  private Arithmetic() {}

  public static Number add(Number a, Number b) {
    if (a instanceof Double || b instanceof Double) {
      return a.doubleValue() + b.doubleValue();
    }
    return Ratio.of(
        numeratorOf(a).multiply(denominatorOf(b)).add(numeratorOf(b).multiply(denominatorOf(a))),
        denominatorOf(a).multiply(denominatorOf(b)));
  }

  /** Subtracting from an exact zero is negation, which turns 0.0 into -0.0. */
  public static Number subtract(Number a, Number b) {
    if (a instanceof Double x) {
      return x - b.doubleValue();
    }
    return a.equals(ZERO) ? negate(b) : add(a, negate(b));
  }

  private static Number negate(Number a) {
    return a instanceof Double x
        ? Double.valueOf(-x)
        : Ratio.of(numeratorOf(a).negate(), denominatorOf(a));
  }

  public static Number multiply(Number a, Number b) {
    if (a instanceof Double || b instanceof Double) {
      return a.doubleValue() * b.doubleValue();
    }
    return Ratio.of(
        numeratorOf(a).multiply(numeratorOf(b)), denominatorOf(a).multiply(denominatorOf(b)));
  }

  /** The quotient, where {@code b} is not an exact zero. */
  public static Number divide(Number a, Number b) {
    if (a instanceof Double || b instanceof Double) {
      return a.doubleValue() / b.doubleValue();
    }
    return Ratio.of(
        numeratorOf(a).multiply(denominatorOf(b)), denominatorOf(a).multiply(numeratorOf(b)));
  }

  /** The sign of {@code a - b}, without rounding either; or {@link #UNORDERED}. */
  public static int compare(Number a, Number b) {
    if (a instanceof BigInteger x && b instanceof BigInteger y) {
      return x.compareTo(y);
    } else if ((a instanceof Double && b instanceof Double) || !isFinite(a) || !isFinite(b)) {
      // Beside an infinity, any exact number is as good as zero.
      double x = a instanceof Double ? a.doubleValue() : 0;
      double y = b instanceof Double ? b.doubleValue() : 0;
      return x < y ? -1 : x > y ? 1 : x == y ? 0 : UNORDERED;
    }
    Number x = exact(a);
    Number y = exact(b);
    return numeratorOf(x)
        .multiply(denominatorOf(y))
        .compareTo(numeratorOf(y).multiply(denominatorOf(x)));
  }

  public static boolean isFinite(Number a) {
    return !(a instanceof Double x) || Double.isFinite(x);
  }

  /** Whether it has no fractional part, as 2 and 2.0 have none. */
  public static boolean isInteger(Number a) {
    return a instanceof Double x
        ? Double.isFinite(x) && x == Math.floor(x)
        : a instanceof BigInteger;
  }

  /** The exact number with the value of a finite one. */
  public static Number exact(Number a) {
    if (!(a instanceof Double x)) {
      return a;
    }
    long bits = Double.doubleToLongBits(Math.abs(x));
    int exponent = (int) (bits >> FRACTION_BITS);
    long significand =
        (bits & ((1L << FRACTION_BITS) - 1)) | (exponent == 0 ? 0 : 1L << FRACTION_BITS);
    int power = Math.max(exponent, 1) - EXPONENT_BIAS;
    return Ratio.of(
        BigInteger.valueOf(x < 0 ? -significand : significand).shiftLeft(Math.max(0, power)),
        ONE.shiftLeft(Math.max(0, -power)));
  }

  /** The exact {@code result}, as a float if {@code operand} was one. */
  public static Number asExactAs(Number operand, Number result) {
    return operand instanceof Double ? Double.valueOf(result.doubleValue()) : result;
  }

  /** The integer next to {@code a}, by FLOOR, CEILING, DOWN or HALF_EVEN. */
  public static Number round(Number a, RoundingMode mode) {
    boolean isNegative = a instanceof Ratio ? numeratorOf(a).signum() < 0 : a.doubleValue() < 0;
    boolean isAwayFromZero = mode == (isNegative ? RoundingMode.FLOOR : RoundingMode.CEILING);
    if (a instanceof Double x) {
      double size = Math.abs(x);
      return Math.copySign(
          mode == RoundingMode.HALF_EVEN
              ? Math.rint(size)
              : isAwayFromZero ? Math.ceil(size) : Math.floor(size),
          x);
    } else if (a instanceof BigInteger) {
      return a;
    }
    BigInteger top = numeratorOf(a).abs();
    BigInteger size =
        mode == RoundingMode.HALF_EVEN
            ? Ratio.nearest(top, denominatorOf(a))
            : top.divide(denominatorOf(a)).add(isAwayFromZero ? ONE : ZERO);
    return isNegative ? size.negate() : size;
  }

  /** The square root of a number that is not negative; exact if it can be. */
  public static Number sqrt(Number a) {
    if (a instanceof Double x) {
      return Math.sqrt(x);
    }
    BigInteger top = integerSqrt(numeratorOf(a));
    BigInteger bottom = integerSqrt(denominatorOf(a));
    if (top.multiply(top).equals(numeratorOf(a))
        && bottom.multiply(bottom).equals(denominatorOf(a))) {
      return Ratio.of(top, bottom);
    }
    double near = a.doubleValue();
    return Double.isFinite(near) && near > 0
        ? Math.sqrt(near)
        : Ratio.of(top, bottom).doubleValue();
  }

  /** The greatest integer whose square is at most {@code n}, by Newton's method. */
  public static BigInteger integerSqrt(BigInteger n) {
    if (n.bitLength() < FRACTION_BITS) {
      return BigInteger.valueOf((long) Math.sqrt(n.doubleValue()));
    }
    int quarter = n.bitLength() / 4;
    BigInteger root = integerSqrt(n.shiftRight(2 * quarter)).add(ONE).shiftLeft(quarter);
    while (true) {
      BigInteger next = root.add(n.divide(root)).shiftRight(1);
      if (next.compareTo(root) >= 0) {
        return root;
      }
      root = next;
    }
  }

  /** The natural logarithm of a number that is not negative, even of one too large for a float. */
  public static double log(Number a) {
    if (a instanceof Ratio && (a.doubleValue() == 0 || Double.isInfinite(a.doubleValue()))) {
      return log(numeratorOf(a)) - log(denominatorOf(a));
    }
    int excess = a instanceof BigInteger n ? Math.max(0, n.bitLength() - Double.MAX_EXPONENT) : 0;
    return excess == 0
        ? Math.log(a.doubleValue())
        : Math.log(numeratorOf(a).shiftRight(excess).doubleValue()) + excess * Math.log(2);
  }

  /** {@code base} to an exact power that is not negative, by repeated squaring. */
  public static Number power(Number base, BigInteger exponent) {
    if (!(base instanceof Double)) {
      int bits = Math.max(numeratorOf(base).abs().bitLength(), denominatorOf(base).bitLength());
      if (bits > 1) {
        Numerals.requireBits((bits - 1) * exponent.doubleValue());
        return Ratio.of(
            numeratorOf(base).pow(exponent.intValue()),
            denominatorOf(base).pow(exponent.intValue()));
      }
    }
    Number result = ONE;
    Number square = base;
    for (int bit = 0; bit < exponent.bitLength(); bit++, square = multiply(square, square)) {
      result = exponent.testBit(bit) ? multiply(result, square) : result;
    }
    return result;
  }
}

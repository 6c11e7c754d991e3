package secd.number;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An exact fraction in lowest terms, whose denominator is at least 2. */
public final class Ratio extends Number {
  private static final long serialVersionUID = 1;

  private static final int FLOAT_PRECISION = 53;

  /** The smallest float is 2 to the minus this. */
  private static final int FLOAT_FRACTION_BITS = 1074;

  private final BigInteger numerator;
  private final BigInteger denominator;

  private Ratio(BigInteger numerator, BigInteger denominator) {
    this.numerator = numerator;
    this.denominator = denominator;
  }

  /** The exact quotient, which is an integer if it can be. The denominator must not be zero. */
  public static Number of(BigInteger numerator, BigInteger denominator) {
    BigInteger gcd = numerator.gcd(denominator);
    BigInteger divisor = denominator.signum() < 0 ? gcd.negate() : gcd;
    BigInteger top = Numerals.withinLimit(numerator.divide(divisor));
    BigInteger bottom = Numerals.withinLimit(denominator.divide(divisor));
    return bottom.equals(BigInteger.ONE) ? top : new Ratio(top, bottom);
  }

  /** The numerator of an exact number. */
  public static BigInteger numeratorOf(Number exact) {
    return exact instanceof Ratio ratio ? ratio.numerator : (BigInteger) exact;
  }

  /** The denominator of an exact number. */
  public static BigInteger denominatorOf(Number exact) {
    return exact instanceof Ratio ratio ? ratio.denominator : BigInteger.ONE;
  }

  /** The nearest float. It divides once, to just the bits that a float has, and rounds once. */
  @Override
  public double doubleValue() {
    BigInteger top = numerator.abs();
    int exponent = top.bitLength() - denominator.bitLength();
    boolean isBelow =
        top.shiftLeft(Math.max(0, -exponent))
                .compareTo(denominator.shiftLeft(Math.max(0, exponent)))
            < 0;
    int shift = Math.min(FLOAT_PRECISION - exponent - (isBelow ? 0 : 1), FLOAT_FRACTION_BITS);
    BigInteger significand =
        nearest(top.shiftLeft(Math.max(0, shift)), denominator.shiftLeft(Math.max(0, -shift)));
    double half = Math.pow(2, Math.floorDiv(-shift, 2));
    return numerator.signum() * significand.doubleValue() * (shift % 2 == 0 ? 1 : 2) * half * half;
  }

  /** The integer nearest to {@code top / bottom}, and the even one of two. Both are positive. */
  static BigInteger nearest(BigInteger top, BigInteger bottom) {
    BigInteger[] parts = top.divideAndRemainder(bottom);
    int excess = parts[1].shiftLeft(1).compareTo(bottom);
    boolean roundsUp = excess > 0 || (excess == 0 && parts[0].testBit(0));
    return roundsUp ? parts[0].add(BigInteger.ONE) : parts[0];
  }

  @Override
  public float floatValue() {
    return (float) doubleValue();
  }

  @Override
  public long longValue() {
    return numerator.divide(denominator).longValue();
  }

  @Override
  public int intValue() {
    return (int) longValue();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ratio ratio
        && numerator.equals(ratio.numerator)
        && denominator.equals(ratio.denominator);
  }

  @Override
  public int hashCode() {
    return 31 * numerator.hashCode() + denominator.hashCode();
  }

  @Override
  public String toString() {
    return numerator + "/" + denominator;
  }
}

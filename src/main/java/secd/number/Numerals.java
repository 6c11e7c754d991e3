package secd.number;

import java.math.BigInteger;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;

/** Decimal integers, and the limit on the size of any integer. */
public final class Numerals {
  /** The most bits that an integer may have. */
  public static final int MAX_BITS = 1 << 22;

  /** The most digits that a numeral may have; all such numerals fit {@link #MAX_BITS}. */
  public static final int MAX_DIGITS = 1_262_611;

  private static final int FITS_LONG = 18;
  private static final int SHORT = 1000;

  private Numerals() {}

  /** Whether {@code text} is an integer as it prints. */
  public static boolean isNumeral(String text) {
    int start = text.startsWith("-") ? 1 : 0;
    return text.length() > start
        && text.substring(start).chars().allMatch(c -> c >= '0' && c <= '9');
  }

  /** Parses an optional sign and digits. Halving avoids the quadratic time of the constructor. */
  public static BigInteger parse(String numeral) {
    if (numeral.length() <= FITS_LONG) {
      return BigInteger.valueOf(Long.parseLong(numeral));
    } else if (numeral.length() <= SHORT) {
      return new BigInteger(numeral);
    } else if (numeral.charAt(0) == '-') {
      return parse(numeral.substring(1)).negate();
    }
    int half = numeral.length() / 2;
    BigInteger high = parse(numeral.substring(0, half));
    return high.multiply(BigInteger.TEN.pow(numeral.length() - half))
        .add(parse(numeral.substring(half)));
  }

  /** Gives {@code result}, unless it is too large. */
  static BigInteger withinLimit(BigInteger result) {
    requireBits(result.bitLength());
    return result;
  }

  /** Refuses a result that would have at least so many bits. */
  static void requireBits(double bits) {
    if (bits > MAX_BITS) {
      throw new Fault(
          Fault.Kind.INTEGER_LIMIT,
          "the result is larger than the limit of "
              + Diagnostic.count(MAX_BITS, "bit")
              + " for an integer");
    }
  }
}

package secd.number;

import static secd.number.Ratio.denominatorOf;
import static secd.number.Ratio.numeratorOf;

import com.fasterxml.jackson.core.io.NumberOutput;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads and writes numbers as Scheme does: {@code 42}, {@code -7/2}, {@code 1.5e-7}. */
public final class NumberText {
  private static final int DECIMAL = 10;

  // A float is written without an exponent from 0.001 up to 7 digits, and beyond that if it then
  // needs at most 3 zeros. These are Guile's rules.
  private static final int LOWEST_PLAIN_EXPONENT = -3;
  private static final int HIGHEST_PLAIN_EXPONENT = 6;
  private static final int MOST_PLAIN_ZEROS = 3;

  private NumberText() {}

  /** The text of {@code number}. A float is always decimal, with the fewest digits that give it. */
  public static String write(Number number, int radix) {
    if (number instanceof Double x) {
      return writeFloat(x);
    }
    String top = numeratorOf(number).toString(radix);
    return number instanceof Ratio ? top + "/" + denominatorOf(number).toString(radix) : top;
  }

  public static String write(Number number) {
    return write(number, DECIMAL);
  }

  private static String writeFloat(double x) {
    if (!Double.isFinite(x)) {
      return Double.isNaN(x) ? "+nan.0" : x > 0 ? "+inf.0" : "-inf.0";
    }
    String sign = x < 0 || 1 / x < 0 ? "-" : "";
    if (x == 0) {
      return sign + "0.0";
    }
    BigDecimal size = new BigDecimal(NumberOutput.toString(Math.abs(x), true)).stripTrailingZeros();
    String digits = size.unscaledValue().toString();
    int zeros = -size.scale();
    int exponent = digits.length() - 1 + zeros;
    if (exponent >= LOWEST_PLAIN_EXPONENT
        && (exponent <= HIGHEST_PLAIN_EXPONENT || zeros <= MOST_PLAIN_ZEROS)) {
      return sign + size.toPlainString() + (zeros >= 0 ? ".0" : "");
    }
    String fraction = digits.length() == 1 ? "0" : digits.substring(1);
    return sign + digits.charAt(0) + "." + fraction + "e" + exponent;
  }

  /** The number that {@code text} spells, or null. A prefix such as #x overrides the radix. */
  public static @Nullable Number read(String text, int radix) {
    String rest = text.toLowerCase(Locale.ROOT);
    int base = radix;
    char exactness = ' ';
    for (int prefixes = 0; prefixes < 2 && rest.length() > 2 && rest.charAt(0) == '#'; prefixes++) {
      switch (rest.charAt(1)) {
        case 'b' -> base = 2;
        case 'o' -> base = 8;
        case 'd' -> base = DECIMAL;
        case 'x' -> base = 16;
        case 'e', 'i' -> exactness = rest.charAt(1);
        default -> {
          return null;
        }
      }
      rest = rest.substring(2);
    }
    Number number = readExact(rest, base);
    if (number == null) {
      return base == DECIMAL ? readDecimal(rest, exactness == 'e') : null;
    }
    return exactness == 'i' ? Double.valueOf(number.doubleValue()) : number;
  }

  public static @Nullable Number read(String text) {
    return !text.isEmpty() && "#+-.0123456789".indexOf(text.charAt(0)) >= 0
        ? read(text, DECIMAL)
        : null;
  }

  private static @Nullable Number readExact(String text, int radix) {
    int slash = text.indexOf('/');
    String top = slash < 0 ? text : text.substring(0, slash);
    String bottom = slash < 0 ? "1" : text.substring(slash + 1);
    if (!areDigits(unsigned(top), radix) || !areDigits(bottom, radix)) {
      return null;
    }
    BigInteger denominator = integer(bottom, radix);
    return denominator.signum() == 0 ? null : Ratio.of(integer(top, radix), denominator);
  }

  private static BigInteger integer(String digits, int radix) {
    Numerals.requireBits((digits.length() - 2) * Math.log(radix) / Math.log(2));
    return radix == DECIMAL ? Numerals.parse(digits) : new BigInteger(digits, radix);
  }

  private static @Nullable Number readDecimal(String text, boolean isExact) {
    String size = unsigned(text);
    if (size.length() < text.length() && (size.equals("inf.0") || size.equals("nan.0"))) {
      double infinity = text.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
      return isExact ? null : Double.valueOf(size.equals("inf.0") ? infinity : Double.NaN);
    }
    int e = size.indexOf('e');
    String exponent = e < 0 ? "0" : size.substring(e + 1);
    String mantissa = e < 0 ? size : size.substring(0, e);
    int point = mantissa.indexOf('.');
    String fraction = point < 0 ? "" : mantissa.substring(point + 1);
    String digits = (point < 0 ? mantissa : mantissa.substring(0, point)) + fraction;
    if (!areDigits(digits, DECIMAL) || !areDigits(unsigned(exponent), DECIMAL)) {
      return null;
    } else if (!isExact) {
      return Double.parseDouble(text);
    }
    BigInteger power = integer(exponent, DECIMAL).subtract(BigInteger.valueOf(fraction.length()));
    Number scale = Arithmetic.power(BigInteger.TEN, power.abs());
    BigInteger value = integer(text.startsWith("-") ? "-" + digits : digits, DECIMAL);
    return power.signum() < 0 ? Arithmetic.divide(value, scale) : Arithmetic.multiply(value, scale);
  }

  private static String unsigned(String text) {
    return text.startsWith("-") || text.startsWith("+") ? text.substring(1) : text;
  }

  private static boolean areDigits(String text, int radix) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) > 'z' || Character.digit(text.charAt(i), radix) < 0) {
        return false;
      }
    }
    return !text.isEmpty();
  }
}

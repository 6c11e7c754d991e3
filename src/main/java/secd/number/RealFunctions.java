package secd.number;

import java.math.BigInteger;
import java.util.function.DoubleUnaryOperator;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;

/** The functions that some real numbers have no real value of. There they fault. */
public final class RealFunctions {
  private RealFunctions() {}

  public static Number divide(Number a, Number b) {
    if (b.equals(BigInteger.ZERO)) {
      throw Fault.atRunTime("/ cannot divide " + show(a) + " by zero");
    }
    return Arithmetic.divide(a, b);
  }

  public static Number sqrt(Number a) {
    return Arithmetic.sqrt(notNegative("sqrt", a));
  }

  public static Number log(Number a) {
    if (a.equals(BigInteger.ZERO)) {
      throw Fault.atRunTime("log needs a number that is not 0");
    }
    return Arithmetic.log(notNegative("log", a));
  }

  public static Number expt(Number base, Number exponent) {
    if (exponent instanceof BigInteger n) {
      return Arithmetic.power(n.signum() < 0 ? divide(BigInteger.ONE, base) : base, n.abs());
    } else if (Arithmetic.isInteger(exponent)) {
      return expt(base.doubleValue(), Arithmetic.exact(exponent)).doubleValue();
    }
    return Math.pow(notNegative("expt", base).doubleValue(), exponent.doubleValue());
  }

  /** A function on floats that has the exact {@code value} at the exact {@code point}. */
  public static Number exactAt(int point, int value, DoubleUnaryOperator function, Number a) {
    if (a.equals(BigInteger.valueOf(point))) {
      return BigInteger.valueOf(value);
    }
    return function.applyAsDouble(a.doubleValue());
  }

  private static Number notNegative(String function, Number a) {
    if (a instanceof Double x ? x < 0 : Ratio.numeratorOf(a).signum() < 0) {
      throw Fault.atRunTime(
          function + " of " + show(a) + " is no real number", "there are no complex numbers");
    }
    return a;
  }

  private static String show(Number a) {
    return Diagnostic.cut(NumberText.write(a));
  }
}

package secd.web.wasm;

import org.teavm.jso.JSBody;

/** The methods on floats that TeaVM's own class library rounds otherwise than Java does. */
public final class BrowserNumbers {
  /** From here up every float is an integer. */
  private static final double ALL_INTEGERS = 0x1p52;

  private BrowserNumbers() {}

  @JSBody(params = "text", script = "return Number(text);")
  private static native double read(String text);

  /** {@link Double#parseDouble}, for a text that is known to be a decimal number. */
  public static double parseDouble(String text) {
    return read(text);
  }

  /** {@link Math#rint}. The addition itself rounds a half to the even integer. */
  public static double rint(double x) {
    double size = Math.abs(x);
    return size < ALL_INTEGERS ? Math.copySign(size + ALL_INTEGERS - ALL_INTEGERS, x) : x;
  }
}

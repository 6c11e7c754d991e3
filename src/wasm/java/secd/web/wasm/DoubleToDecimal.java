package secd.web.wasm;

import org.teavm.jso.JSBody;

/**
 * Stands in for Jackson's class, which needs a constructor of String that TeaVM lacks. A browser
 * also writes a float with the fewest digits that give it back.
 */
public final class DoubleToDecimal {
  private DoubleToDecimal() {}

  @JSBody(params = "value", script = "return String(value);")
  public static native String toString(double value);
}

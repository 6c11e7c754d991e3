package secd.web.wasm;

import org.teavm.jso.JSBody;

/** The browser's own operations on text. */
public final class BrowserText {
  private BrowserText() {}

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  public static native String normalize(String text, String form);
}

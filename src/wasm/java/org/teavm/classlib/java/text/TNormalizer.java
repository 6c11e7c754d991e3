package org.teavm.classlib.java.text;

import org.teavm.jso.JSBody;

/** Stands in for {@code java.text.Normalizer}, which TeaVM lacks, with the browser's own. */
public final class TNormalizer {
  private TNormalizer() {}

  /** The one form that secd asks for. */
  public enum Form {
    NFC
  }

  public static String normalize(CharSequence text, Form form) {
    return normalize(text.toString(), form.name());
  }

  @JSBody(
      params = {"text", "form"},
      script = "return text.normalize(form);")
  private static native String normalize(String text, String form);
}

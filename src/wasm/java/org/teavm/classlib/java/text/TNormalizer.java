package org.teavm.classlib.java.text;

import secd.web.wasm.BrowserText;

/** Stands in for {@code java.text.Normalizer}, which TeaVM lacks, with the browser's own. */
public final class TNormalizer {
  private TNormalizer() {}

  /** The one form that secd asks for. */
  public enum Form {
    NFC
  }

  public static String normalize(CharSequence text, Form form) {
    return BrowserText.normalize(text.toString(), form.name());
  }
}

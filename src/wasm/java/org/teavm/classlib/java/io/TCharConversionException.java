package org.teavm.classlib.java.io;

import java.io.IOException;

/** Stands in for an exception that Jackson throws and TeaVM lacks. */
public final class TCharConversionException extends IOException {
  private static final long serialVersionUID = 1;

  public TCharConversionException(String message) {
    super(message);
  }
}

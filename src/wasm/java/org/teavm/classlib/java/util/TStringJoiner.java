package org.teavm.classlib.java.util;

import java.util.ArrayList;
import java.util.List;

/** The part of {@link java.util.StringJoiner} that secd uses. */
public final class TStringJoiner {
  private final CharSequence delimiter;
  private final CharSequence prefix;
  private final CharSequence suffix;
  private final List<String> items = new ArrayList<>();

  public TStringJoiner(CharSequence delimiter) {
    this(delimiter, "", "");
  }

  public TStringJoiner(CharSequence delimiter, CharSequence prefix, CharSequence suffix) {
    this.delimiter = delimiter;
    this.prefix = prefix;
    this.suffix = suffix;
  }

  public TStringJoiner add(CharSequence item) {
    items.add(item.toString());
    return this;
  }

  @Override
  public String toString() {
    return prefix + String.join(delimiter, items) + suffix;
  }
}

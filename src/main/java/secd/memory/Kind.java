package secd.memory;

import java.util.Locale;

/** What a cell with the tag {@link Tag#OBJECT} holds. Only Scheme programs make these. */
public enum Kind {
  CHARACTER,
  /** The value of an expression that has none to give, such as an assignment. */
  UNSPECIFIED,
  /** What a variable holds until its definition has run. No program can get hold of it. */
  UNASSIGNED,
  /** An exact fraction. */
  RATIO,
  /** Its elements are Unicode code points. */
  STRING,
  /** Its elements are addresses, as those of the kinds below are. */
  VECTOR,
  /** Its first element is its type, and the others are its fields. */
  RECORD,
  /** What {@code values} returns, unless that is one value. */
  VALUES;

  /** The name in messages and in JSON. */
  public final String key = name().toLowerCase(Locale.ROOT);

  /** Whether its elements are addresses, which the collector must follow. */
  public boolean holdsCells() {
    return this == VECTOR || this == RECORD || this == VALUES;
  }

  public boolean hasElements() {
    return this == STRING || holdsCells();
  }
}

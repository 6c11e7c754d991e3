package secd.vm;

import java.util.List;
import java.util.Locale;

/** The nine registers, and R, which holds the open choices. */
public enum Register {
  S,
  E,
  C,
  D,
  NIL,
  T,
  F,
  W,
  FF,
  R;

  /** The registers that the collector marks from: all but the free list. */
  public static final List<Register> ROOTS = List.of(NIL, T, F, S, E, C, D, R, W);

  /** The name in JSON. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}

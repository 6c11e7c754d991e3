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

  /** The registers that a trace or the debugger shows; R only while a choice is open. */
  public static final List<Register> SHOWN = List.of(S, E, C, D, R);

  /** The name in JSON. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}

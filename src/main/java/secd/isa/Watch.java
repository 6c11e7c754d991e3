package secd.isa;

import java.util.Locale;

/**
 * Marks an instruction that stands for a test of Scheme's which the machine cannot always answer.
 */
public enum Watch {
  /** The EQ of {@code eq?}. Scheme's is true of one pair or procedure, and EQ of none. */
  IDENTITY,
  /** The same, in a program with promises. Forcing one copies its value, so a copy counts too. */
  IDENTITY_OR_COPY,
  /** The ATOM of {@code pair?}. To the machine, a procedure or a promise is no atom. */
  PAIRHOOD,
  /**
   * The ATOM of a walk such as {@code equal?}, which must stop at a procedure or might never end.
   */
  WALK;

  /** The name in JSON. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}

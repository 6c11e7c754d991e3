package secd.jit;

/**
 * Abandons a run that can no longer be shown to agree with the stepper, so that it starts again.
 */
final class Restart extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** How an attempt runs. Each way assumes less than the one before it. */
  enum Way {
    /** Translated, and leaving out recipes that verified lazy code could not miss. */
    SPECULATING,
    TRANSLATED,
    STEPPER
  }

  /** Every reason to start again, with the way in which the next attempt runs. */
  enum Reason {
    FAULT(Way.TRANSLATED, "it faults, and a message may show a recipe that was left out"),
    WARNING(Way.TRANSLATED, "it warns, and the warning may show a recipe that was left out"),
    RESULT_HOLDS_CODE(Way.TRANSLATED, "its result holds a closure or a recipe"),
    UNVERIFIED_CODE(Way.TRANSLATED, "it runs lazy code that is not as the compiler makes it"),
    PAIR_AS_FUNCTION(Way.TRANSLATED, "it applies a pair that no LDF made"),

    FRAME_CHANGE(Way.STEPPER, "it changes a frame"),
    IRREGULAR_SCHEME(Way.STEPPER, "it runs Scheme code that is not as the compiler makes it"),
    CONTINUATION_KEPT(Way.STEPPER, "it keeps a continuation for a later run"),
    LIFTED_FUNCTION(Way.STEPPER, "the stepper needed the closure of a local function"),
    JAVA_STACK_FULL(Way.STEPPER, "the Java stack was full");

    final Way next;
    final String text;

    Reason(Way next, String text) {
      this.next = next;
      this.text = text;
    }
  }

  final Reason reason;

  Restart(Reason reason) {
    super(null, null, false, false);
    this.reason = reason;
  }
}

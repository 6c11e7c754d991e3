package secd.jit;

/** The code has a form that the translator does not know, and stays on the stepper. */
final class Declined extends RuntimeException {
  private static final long serialVersionUID = 1;

  Declined(String reason) {
    super(reason, null, false, false);
  }
}

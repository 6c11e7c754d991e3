package secd.jit.ir;

/** The code has a form that the translator does not know, and stays on the stepper. */
public final class Bailout extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Bailout(String reason) {
    super(reason, null, false, false);
  }
}

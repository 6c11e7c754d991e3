package secd.jit.ir;

/** The code has a form that the translator does not handle, and stays on the stepper. */
public final class Bailout extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final boolean isForSize;

  public Bailout(String reason) {
    this(reason, false);
  }

  private Bailout(String reason, boolean isForSize) {
    super(reason, null, false, false);
    this.isForSize = isForSize;
  }

  /** The code is too large for the JVM. */
  public static Bailout forSize(String reason) {
    return new Bailout(reason, true);
  }

  public boolean isForSize() {
    return isForSize;
  }
}

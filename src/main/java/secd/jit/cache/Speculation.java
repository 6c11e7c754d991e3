package secd.jit.cache;

/**
 * The assumption that a program neither faults nor looks inside the machine: that it takes no
 * closure apart, and reads no frame without forcing it. Passes may then leave out what only such a
 * program could miss. If the assumption fails after one has, the run starts again without it.
 */
public final class Speculation {
  private boolean isAllowed;
  private boolean isReliedOn;

  /** Abandons a run whose state is no longer the stepper's. */
  public static final class Failed extends RuntimeException {
    private static final long serialVersionUID = 1;

    Failed(String reason) {
      super(reason, null, false, false);
    }
  }

  public Speculation(boolean isAllowed) {
    this.isAllowed = isAllowed;
  }

  public boolean isAllowed() {
    return isAllowed;
  }

  /** Called by a pass that has changed something. */
  public void rely() {
    isReliedOn = true;
  }

  public boolean isReliedOn() {
    return isReliedOn;
  }

  /** Ends the speculation, and the run too if it has relied on it. */
  public void fail(String reason) {
    isAllowed = false;
    if (isReliedOn) {
      throw new Failed(reason);
    }
  }
}

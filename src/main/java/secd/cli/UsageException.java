package secd.cli;

/** The command line is wrong in a way that its parser cannot see. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }

  /** Refuses the command line unless {@code holds}. */
  static void unless(boolean holds, String message) {
    if (!holds) {
      throw new UsageException(message);
    }
  }
}

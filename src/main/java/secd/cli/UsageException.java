package secd.cli;

/** The command line is wrong in a way that its parser cannot see. */
final class UsageException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageException(String message) {
    super(message);
  }
}

package secd.cli;

/** A command has reported failures on its standard output, and is to exit with status 1. */
final class ChecksFailed extends RuntimeException {
  private static final long serialVersionUID = 1;

  ChecksFailed() {
    super(null, null, false, false);
  }
}

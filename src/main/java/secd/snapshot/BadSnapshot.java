package secd.snapshot;

/** Why a snapshot is refused. */
final class BadSnapshot extends RuntimeException {
  private static final long serialVersionUID = 1;

  BadSnapshot(String reason) {
    super(reason, null, false, false);
  }
}

package secd.web;

/** A request that the server will not answer, with the HTTP status that says why. */
final class HttpError extends RuntimeException {
  private static final long serialVersionUID = 1;

  final int status;

  HttpError(int status, String message) {
    super(message, null, false, false);
    this.status = status;
  }
}

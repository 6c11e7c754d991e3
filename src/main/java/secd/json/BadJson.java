package secd.json;

/** Well-formed JSON does not hold what it should. The message says why. */
public final class BadJson extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadJson(String reason) {
    super(reason, null, false, false);
  }
}

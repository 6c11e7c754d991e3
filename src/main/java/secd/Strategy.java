package secd;

/** When LispKit source computes an argument, a bound value or a half of a pair. */
public enum Strategy {
  /** At once, as in the book. */
  VALUE,
  /** At its first use. The value is kept for later uses. */
  NEED,
  /** At each use. */
  NAME;

  secd.isa.Strategy internal() {
    return secd.isa.Strategy.valueOf(name());
  }
}

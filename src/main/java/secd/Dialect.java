package secd;

/** The two LispKit systems. */
public enum Dialect {
  /** The strict language of Henderson's book of 1980. */
  BOOK,
  /** The lazy language of the Oxford manual of 1983. */
  OXFORD;

  secd.isa.Dialect internal() {
    return secd.isa.Dialect.valueOf(name());
  }
}

package secd.check;

/** What a course teaches, in its order. A program on a topic may use those before it. */
public enum Topic {
  ARITHMETIC,
  LISTS,
  IF,
  CALLS,
  CLOSURES,
  LETREC
}

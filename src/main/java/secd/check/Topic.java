package secd.check;

import java.util.Locale;

/** What a course teaches, in its order. A program on a topic may use the topics before it. */
public enum Topic {
  ARITHMETIC(0),
  LISTS(1),
  IF(2),
  CALLS(3),
  CLOSURES(4),
  LETREC(5);

  /** Never change this or an offset: links that have been handed out depend on them. */
  private static final int SEEDS_PER_NUMBER = 6;

  private final int offset;

  Topic(int offset) {
    this.offset = offset;
  }

  /** The dice for one of this topic's problems. They do not depend on which other topics exist. */
  public Dice diceFor(long number) {
    return new Dice(number * SEEDS_PER_NUMBER + offset);
  }

  /** The name in a heading, where a keyword keeps its capitals. */
  public String title() {
    return this == IF || this == LETREC ? name() : toString();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

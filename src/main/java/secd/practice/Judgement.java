package secd.practice;

import java.util.List;
import java.util.Locale;
import secd.diagnostic.Diagnostic;

/** What an {@link Exercise} makes of an answer. Only a right one has no mistakes. */
public record Judgement(Grade grade, List<Mistake> mistakes) {
  static final Judgement RIGHT = new Judgement(Grade.RIGHT, List.of());

  /** How good an answer is. */
  public enum Grade {
    RIGHT,
    /** Code that is not the compiler's, but computes the same. */
    SAME_VALUE,
    /** Code that is not the compiler's, and whose effect cannot be compared. */
    UNDECIDED,
    WRONG,
    /** Text that cannot be read, which does not count as a wrong answer. */
    UNREADABLE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * One thing that is wrong.
   *
   * @param part the register, the field or the number of the cell that it is about
   * @param what the message, with its place in the text of the field, and lines that explain it
   * @param path for a cell that survives, the cells on the way to it from a root
   */
  public record Mistake(String part, Diagnostic what, List<Integer> path) {}

  static Judgement of(Grade grade, String part, Diagnostic what) {
    return new Judgement(grade, List.of(new Mistake(part, what, List.of())));
  }
}

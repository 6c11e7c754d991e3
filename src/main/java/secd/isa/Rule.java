package secd.isa;

import secd.rules.CourseRule;

/**
 * A transition. Each side is S, E, C and D (and R, for a choice) as S-expressions whose lower-case
 * atoms are variables. Ω is the placeholder that DUM leaves, and {@code {c;e}} is a recipe.
 *
 * @param after empty if the machine stops
 * @param condition what the sides leave unsaid; it may be empty
 */
public record Rule(String before, String after, String condition) {
  /** A state in which an instruction's general rule does not apply. */
  public enum Case {
    /** The last AP of a program that is no function and has no arguments. */
    FINAL_AP,
    TAIL_AP,
    TAIL_RAP,
    /** AP0 of a value that is not a recipe. */
    FORCE_VALUE,
    /** AP0 of a recipe that has been computed, and has given another recipe. */
    FORCE_AGAIN,
    /** C is empty, in a notation that needs no STOP. */
    END_OF_CODE,
    /** The Oxford machine's STOP on a pair. */
    STOP_CALLS,
    /** The last STOP of a lazy program. */
    STOP_FORCES
  }

  /** A course's rule, as the course wrote it. Its condition is its clauses. */
  public static Rule of(CourseRule rule) {
    return new Rule(rule.before(), rule.after(), rule.condition());
  }

  /** The rule on one line. */
  @Override
  public String toString() {
    String comma = condition.startsWith("(") ? " " : ", ";
    return before
        + " -> "
        + after
        + (after.isEmpty() || condition.isEmpty() ? "" : comma)
        + condition;
  }
}

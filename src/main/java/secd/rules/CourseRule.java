package secd.rules;

import java.util.HashSet;
import java.util.List;

/**
 * One {@code (RULE s e c d -> s e c d clause ...)} of a notation file.
 *
 * @param instruction the mnemonic of the instruction that it is a rule of
 * @param operands how many items follow the instruction in its pattern, before any quoted name of
 *     an instruction
 * @param patterns for S, E, C and D
 * @param templates for S, E, C and D
 * @param variables their names, by slot
 */
public record CourseRule(
    String instruction,
    int operands,
    List<Part> patterns,
    List<Part> templates,
    List<Clause> clauses,
    List<String> variables) {
  /** The names of the registers, in the order of the patterns and of the templates. */
  public static final List<String> REGISTERS = List.of("S", "E", "C", "D");

  public static final int S = 0;
  public static final int E = 1;
  public static final int C = 2;
  public static final int D = 3;

  /** A pattern or a template, and its text as the course wrote it. */
  public record Part(Term term, String text) {}

  /**
   * A clause, and its text as the course wrote it.
   *
   * @param terms what follows its keyword
   */
  public record Clause(Kind kind, List<Term> terms, String text) {
    /** Its keyword. */
    public enum Kind {
      WHERE,
      WHEN,
      SET_CAR,
      SET_CDR
    }

    boolean isChange() {
      return kind == Kind.SET_CAR || kind == Kind.SET_CDR;
    }
  }

  /** The text of the four patterns. */
  public String before() {
    return String.join(" ", patterns.stream().map(Part::text).toList());
  }

  /** The text of the four templates. */
  public String after() {
    return String.join(" ", templates.stream().map(Part::text).toList());
  }

  /** The text of the clauses. */
  public String condition() {
    return String.join(" ", clauses.stream().map(Clause::text).toList());
  }

  /** Whether D after it can be another list than D before it. */
  public boolean changesDump() {
    return !(patterns.get(D).term() instanceof Term.Variable dump
        && dump.equals(templates.get(D).term()));
  }

  /** Whether it changes a pair that is an item of S, or lies within one, as a box does. */
  public boolean changesOperand() {
    var fromStack = new HashSet<Term>();
    for (Term rest = patterns.get(S).term(); rest instanceof Term.Pair pair; rest = pair.cdr()) {
      fromStack.add(pair.car());
    }
    for (Clause clause : clauses) {
      Term first = clause.terms().get(0);
      if (clause.kind() == Clause.Kind.WHERE && clause.terms().get(1).usesAny(fromStack)) {
        fromStack.add(first);
      } else if (clause.isChange() && first.usesAny(fromStack)) {
        return true;
      }
    }
    return false;
  }

  /** The rule on one line, without the word RULE. */
  @Override
  public String toString() {
    return (before() + " -> " + after() + " " + condition()).strip();
  }
}

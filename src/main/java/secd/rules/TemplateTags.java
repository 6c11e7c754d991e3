package secd.rules;

import java.util.ArrayList;
import java.util.List;
import secd.memory.Tag;
import secd.rules.CourseRule.Part;

/**
 * Flags the pairs of a template that have the shape of the book's closure, {@code (c' . e)}, or of
 * its dump entry, {@code (s e c . d)}. Views and backtraces can then name them. AP and RTN do not
 * need the flags.
 */
final class TemplateTags {
  /** What stands for the rest of each register's list: the s of {@code (x . s)}, and so on. */
  private final List<Term> rests = new ArrayList<>();

  private final List<Term> operands = new ArrayList<>();

  TemplateTags(List<Part> patterns) {
    for (Part pattern : patterns) {
      rests.add(pattern.term().end());
    }
    for (Term rest = patterns.get(CourseRule.C).term();
        rest instanceof Term.Pair pair;
        rest = pair.cdr()) {
      operands.add(pair.car());
    }
  }

  /** The template for one register, with its flags. */
  Term tagged(Term template, int register) {
    return tagged(template, register == CourseRule.E, register == CourseRule.D);
  }

  private Term tagged(Term template, boolean isEnvironment, boolean isDump) {
    if (!(template instanceof Term.Pair pair)) {
      return template;
    }
    byte tag = pair.tag();
    if ((isDump || isRestOf(CourseRule.D, pair.end())) && startsWithSavedState(pair)) {
      tag = Tag.CALL;
    } else if (!isEnvironment
        && operands.contains(pair.car())
        && isRestOf(CourseRule.E, pair.cdr())) {
      tag = Tag.CLOSURE;
    }
    return new Term.Pair(
        tagged(pair.car(), false, false), tagged(pair.cdr(), isEnvironment, isDump), tag);
  }

  /** Whether the second and third items of {@code list} are an environment and code. */
  private boolean startsWithSavedState(Term.Pair list) {
    return list.cdr() instanceof Term.Pair second
        && isRestOf(CourseRule.E, second.car())
        && second.cdr() instanceof Term.Pair third
        && isRestOf(CourseRule.C, third.car().end());
  }

  private boolean isRestOf(int register, Term term) {
    return term.equals(rests.get(register));
  }
}

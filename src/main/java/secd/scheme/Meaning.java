package secd.scheme;

import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.SourceForm;

/** What an identifier stands for. */
sealed interface Meaning permits Variable, Keyword, Macro, Meaning.Operator, Meaning.CourseForm {
  /**
   * An instruction, which a call compiles to.
   *
   * @param procedure its value where it is not called; null for one that only the library names
   */
  record Operator(Instruction instruction, @Nullable Variable procedure) implements Meaning {}

  /** A FORM of the notation. */
  record CourseForm(SourceForm form) implements Meaning {}

  /** The variable that gives this meaning's value; null for syntax. */
  default @Nullable Variable asValue() {
    if (this instanceof Operator operator) {
      return operator.procedure();
    }
    return this instanceof Macro macro
        ? macro.procedure()
        : this instanceof Variable variable ? variable : null;
  }
}

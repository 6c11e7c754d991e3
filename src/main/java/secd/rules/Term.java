package secd.rules;

import java.util.List;
import java.util.Set;

/** A pattern, a template or an expression of a rule. */
public sealed interface Term {
  /** What follows the last dot of a list, as s does in {@code (x . s)}; else the term itself. */
  default Term end() {
    return this instanceof Pair pair ? pair.cdr().end() : this;
  }

  /** Whether this expression uses one of these variables. */
  default boolean usesAny(Set<Term> variables) {
    return this instanceof Call call
        ? call.operands().stream().anyMatch(operand -> operand.usesAny(variables))
        : this instanceof Variable && variables.contains(this);
  }

  /** The pattern {@code _}. */
  record Wildcard() implements Term {}

  /** {@code slot} is its number among the variables of the rule. */
  record Variable(int slot) implements Term {}

  /** A number or a symbol. */
  record Constant(Value value) implements Term {}

  /** The pattern {@code 'RTN}, which matches any name of that instruction. */
  record AnyNameOf(String mnemonic) implements Term {}

  /**
   * A pair to match, or to make.
   *
   * @param tag what a template's new cell is flagged as; see {@link TemplateTags}
   */
  record Pair(Term car, Term cdr, byte tag) implements Term {}

  /** An operator of an expression, with its operands. */
  record Call(Operator operator, List<Term> operands) implements Term {}
}

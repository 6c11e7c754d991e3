package secd.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/** Checks the use of a course's FORM in source. */
public final class FormUses {
  private FormUses() {}

  /** {@code parser} parses an operand in the scope of {@code use}. */
  public static Expr parse(
      SourceForm form, Datum.Pair use, Function<Datum, Expr> parser, Findings findings) {
    List<Datum> operands = use.cdr().items();
    if (operands.size() != form.operands().size()) {
      return findings.wrong(use, form.wrongCount(operands.size()), "write " + form.shape());
    }
    var fillings = new ArrayList<Expr>();
    for (SourceForm.Hole hole : form.holes()) {
      Datum operand = operands.get(hole.operand());
      boolean isIndex = hole.use() == SourceForm.Use.INDEX;
      Expr filling =
          hole.use() == SourceForm.Use.DATA || (isIndex && operand instanceof Datum.Pair)
              ? new Expr.Constant(operand, operand.at())
              : parser.apply(operand);
      if (isIndex && filling instanceof Expr.Variable variable) {
        variable.binding().mayBeAssigned = true;
      } else if (isIndex) {
        return findings.wrong(operand, form.needsVariable(hole), "write " + form.shape());
      }
      fillings.add(filling);
    }
    return new Expr.FormUse(form, fillings, use.at());
  }
}

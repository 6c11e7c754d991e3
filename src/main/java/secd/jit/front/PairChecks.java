package secd.jit.front;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import secd.jit.ir.Body;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.ir.Statement.Check;

/**
 * Drops the check of a CAR or a CDR whose operand has passed one already on this path. A pair never
 * stops being one. In Scheme, whatever is no atom is a pair too; in LispKit it could be a recipe.
 */
public record PairChecks(boolean isScheme) {
  public Body apply(Body body) {
    return body.with(dropChecks(body.block(), new BitSet()));
  }

  private List<Statement> dropChecks(List<Statement> block, BitSet pairs) {
    var kept = new ArrayList<Statement>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Branch branch) {
        var otherwise = (BitSet) pairs.clone();
        if (isScheme
            && branch.test() == Statement.Test.ATOM
            && branch.operands().get(0) instanceof Local tested) {
          otherwise.set(tested.number());
        }
        kept.add(
            branch.with(
                dropChecks(branch.yes(), (BitSet) pairs.clone()),
                dropChecks(branch.no(), otherwise)));
      } else if (statement instanceof Statement.Checked checked
          && (checked.check() == Check.CAR || checked.check() == Check.CDR)
          && checked.value() instanceof Local pair) {
        kept.add(
            pairs.get(pair.number())
                ? new Statement.Half(checked.result(), checked.check() == Check.CAR, pair)
                : checked);
        pairs.set(pair.number());
      } else {
        kept.add(statement);
      }
    }
    return kept;
  }
}

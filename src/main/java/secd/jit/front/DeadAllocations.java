package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import secd.jit.ir.Body;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Drops the closures and pairs that nothing uses. Inlining leaves these, where it has called a
 * closure or taken a pair apart without looking at the cell.
 */
public final class DeadAllocations {
  private final BitSet used = new BitSet();
  private final Set<Operand> usedFrames = Collections.newSetFromMap(new IdentityHashMap<>());

  private DeadAllocations() {}

  public static Body apply(Body body) {
    return body.with(new DeadAllocations().keepUsed(body.block()));
  }

  /** Goes backwards, so that each use is seen before its definition. */
  private List<Statement> keepUsed(List<Statement> block) {
    var kept = new ArrayDeque<Statement>();
    for (int i = block.size() - 1; i >= 0; i--) {
      Statement statement = block.get(i);
      if (statement instanceof Statement.Branch branch) {
        statement = branch.with(keepUsed(branch.yes()), keepUsed(branch.no()));
      }
      boolean allocates =
          statement instanceof Statement.MakeClosure || statement instanceof Statement.MakeCons;
      if (!allocates || used.get(requireNonNull(statement.result()).number())) {
        statement.operands().forEach(this::use);
        kept.push(statement);
      }
    }
    return List.copyOf(kept);
  }

  private void use(Operand operand) {
    Operand rest = operand;
    while (rest instanceof Operand.Frame frame && usedFrames.add(frame)) {
      frame.items().forEach(this::use);
      rest = frame.outer();
    }
    if (rest instanceof Local local) {
      used.set(local.number());
    }
  }
}

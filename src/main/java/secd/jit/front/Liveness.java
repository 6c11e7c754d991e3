package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import secd.jit.ir.Body;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Finds the locals that are still needed after each statement, which are the collector's roots. It
 * assumes that no operand is a frame, which {@link AllocationLowering} establishes.
 */
public final class Liveness {
  private final IdentityHashMap<Statement, BitSet> liveAfter = new IdentityHashMap<>();

  private Liveness() {}

  public static Liveness of(Body body) {
    var liveness = new Liveness();
    liveness.analyse(body.block());
    return liveness;
  }

  /** The numbers of the locals that later statements of the same block use. */
  public BitSet after(Statement statement) {
    return (BitSet) requireNonNull(liveAfter.get(statement)).clone();
  }

  /** Goes through a block backwards, and gives the locals that it takes from outside. */
  private BitSet analyse(List<Statement> block) {
    var live = new BitSet();
    for (int i = block.size() - 1; i >= 0; i--) {
      Statement statement = block.get(i);
      kill(statement, live);
      liveAfter.put(statement, (BitSet) live.clone());
      if (statement instanceof Statement.Branch branch) {
        live.or(analyse(branch.yes()));
        live.or(analyse(branch.no()));
      } else if (statement instanceof Statement.Outlined outlined) {
        analyse(outlined.block());
      }
      use(statement, live);
    }
    return live;
  }

  static void kill(Statement statement, BitSet live) {
    for (Local result : statement.results()) {
      live.clear(result.number());
    }
  }

  /** Adds the locals among a statement's operands. */
  public static void use(Statement statement, BitSet live) {
    for (Operand operand : statement.operands()) {
      if (operand instanceof Local local) {
        live.set(local.number());
      }
    }
  }
}

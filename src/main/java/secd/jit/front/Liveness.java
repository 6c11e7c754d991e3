package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Finds the locals that are needed after each statement, which the collector must be shown. On the
 * same backward pass it splits long blocks, since HotSpot compiles no method over 8,000 bytes.
 */
public final class Liveness {
  /** A branch holds two blocks of about this many bytes, and must stay under the limit itself. */
  private static final int BYTES_A_BLOCK = 3000;

  private static final int BYTES_A_STATEMENT = 50;
  private static final int BYTES_A_LOCAL = 14;

  private final List<Local> locals;
  private final IdentityHashMap<Statement, BitSet> liveAfter = new IdentityHashMap<>();

  /** A block after splitting, the locals that it takes from outside, and a bound on its size. */
  private record Summary(List<Statement> block, BitSet used, int bytes) {}

  public Liveness(List<Local> locals) {
    this.locals = locals;
  }

  /** Analyses a unit's block, and gives it with its long parts outlined. */
  public List<Statement> analyse(List<Statement> block) {
    return summarize(block, 0).block();
  }

  /** The locals that later statements of the same block use. */
  public BitSet after(Statement statement) {
    return (BitSet) requireNonNull(liveAfter.get(statement)).clone();
  }

  public List<Operand> operands(BitSet numbers) {
    var operands = new ArrayList<Operand>();
    for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
      operands.add(locals.get(i));
    }
    return operands;
  }

  public static BitSet localsIn(List<Operand> operands) {
    var numbers = new BitSet();
    for (Operand operand : operands) {
      if (operand instanceof Local local) {
        numbers.set(local.number());
      }
    }
    return numbers;
  }

  /** {@code waiting} is how many locals the enclosing blocks need after this one. */
  private Summary summarize(List<Statement> block, int waiting) {
    var done = new ArrayDeque<Statement>();
    var live = new BitSet();
    int bytes = 0;
    for (int i = block.size() - 1; i >= 0; i--) {
      Statement statement = block.get(i);
      var usedInside = new BitSet();
      int size = bytesOf(statement, waiting + live.cardinality());
      if (statement instanceof Statement.Branch branch) {
        Summary yes = summarize(branch.yes(), waiting + live.cardinality());
        Summary no = summarize(branch.no(), waiting + live.cardinality());
        statement = branch.with(yes.block(), no.block());
        usedInside.or(yes.used());
        usedInside.or(no.used());
        size += yes.bytes() + no.bytes();
      }
      for (Local result : statement.results()) {
        live.clear(result.number());
      }
      liveAfter.put(statement, (BitSet) live.clone());
      live.or(usedInside);
      live.or(localsIn(statement.operands()));
      done.push(statement);
      bytes += size;
      if (bytes > BYTES_A_BLOCK) {
        var outlined = new Statement.Outlined(operands(live), List.copyOf(done));
        done.clear();
        done.push(outlined);
        bytes = BYTES_A_STATEMENT + BYTES_A_LOCAL * (waiting + live.cardinality());
      }
    }
    return new Summary(List.copyOf(done), live, bytes);
  }

  /** About how long a statement's own bytecode is, if a frame there holds {@code held} locals. */
  private static int bytesOf(Statement statement, int held) {
    if (statement instanceof Statement.Branch) {
      return BYTES_A_STATEMENT;
    } else if (statement instanceof Statement.Walk walk) {
      return BYTES_A_LOCAL + 6 * walk.path().length();
    } else if (statement instanceof Statement.Checked || statement instanceof Statement.Yield) {
      return BYTES_A_STATEMENT / 2;
    }
    // Each cell of an allocation is written twice: for a run, and for scattered cells.
    int parts = statement instanceof Statement.Allocate allocate ? 1 + allocate.cells() : 2;
    return BYTES_A_STATEMENT * parts + BYTES_A_LOCAL * (held + 2 * statement.operands().size());
  }
}

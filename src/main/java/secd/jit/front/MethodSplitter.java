package secd.jit.front;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.List;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Statement;

/**
 * Moves the rest of a long block to a method of its own, since HotSpot compiles none over 8,000
 * bytes. It assumes that no operand is a frame, which {@link AllocationLowering} establishes.
 */
public final class MethodSplitter {
  /** A branch holds two blocks of about this many bytes, and must stay under the limit itself. */
  private static final int BYTES_A_BLOCK = 3000;

  private static final int BYTES_A_STATEMENT = 65;
  private static final int BYTES_A_LOCAL = 17;

  /** The JVM passes 255 words, and a value takes two. */
  private static final int MOST_PARAMETERS = 120;

  /** HotSpot compiles no method of this many bytes. */
  public static final int HOTSPOT_LIMIT = 8000;

  private final Locals locals;
  private final int mostBytes;

  /** A block after splitting, the locals that it takes from outside, and a bound on its size. */
  private record Summary(List<Statement> block, BitSet used, int bytes) {}

  private MethodSplitter(Locals locals, int mostBytes) {
    this.mostBytes = mostBytes;
    this.locals = locals;
  }

  /** The estimate of a body's size can be twice the truth. */
  public static boolean mayFit(Body body) {
    var whole = new MethodSplitter(body.locals(), Integer.MAX_VALUE);
    return whole.split(body.block(), 0).bytes() < 2 * HOTSPOT_LIMIT;
  }

  public static Body apply(Body body) {
    return body.with(
        new MethodSplitter(body.locals(), BYTES_A_BLOCK).split(body.block(), 0).block());
  }

  /** {@code waiting} is how many locals the enclosing blocks need after this one. */
  private Summary split(List<Statement> block, int waiting) {
    var done = new ArrayDeque<Statement>();
    var live = new BitSet();
    int bytes = 0;
    for (int i = block.size() - 1; i >= 0; i--) {
      Statement statement = block.get(i);
      int held = waiting + live.cardinality();
      bytes += bytesOf(statement, held);
      Liveness.kill(statement, live);
      if (statement instanceof Statement.Branch branch) {
        Summary yes = split(branch.yes(), held);
        Summary no = split(branch.no(), held);
        statement = branch.with(yes.block(), no.block());
        live.or(yes.used());
        live.or(no.used());
        bytes += yes.bytes() + no.bytes();
      }
      Liveness.use(statement, live);
      done.push(statement);
      if (bytes > mostBytes) {
        if (live.cardinality() > MOST_PARAMETERS) {
          throw Bailout.forSize("too many values at once");
        }
        var outlined = new Statement.Outlined(locals.withNumbers(live), List.copyOf(done));
        done.clear();
        done.push(outlined);
        bytes = BYTES_A_STATEMENT + BYTES_A_LOCAL * (waiting + live.cardinality());
      }
    }
    return new Summary(List.copyOf(done), live, bytes);
  }

  /** About how long a statement's own bytecode is, if a frame there holds {@code held} locals. */
  private static int bytesOf(Statement statement, int held) {
    if (statement instanceof Statement.Branch branch) {
      return BYTES_A_STATEMENT * (branch.test() == Statement.Test.TRUE ? 3 : 1);
    } else if (statement instanceof Statement.Item item) {
      return 2 * BYTES_A_LOCAL + 18 * item.slot();
    } else if (statement instanceof Statement.Slot slot) {
      return 2 * BYTES_A_LOCAL + 18 * slot.slot();
    } else if (statement instanceof Statement.Unary && !(statement instanceof Statement.Force)) {
      return BYTES_A_STATEMENT / 2;
    }
    // Each cell of an allocation is written twice: for a run, and for scattered cells.
    int parts = statement instanceof Statement.Allocate allocate ? 1 + allocate.cells() : 2;
    return BYTES_A_STATEMENT * parts + BYTES_A_LOCAL * (held + 2 * statement.operands().size());
  }
}

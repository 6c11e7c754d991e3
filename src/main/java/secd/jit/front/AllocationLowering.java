package secd.jit.front;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;
import secd.memory.Cells;
import secd.memory.Tag;

/**
 * Turns closures, recipes and the frames that they capture into plain conses. Conses that follow
 * one another are joined in one statement, and so share one check for room.
 *
 * <p>A frame is built where a path first captures it, and never twice on one path. Two copies would
 * show: a cyclic result that holds them prints with other labels.
 */
public final class AllocationLowering implements Statement.Renaming {
  /** Few enough for a statement's bytecode to stay short. */
  private static final int MOST_CELLS_AT_ONCE = 32;

  private final CodeCache cache;
  private BlockBuilder out;
  private Place place = Place.NOWHERE;

  /** The frames that have been built in cells on the way to this statement, and their cells. */
  private final IdentityHashMap<Operand, Operand> built = new IdentityHashMap<>();

  /** The same frames, latest first, so that those of a branch can be forgotten at its end. */
  private final Deque<Operand> buildOrder = new ArrayDeque<>();

  private AllocationLowering(CodeCache cache, Locals locals) {
    this.cache = cache;
    this.out = new BlockBuilder(locals);
  }

  public static Body apply(Body body, CodeCache cache) {
    return body.with(new AllocationLowering(cache, body.locals()).lower(body.block()));
  }

  private List<Statement> lower(List<Statement> block) {
    BlockBuilder outer = out;
    int builtBefore = buildOrder.size();
    out = new BlockBuilder(outer.locals);
    IdentityHashMap<Operand, Integer> lastCaptures = null;
    for (int i = 0; i < block.size(); i++) {
      place = placeOf(block.get(i));
      Statement lowered = block.get(i).map(this);
      if (lowered instanceof Statement.MakeClosure closure) {
        lowered = capture(closure.result(), closure.code(), closure.value());
      } else if (lowered instanceof Statement.MakeRecipe recipe) {
        lowered = capture(recipe.result(), recipe.code(), recipe.value());
      } else if (lowered instanceof Statement.Branch branch) {
        // While speculating, no cycle is ever printed, so a frame may be built twice.
        if (branch.result() != null && !cache.speculates) {
          lastCaptures = lastCaptures == null ? lastCaptures(block) : lastCaptures;
          buildShared(branch, i, lastCaptures);
        }
        lowered = branch.with(lower(branch.yes()), lower(branch.no()));
      }
      out.statements.add(lowered);
    }
    while (buildOrder.size() > builtBefore) {
      built.remove(buildOrder.pop());
    }
    List<Statement> lowered = joinConses(out.statements);
    out = outer;
    return lowered;
  }

  /** For each frame that is not built yet, the index of the last statement that captures it. */
  private IdentityHashMap<Operand, Integer> lastCaptures(List<Statement> block) {
    var last = new IdentityHashMap<Operand, Integer>();
    for (int i = block.size() - 1; i >= 0; i--) {
      for (Operand rest : framesOf(block.get(i))) {
        while (rest instanceof Operand.Frame frame
            && !built.containsKey(frame)
            && last.putIfAbsent(frame, i) == null) {
          rest = frame.outer();
        }
      }
    }
    return last;
  }

  /** Builds the frames that are captured both within the branch at {@code index} and after it. */
  private void buildShared(
      Statement branch, int index, IdentityHashMap<Operand, Integer> lastCaptures) {
    for (Operand rest : framesOf(branch)) {
      while (rest instanceof Operand.Frame frame && lastCaptures.getOrDefault(frame, -1) == index) {
        rest = frame.outer();
      }
      use(rest);
    }
  }

  /** The frames among the operands of a statement, and of those within it. */
  private static List<Operand> framesOf(Statement whole) {
    var frames = new ArrayList<Operand>();
    for (Statement statement : Body.flatten(List.of(whole))) {
      for (Operand operand : statement.operands()) {
        if (operand instanceof Operand.Frame) {
          frames.add(operand);
        }
      }
    }
    return frames;
  }

  /** Where a fault is shown if there is no memory to build a frame for this statement. */
  private static Place placeOf(Statement statement) {
    if (statement instanceof Statement.MakeClosure closure) {
      return closure.place();
    } else if (statement instanceof Statement.MakeRecipe recipe) {
      return recipe.place();
    } else if (statement instanceof Statement.Call call) {
      return call.place();
    }
    return statement instanceof Statement.MakeCons cons ? cons.place() : Place.NOWHERE;
  }

  /** Builds a frame in cells, unless this path has built it already. */
  @Override
  public Operand use(Operand operand) {
    if (!(operand instanceof Operand.Frame frame)) {
      return operand;
    }
    Operand cell = built.get(frame);
    if (cell == null) {
      Operand outer = use(frame.outer());
      cell = out.cons(Tag.CONS, out.list(frame.items(), place), outer, place);
      built.put(frame, cell);
      buildOrder.push(frame);
    }
    return cell;
  }

  /**
   * The closure or recipe points to an entry cell if it can, and else to its code, as on the
   * stepper.
   */
  private Statement capture(Local result, Code code, Operand environment) {
    int entry =
        cache.verifier.accepts(code.address, code.isRecipe) ? cache.entryCell(code) : Cells.NIL;
    byte plain = code.isRecipe ? Tag.RECIPE : Tag.CLOSURE;
    byte translated = code.isRecipe ? Tag.TRANSLATED_RECIPE : Tag.TRANSLATED_CLOSURE;
    return new Statement.MakeCons(
        result,
        entry == Cells.NIL ? plain : translated,
        List.of(new Operand.Constant(entry == Cells.NIL ? code.address : entry), environment),
        place);
  }

  private static List<Statement> joinConses(List<Statement> block) {
    var joined = new ArrayList<Statement>();
    for (Statement statement : block) {
      if (!(statement instanceof Statement.MakeCons cons)) {
        joined.add(statement);
      } else if (!joined.isEmpty()
          && joined.get(joined.size() - 1) instanceof Statement.Allocate last
          && last.cells() + cons.cells() <= MOST_CELLS_AT_ONCE) {
        last.conses().add(cons);
      } else {
        joined.add(new Statement.Allocate(new ArrayList<>(List.of(cons))));
      }
    }
    return joined;
  }
}

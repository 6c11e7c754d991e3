package secd.jit.front;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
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
 * <p>A frame is built where a path first captures it, and never twice on one path: a program can
 * tell a cell from its copy by the labels of a cycle.
 */
public final class AllocationLowering implements Statement.Renaming {
  /** Few enough for a statement's bytecode to stay short. */
  private static final int MOST_CELLS_AT_ONCE = 32;

  private final CodeCache cache;
  private final BlockBuilder out;

  /** The frames that have been built in cells on the way to this block. */
  private final IdentityHashMap<Operand, Operand> built;

  private Place place = Place.NOWHERE;

  private AllocationLowering(
      CodeCache cache, Locals locals, IdentityHashMap<Operand, Operand> built) {
    this.cache = cache;
    this.out = new BlockBuilder(locals);
    this.built = new IdentityHashMap<>(built);
  }

  public static Body apply(Body body, CodeCache cache) {
    return body.with(
        new AllocationLowering(cache, body.locals(), new IdentityHashMap<>()).lower(body.block()));
  }

  private List<Statement> lower(List<Statement> block) {
    for (int i = 0; i < block.size(); i++) {
      Statement statement = block.get(i);
      place = placeOf(statement);
      Statement lowered = statement.map(this);
      if (lowered instanceof Statement.MakeClosure closure) {
        lowered = capture(closure.result(), closure.code(), closure.value());
      } else if (lowered instanceof Statement.MakeRecipe recipe) {
        lowered = capture(recipe.result(), recipe.code(), recipe.value());
      } else if (lowered instanceof Statement.Branch branch) {
        buildShared(branch, block.subList(i + 1, block.size()));
        lowered =
            branch.with(
                new AllocationLowering(cache, out.locals, built).lower(branch.yes()),
                new AllocationLowering(cache, out.locals, built).lower(branch.no()));
      }
      out.statements.add(lowered);
    }
    return joinConses(out.statements);
  }

  /**
   * Builds the frames that are captured both within a branch and after it. Where recipes are left
   * out no cycle is ever shown, and the branch that makes one is seldom taken.
   */
  private void buildShared(Statement.Branch branch, List<Statement> after) {
    List<Operand> within =
        cache.speculates || after.isEmpty() ? List.of() : framesOf(List.of(branch));
    Set<Operand> later = Collections.newSetFromMap(new IdentityHashMap<>());
    later.addAll(within.isEmpty() ? List.of() : framesOf(after));
    for (Operand frame : within) {
      if (later.contains(frame)) {
        use(frame);
      }
    }
  }

  private static List<Operand> framesOf(List<Statement> block) {
    var frames = new ArrayList<Operand>();
    for (Statement statement : Body.flatten(block)) {
      for (Operand operand : statement.operands()) {
        for (Operand rest = operand; rest instanceof Operand.Frame frame; rest = frame.outer()) {
          frames.add(frame);
        }
      }
    }
    return frames;
  }

  /** Where a statement that can take a frame is, should building the frame run out of memory. */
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
    }
    return cell;
  }

  /** Code that is not verified, or can have no entry cell, is captured as the stepper would. */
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

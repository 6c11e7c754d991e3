package secd.jit.front;

import java.util.ArrayList;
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
    for (Statement statement : block) {
      place = placeOf(statement);
      Statement lowered = statement.map(this);
      if (lowered instanceof Statement.MakeClosure closure) {
        lowered = capture(closure.result(), closure.code(), closure.value());
      } else if (lowered instanceof Statement.MakeRecipe recipe) {
        lowered = capture(recipe.result(), recipe.code(), recipe.value());
      } else if (lowered instanceof Statement.Branch branch) {
        lowered =
            branch.with(
                new AllocationLowering(cache, out.locals, built).lower(branch.yes()),
                new AllocationLowering(cache, out.locals, built).lower(branch.no()));
      }
      out.statements.add(lowered);
    }
    return joinConses(out.statements);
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

  /** Code that can have no entry cell is captured as the stepper would. */
  private Statement capture(Local result, Code code, Operand environment) {
    int entry = cache.entryCell(code);
    if (entry == Cells.NIL && code.shape.hasFlatPart) {
      cache.speculation.fail("it has too much hot code");
    }
    byte plain = code.isRecipe ? Tag.RECIPE : Tag.CLOSURE;
    byte closure = code.shape.hasFlatPart ? Tag.FLAT_CLOSURE : Tag.TRANSLATED_CLOSURE;
    byte translated = code.isRecipe ? Tag.TRANSLATED_RECIPE : closure;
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

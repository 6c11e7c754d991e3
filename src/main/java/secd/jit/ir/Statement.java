package secd.jit.ir;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Primitive;
import secd.jit.cache.Code;
import secd.jit.cache.Unit;
import secd.jit.ir.Operand.Local;
import secd.jit.runtime.Place;
import secd.memory.Tag;

/**
 * A node of the intermediate form. S is gone: operands are named, and SEL and JOIN are a branch. A
 * block is a list of statements whose last gives its value, and has no result of its own.
 */
public sealed interface Statement {
  List<Operand> operands();

  default @Nullable Local result() {
    return null;
  }

  /** The locals that it sets. */
  default List<Local> results() {
    Local result = result();
    return result == null ? List.of() : List.of(result);
  }

  /** The same statement with other operands, results and places. Blocks within it stay. */
  Statement map(Renaming to);

  /** Replaces the parts of a statement. */
  interface Renaming {
    Operand use(Operand operand);

    default Local define(Local result) {
      return result;
    }

    default Place place(Place place) {
      return place;
    }

    default List<Operand> useAll(List<Operand> operands) {
      var used = new ArrayList<Operand>();
      for (Operand operand : operands) {
        used.add(use(operand));
      }
      return used;
    }

    default @Nullable Local defineAny(@Nullable Local result) {
      return result == null ? null : define(result);
    }
  }

  /** A statement with one operand. */
  sealed interface Unary extends Statement {
    Operand value();

    @Override
    default List<Operand> operands() {
      return List.of(value());
    }
  }

  /** Gives a value another name. */
  record Copy(Local result, Operand value) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Copy(to.define(result), to.use(value));
    }
  }

  /** The environment beneath the first frame of {@code value}, or the environment of a closure. */
  record Outer(Local result, Operand value) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Outer(to.define(result), to.use(value));
    }
  }

  /** An item that the first frame of the environment {@code value} is sure to have. */
  record Item(Local result, Operand value, int slot) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Item(to.define(result), to.use(value), slot);
    }
  }

  /** The pair of that frame whose car is the item. An assigned variable is reached through it. */
  record Slot(Local result, Operand value, int slot) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Slot(to.define(result), to.use(value), slot);
    }
  }

  /** What the variable in a {@link Slot} holds now. */
  record Fetch(Local result, Operand value) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Fetch(to.define(result), to.use(value));
    }
  }

  /** The car or the cdr of a value that is known to be a pair. */
  record Half(Local result, boolean isCar, Operand value) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Half(to.define(result), isCar, to.use(value));
    }
  }

  /** An operation that faults on the wrong value. */
  record Checked(Local result, Check check, Operand value, Place place) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Checked(to.define(result), check, to.use(value), to.place(place));
    }
  }

  /** What a {@link Checked} does. */
  enum Check {
    CAR,
    CDR,
    /** LD, as the stepper does it. */
    LOCATE,
    /** The same search, giving the {@link Slot}. */
    LOCATE_SLOT,
    /** Faults if RAP has yet to fill the first frame. */
    FILLED,
    ERROR
  }

  /** The left operand comes first, in any notation. */
  record Arithmetic(Local result, Primitive primitive, List<Operand> operands, Place place)
      implements Statement {
    @Override
    public Statement map(Renaming to) {
      return new Arithmetic(to.define(result), primitive, to.useAll(operands), to.place(place));
    }
  }

  /** CAR, CDR, AP0 or arithmetic, but with NO_VALUE in place of any fault, call or allocation. */
  record Attempt(Local result, Instruction instruction, List<Operand> operands)
      implements Statement {
    @Override
    public Statement map(Renaming to) {
      return new Attempt(to.define(result), instruction, to.useAll(operands));
    }
  }

  /**
   * An instruction that may fault, allocate or have an effect, but runs no other code: a builtin,
   * SET-CAR, SET-CDR or TRACE. UPD stands for boxing the value of a promise.
   */
  record Operation(Local result, Instruction instruction, List<Operand> operands, Place place)
      implements Statement {
    @Override
    public Statement map(Renaming to) {
      return new Operation(to.define(result), instruction, to.useAll(operands), to.place(place));
    }
  }

  /**
   * A transfer of control that the dispatcher makes: SAVE, RESTORE, or an AP of a closure to a
   * list. It is in tail position if it has no result.
   */
  record Transfer(
      @Nullable Local result, Instruction instruction, List<Operand> operands, Place place)
      implements Statement {
    @Override
    public Statement map(Renaming to) {
      return new Transfer(to.defineAny(result), instruction, to.useAll(operands), to.place(place));
    }
  }

  /** Gives the warning, if any, that the stepper would give for the operand of a SEL. */
  record Review(Operand value, Place place) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Review(to.use(value), to.place(place));
    }
  }

  /** A Cons with a {@link Tag}: a pair, DUM's placeholder, a closure or a recipe. */
  record MakeCons(Local result, byte tag, List<Operand> operands, Place place)
      implements Statement {
    @Override
    public Statement map(Renaming to) {
      return new MakeCons(to.define(result), tag, to.useAll(operands), to.place(place));
    }

    /** The most cells that it takes, since a number in either half needs one of its own. */
    public int cells() {
      return 1 + (operands.get(0).isAddress() ? 0 : 1) + (operands.get(1).isAddress() ? 0 : 1);
    }
  }

  /** LDF, in the environment {@code value}. */
  record MakeClosure(Local result, Code code, Operand value, Place place) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new MakeClosure(to.define(result), code, to.use(value), to.place(place));
    }
  }

  /** LDE, in the environment {@code value}. */
  record MakeRecipe(Local result, Code code, Operand value, Place place) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new MakeRecipe(to.define(result), code, to.use(value), to.place(place));
    }
  }

  /** RAP: the second operand becomes the first frame of the first. */
  record Tie(List<Operand> operands) implements Statement {
    @Override
    public Statement map(Renaming to) {
      return new Tie(to.useAll(operands));
    }
  }

  /** AP0 */
  record Force(Local result, Operand value, Place place) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Force(to.define(result), to.use(value), to.place(place));
    }
  }

  /**
   * A call, which is in tail position if it has no result.
   *
   * @param target the function, if it is known
   * @param callee the environment of a known function, or else the closure
   */
  record Call(
      @Nullable Local result,
      @Nullable Unit target,
      Operand callee,
      List<Operand> arguments,
      Place place)
      implements Statement {
    @Override
    public List<Operand> operands() {
      var all = new ArrayList<>(List.of(callee));
      all.addAll(arguments);
      return all;
    }

    /** What the parameters of a known function are given: a fixed environment is not passed. */
    public List<Operand> passed() {
      return target == null || target.takesEnvironment() ? operands() : arguments;
    }

    @Override
    public Statement map(Renaming to) {
      return new Call(
          to.defineAny(result), target, to.use(callee), to.useAll(arguments), to.place(place));
    }
  }

  /** Runs one of two blocks. Without a result, it ends the block that it is in. */
  record Branch(
      @Nullable Local result,
      Test test,
      List<Operand> operands,
      List<Statement> yes,
      List<Statement> no,
      Place place)
      implements Statement {
    public Branch with(List<Statement> otherYes, List<Statement> otherNo) {
      return new Branch(result, test, operands, otherYes, otherNo, place);
    }

    @Override
    public Branch map(Renaming to) {
      return new Branch(to.defineAny(result), test, to.useAll(operands), yes, no, to.place(place));
    }
  }

  /** What a {@link Branch} asks of its operands. */
  enum Test {
    ATOM,
    NUMBER,
    SYMBOL,
    EQ,
    LEQ,
    LT,
    GT,
    GEQ,
    NUM_EQ,
    /** It is none of the notation's false values. */
    TRUE,
    /** An {@link Attempt} has failed. */
    NO_VALUE
  }

  /**
   * Follows a recursive call whose value is to be the cdr of {@code value}, a pair that has been
   * made before the call. The rest of the block runs only if the call has to be resumed.
   */
  record Link(Operand value) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Link(to.use(value));
    }
  }

  /** The value of the block. */
  record Yield(Operand value) implements Unary {
    @Override
    public Statement map(Renaming to) {
      return new Yield(to.use(value));
    }
  }

  /** A statement that only the last passes make, and that no pass renames. */
  sealed interface Lowered extends Statement {
    @Override
    default Statement map(Renaming to) {
      throw new IllegalStateException("renaming must come before lowering");
    }
  }

  /** Takes a value back from the frame that a call has left on the shadow stack. */
  record Reload(Local result, int slot) implements Lowered {
    @Override
    public List<Operand> operands() {
      return List.of();
    }
  }

  /** The second half of a {@link Force}: the first operand, a recipe, is given the second. */
  record Update(Local result, List<Operand> operands) implements Lowered {}

  /** Makes Conses, one after another. Only before the first may it collect. */
  record Allocate(List<MakeCons> conses) implements Lowered {
    /** The operands that come from before this statement. */
    @Override
    public List<Operand> operands() {
      var operands = new ArrayList<Operand>();
      var made = new BitSet();
      for (MakeCons cons : conses) {
        for (Operand operand : cons.operands()) {
          if (!(operand instanceof Local local && made.get(local.number()))) {
            operands.add(operand);
          }
        }
        made.set(cons.result().number());
      }
      return operands;
    }

    @Override
    public List<Local> results() {
      var results = new ArrayList<Local>();
      for (MakeCons cons : conses) {
        results.add(cons.result());
      }
      return results;
    }

    public int cells() {
      int cells = 0;
      for (MakeCons cons : conses) {
        cells += cons.cells();
      }
      return cells;
    }
  }

  /** The rest of a long block, as a method of its own that takes the locals it uses. */
  record Outlined(List<Local> parameters, List<Statement> block) implements Lowered {
    @Override
    public List<Operand> operands() {
      return List.copyOf(parameters);
    }
  }
}

package secd.jit.ir;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.jit.cache.Unit;
import secd.jit.ir.Operand.Local;

/**
 * A step of translated code. S is gone: operands are named, and SEL and JOIN are a branch. A block
 * is a list of statements whose last gives its value, and has no result of its own.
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

  private static List<Operand> join(Operand first, List<Operand> rest) {
    var all = new ArrayList<>(List.of(first));
    all.addAll(rest);
    return all;
  }

  /**
   * Follows cars and cdrs that are sure to be there; {@code path} spells them with a and d. With an
   * empty path, it is a copy.
   */
  record Walk(Local result, Operand from, String path) implements Statement {
    @Override
    public List<Operand> operands() {
      return List.of(from);
    }
  }

  /**
   * Calls the method {@code name} of {@link RuntimeHelpers} on a value, which may be the wrong one.
   */
  record Checked(Local result, String name, Operand value, Place place) implements Statement {
    @Override
    public List<Operand> operands() {
      return List.of(value);
    }
  }

  record Arithmetic(Local result, Primitive primitive, List<Operand> operands, Place place)
      implements Statement {}

  /** Makes Conses, one after another. Only before the first may it collect. */
  record Allocate(List<Cons> conses, Place place) implements Statement {
    /** The locals that come from before this statement, which have the lower numbers. */
    @Override
    public List<Operand> operands() {
      var operands = new ArrayList<Operand>();
      for (Cons cons : conses) {
        for (Operand half : cons.halves()) {
          if (half instanceof Local local && local.number() < conses.get(0).result().number()) {
            operands.add(local);
          }
        }
      }
      return operands;
    }

    @Override
    public List<Local> results() {
      var results = new ArrayList<Local>();
      for (Cons cons : conses) {
        results.add(cons.result());
      }
      return results;
    }

    public int cells() {
      int cells = 0;
      for (Cons cons : conses) {
        cells += cons.cells();
      }
      return cells;
    }
  }

  /** A part of an {@link Allocate}. */
  record Cons(Local result, byte tag, List<Operand> halves) {
    /** The most cells that it takes, since an integer in either half needs one of its own. */
    public int cells() {
      return 1 + (halves.get(0).isAddress() ? 0 : 1) + (halves.get(1).isAddress() ? 0 : 1);
    }
  }

  /** RAP: the second operand becomes the first frame of the first. */
  record Tie(List<Operand> operands) implements Statement {}

  record Force(Local result, Operand value, Place place) implements Statement {
    @Override
    public List<Operand> operands() {
      return List.of(value);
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
      return join(callee, arguments);
    }
  }

  /**
   * Runs one of two blocks. Without a result, it ends the block that it is in.
   *
   * @param test ATOM, EQ or LEQ
   */
  record Branch(
      @Nullable Local result,
      Op test,
      List<Operand> operands,
      List<Statement> yes,
      List<Statement> no,
      Place place)
      implements Statement {
    public Branch with(List<Statement> otherYes, List<Statement> otherNo) {
      return new Branch(result, test, operands, otherYes, otherNo, place);
    }
  }

  /** The value of the block. */
  record Yield(Operand value) implements Statement {
    @Override
    public List<Operand> operands() {
      return List.of(value);
    }
  }

  /** The rest of a long block, as a method of its own that takes the locals it uses. */
  record Outlined(List<Operand> operands, List<Statement> block) implements Statement {}
}

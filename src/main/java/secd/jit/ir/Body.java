package secd.jit.ir;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import secd.jit.cache.Unit;
import secd.jit.ir.Operand.Local;

/**
 * A unit in the intermediate form.
 *
 * @param parameters the environment, unless that is fixed, and then the arguments
 * @param prologue loads from environments that are made once, before a loop starts
 */
public record Body(
    Unit unit,
    List<Local> parameters,
    List<Statement> prologue,
    List<Statement> block,
    Locals locals) {
  public Body(Unit unit, List<Local> parameters, List<Statement> block, Locals locals) {
    this(unit, parameters, List.of(), block, locals);
  }

  /**
   * Of the {@code live} locals, those that a shadow frame must hold. If any is from the prologue,
   * it holds all the prologue's inputs instead, so that a resumption can run the whole of it.
   */
  public BitSet toHold(BitSet live) {
    var held = (BitSet) live.clone();
    for (Statement load : prologue) {
      held.clear(requireNonNull(load.result()).number());
    }
    if (!held.equals(live)) {
      for (Local parameter : prologueInputs()) {
        held.set(parameter.number());
      }
    }
    return held;
  }

  /** The parameters of the whole unit that the prologue loads from. */
  public List<Local> prologueInputs() {
    var inputs = new ArrayList<Local>();
    var loaded = new BitSet();
    for (Statement load : prologue) {
      if (load.operands().get(0) instanceof Local from && !loaded.get(from.number())) {
        inputs.add(from);
      }
      loaded.set(requireNonNull(load.result()).number());
    }
    return inputs;
  }

  /** Whether each call of the unit itself passes the parameter at {@code index} on unchanged. */
  public boolean keeps(int index) {
    for (Statement statement : statements()) {
      if (statement instanceof Statement.Call call
          && call.target() == unit
          && !parameters.get(index).equals(call.passed().get(index))) {
        return false;
      }
    }
    return true;
  }

  public Body with(List<Statement> otherBlock) {
    return new Body(unit, parameters, prologue, otherBlock, locals);
  }

  /** Every statement, those within branches included. */
  public List<Statement> statements() {
    return flatten(block);
  }

  public static List<Statement> flatten(List<Statement> block) {
    var all = new ArrayList<>(block);
    for (int i = 0; i < all.size(); i++) {
      if (all.get(i) instanceof Statement.Branch branch) {
        all.addAll(branch.yes());
        all.addAll(branch.no());
      }
    }
    return all;
  }

  /** This body with each statement, those within branches included, replaced by some others. */
  public Body replaceEach(Function<Statement, List<Statement>> replacement) {
    return with(replaceEach(block, replacement));
  }

  private static List<Statement> replaceEach(
      List<Statement> block, Function<Statement, List<Statement>> replacement) {
    var replaced = new ArrayList<Statement>();
    for (Statement statement : block) {
      if (statement instanceof Statement.Branch branch) {
        replaced.add(
            branch.with(
                replaceEach(branch.yes(), replacement), replaceEach(branch.no(), replacement)));
      } else {
        replaced.addAll(replacement.apply(statement));
      }
    }
    return replaced;
  }

  /** Whether its recursion is linear, and so is to be a loop: no path calls itself twice. */
  public boolean recursesInLoop() {
    return recursionsOnAPath(block) == 1;
  }

  public boolean isRecursion(Statement statement) {
    return statement instanceof Statement.Call call
        && call.target() == unit
        && call.result() != null;
  }

  /** Calls within a branch that joins again are not counted, since they stay JVM calls. */
  private int recursionsOnAPath(List<Statement> statements) {
    int count = 0;
    for (Statement statement : statements) {
      if (isRecursion(statement)) {
        count++;
      } else if (statement instanceof Statement.Branch branch && branch.result() == null) {
        count += Math.max(recursionsOnAPath(branch.yes()), recursionsOnAPath(branch.no()));
      }
    }
    return count;
  }
}

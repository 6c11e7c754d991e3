package secd.jit.front;

import java.util.ArrayList;
import java.util.List;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;
import secd.memory.Memory;

/** Copies the statements of one body into another, with new locals and given parameters. */
final class Splicer extends Substitution {
  private final Memory memory;
  private final Locals locals;
  private final List<Integer> pendingReturns;

  /** {@code pendingReturns} are where the inlined call and the LETs around it return to. */
  Splicer(
      Memory memory,
      Body from,
      List<Operand> arguments,
      Locals into,
      List<Integer> pendingReturns) {
    this.memory = memory;
    this.locals = into;
    this.pendingReturns = pendingReturns;
    into.fixedEnvironments.addAll(from.locals().fixedEnvironments);
    for (int i = 0; i < from.parameters().size(); i++) {
      replace(from.parameters().get(i), arguments.get(i));
    }
  }

  /** A copy of {@code block}. Loads from frames that are not in cells are resolved on the way. */
  List<Statement> copy(List<Statement> block) {
    var out = new BlockBuilder(locals);
    for (Statement statement : block) {
      if (statement instanceof Statement.Outer outer) {
        replace(outer.result(), out.outer(use(outer.value())));
      } else if (statement instanceof Statement.Item item) {
        replace(item.result(), out.item(use(item.value()), item.slot()));
      } else if (statement instanceof Statement.Force force) {
        replace(force.result(), out.force(use(force.value()), place(force.place()), memory));
      } else if (statement instanceof Statement.Branch branch) {
        out.statements.add(branch.map(this).with(copy(branch.yes()), copy(branch.no())));
      } else {
        out.statements.add(statement.map(this));
      }
    }
    return out.statements;
  }

  /**
   * Statements that run a {@code block} without tail calls, and put its value in {@code result}.
   */
  static List<Statement> assigning(Local result, List<Statement> block) {
    var statements = new ArrayList<>(block);
    Statement last = statements.remove(statements.size() - 1);
    statements.add(
        last instanceof Statement.Branch branch
            ? new Statement.Branch(
                result, branch.test(), branch.operands(), branch.yes(), branch.no(), branch.place())
            : new Statement.Copy(result, ((Statement.Yield) last).value()));
    return statements;
  }

  @Override
  public Local define(Local result) {
    Local fresh = locals.fresh(result.kind(), result.known());
    replace(result, fresh);
    return fresh;
  }

  @Override
  public Place place(Place place) {
    return place.within(pendingReturns);
  }
}

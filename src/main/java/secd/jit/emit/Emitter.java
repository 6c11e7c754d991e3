package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.Method;
import secd.jit.front.Liveness;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;
import secd.jit.runtime.Values;

/**
 * Writes the statements of one method. Branches and calls are written here and not in {@link
 * RuntimeHelpers}, so that HotSpot profiles each of them apart.
 */
final class Emitter {
  private final ClassEmitter owner;
  private final Liveness liveness;
  private final MethodFrame method;
  private final Bytecode code;
  private final Calls calls;
  private final Allocations allocations;
  private final Computations computations;
  private final Helper update;

  /**
   * Where the value of a branch goes if the method goes on after it.
   *
   * @param waiting the locals that are needed from there on
   */
  private record Join(Local result, Label label, BitSet waiting) {}

  Emitter(ClassEmitter owner, Liveness liveness, MethodFrame method) {
    this.owner = owner;
    this.liveness = liveness;
    this.method = method;
    this.code = method.code;
    this.calls = new Calls(method);
    this.allocations = new Allocations(method, code);
    this.computations = new Computations(method, code);
    this.update = method.cache.isScheme ? Helper.FULFIL : Helper.UPDATE;
  }

  void unit() {
    // A resumption has its prologue within its block, after it has taken its frame back.
    for (Statement load :
        method.body.unit().isResumption ? List.<Statement>of() : method.body.prologue()) {
      computations.value(load);
      method.store(requireNonNull(load.result()));
    }
    calls.enter(owner);
    part(method.body.block());
  }

  private void part(List<Statement> block) {
    block(block, null);
    calls.finish();
  }

  private void block(List<Statement> block, @Nullable Join join) {
    int firstSlot = method.nextSlot;
    for (Statement statement : block) {
      BitSet live = liveness.after(statement);
      if (join != null) {
        live.or(join.waiting());
      }
      statement(statement, live, join);
    }
    method.nextSlot = firstSlot;
  }

  private void statement(Statement statement, BitSet live, @Nullable Join join) {
    if (statement instanceof Statement.Yield last) {
      method.load(last.value());
      deliver(join);
    } else if (statement instanceof Statement.Outlined outlined) {
      outlined(outlined, join);
    } else if (statement instanceof Statement.Arithmetic arithmetic) {
      computations.arithmetic(arithmetic, live);
    } else if (statement instanceof Statement.Allocate allocate) {
      Liveness.use(allocate, live);
      allocations.make(allocate, live);
    } else if (statement instanceof Statement.Tie tie) {
      code.helpers();
      allocations.loadCells(tie.operands()).call(Helper.TIE);
    } else if (statement instanceof Statement.Operation operation) {
      computations.operation(operation, live);
    } else if (statement instanceof Statement.Review review) {
      method.checked(Helper.REVIEW_TEST, review.value(), review.place());
    } else if (statement instanceof Statement.Update second) {
      method.ask(update, second.operands());
      method.store(second.result());
    } else if (statement instanceof Statement.Transfer transfer) {
      calls.transfer(transfer, live);
    } else if (statement instanceof Statement.Force force) {
      force(force, live);
    } else if (statement instanceof Statement.Branch branch) {
      branch(branch, live, join);
    } else if (statement instanceof Statement.Call call) {
      calls.call(call, live, join != null);
    } else {
      computations.value(statement);
      method.store(requireNonNull(statement.result()));
    }
  }

  private void force(Statement.Force force, BitSet live) {
    var done = new Label();
    if (method.cache.isScheme) {
      method.ask(Helper.VALUE_IF_FORCED, force.operands());
      method.store(force.result());
      method.load(force.result()).jumpIf(Bytecode.NE, Values.NO_VALUE, done);
    }
    method.load(force.value());
    method.store(force.result());
    method.ask(Helper.IS_RECIPE, force.operands()).jumpIfFalse(done);
    live.set(force.result().number());
    int size = method.pushFrame(force, force.place(), live).size();
    code.receiverOf(update.target());
    method.load(force.value());
    method.helpersWith(force.value());
    method.depthAbove(size).call(Helper.START_FORCING);
    method.load(force.value());
    method.depthAbove(size).invokeVirtual(Bytecode.ENTRY, Bytecode.entry(0));
    code.call(update);
    method.store(force.result());
    method.returnUnlessValue(force.result(), done);
    code.mark(done);
  }

  private void branch(Statement.Branch branch, BitSet live, @Nullable Join outer) {
    var no = new Label();
    var after = new Label();
    new Tests(method, code).jumpUnless(branch, no);
    Local result = branch.result();
    if (result != null) {
      method.declare(result);
    }
    Join join = result == null ? outer : new Join(result, after, live);
    block(branch.yes(), join);
    code.mark(no);
    block(branch.no(), join);
    if (result != null) {
      code.mark(after);
    }
  }

  private void outlined(Statement.Outlined outlined, @Nullable Join join) {
    Method part = owner.newPart(outlined.parameters().size());
    int size = join == null ? 0 : method.pushFrame(outlined, Place.NOWHERE, join.waiting()).size();
    new Emitter(owner, liveness, method.part(owner.staticMethod(part), outlined.parameters(), size))
        .part(outlined.block());
    method.load(outlined.parameters());
    (join == null ? calls.depth().with(Bytecode.ADD, method.jvmStack) : method.depthAbove(size))
        .invokeStatic(owner.type, part);
    if (join == null) {
      calls.leave();
    } else {
      method.store(join.result());
      method.returnUnlessValue(join.result(), join.label());
    }
  }

  private void deliver(@Nullable Join join) {
    if (join == null) {
      calls.leave();
    } else {
      method.store(join.result());
      code.goTo(join.label());
    }
  }
}

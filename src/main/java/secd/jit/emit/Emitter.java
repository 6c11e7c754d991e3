package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.Method;
import secd.jit.front.Liveness;
import secd.jit.ir.Operand;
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
  private final IdentityHashMap<Statement, Arms> arms = new IdentityHashMap<>();

  /**
   * Where the value of a branch goes if the method goes on after it.
   *
   * @param waiting the locals that are needed from there on
   * @param next the arms of the next branch, if that only tests this value, as in {@code (if (and a
   *     b) …)}. T and F jump straight there.
   */
  private record Join(Local result, Label label, BitSet waiting, @Nullable Arms next) {}

  private record Arms(Label yes, Label no) {}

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
    for (int i = 0; i < block.size(); i++) {
      BitSet live = liveness.after(block.get(i));
      if (join != null) {
        live.or(join.waiting());
      }
      // A resumption is a unit of its own, so to it this is a call like any other.
      if (block.get(i) instanceof Statement.Call call
          && method.body.isRecursion(call)
          && block.get(i + 1) instanceof Statement.Link link) {
        calls.recursion.descendLinking(call, link.value(), live);
        break;
      } else if (!(block.get(i) instanceof Statement.Branch branch)) {
        statement(block.get(i), live, join);
      } else if (branch.result() == null
          || (join != null
              && block.get(i + 1) instanceof Statement.Yield last
              && branch.result().equals(last.value()))) {
        branch(branch, join);
        break;
      } else {
        method.declare(branch.result());
        var after = new Label();
        branch(
            branch,
            new Join(branch.result(), after, live, armsTesting(branch.result(), block, i + 1)));
        code.mark(after);
      }
    }
    method.nextSlot = firstSlot;
  }

  /** The arms of the branch at {@code index}, if it is a SEL of {@code value}; else null. */
  private @Nullable Arms armsTesting(Local value, List<Statement> block, int index) {
    boolean isReviewed =
        block.get(index) instanceof Statement.Review review && review.value().equals(value);
    return block.get(isReviewed ? index + 1 : index) instanceof Statement.Branch next
            && (next.test() == Statement.Test.TRUE
                ? next.operands().equals(List.of(value))
                : next.test() == Statement.Test.EQ
                    && next.operands().equals(List.of(value, Operand.TRUE)))
        ? armsOf(next)
        : null;
  }

  private Arms armsOf(Statement.Branch branch) {
    return arms.computeIfAbsent(branch, each -> new Arms(new Label(), new Label()));
  }

  private void statement(Statement statement, BitSet live, @Nullable Join join) {
    if (statement instanceof Statement.Yield last) {
      deliver(last.value(), join);
    } else if (statement instanceof Statement.Outlined outlined) {
      outlined(outlined, join);
    } else if (statement instanceof Statement.Arithmetic arithmetic) {
      computations.arithmetic(arithmetic, live);
    } else if (statement instanceof Statement.Allocate allocate) {
      Liveness.use(allocate, live);
      allocations.make(allocate, live);
    } else if (statement instanceof Statement.Tie tie) {
      method.ask(Helper.TIE, tie.operands());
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
    } else if (statement instanceof Statement.Call call) {
      calls.call(call, live, join != null);
    } else if (!(statement instanceof Statement.Link)) {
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
    if (!method.cache.isScheme) {
      method.ask(Helper.IS_RECIPE, force.operands()).jumpIfFalse(done);
    }
    live.set(force.result().number());
    int size = method.pushFrame(force, force.place(), live).size();
    code.receiverOf(update);
    method.load(force.value()).receiverOf(Helper.START_FORCING);
    method.load(force.value());
    method.depthAbove(size).call(Helper.START_FORCING);
    method.load(force.value());
    method.depthAbove(size).invokeVirtual(Bytecode.ENTRY, Bytecode.entry(0));
    code.call(update);
    method.store(force.result());
    method.returnUnlessValue(force.result(), done);
    code.mark(done);
  }

  private void branch(Statement.Branch branch, @Nullable Join join) {
    Arms own = armsOf(branch);
    new Tests(method, code).jumpUnless(branch, own.no());
    code.mark(own.yes());
    block(branch.yes(), join);
    code.mark(own.no());
    block(branch.no(), join);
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
      calls.leaveAfterCall();
    } else {
      method.store(join.result());
      method.returnUnlessValue(join.result(), join.label());
    }
  }

  private void deliver(Operand value, @Nullable Join join) {
    method.load(value);
    if (join == null) {
      calls.leave();
      return;
    }
    method.store(join.result());
    Arms next = join.next();
    if (next != null && (value.equals(Operand.TRUE) || value.equals(Operand.FALSE))) {
      code.goTo(value.equals(Operand.TRUE) ? next.yes() : next.no());
    } else {
      code.goTo(join.label());
    }
  }
}

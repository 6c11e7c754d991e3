package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.commons.Method;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.jit.front.Liveness;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Place;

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
  }

  void unit() {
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
      arithmetic(arithmetic, live);
    } else if (statement instanceof Statement.Allocate allocate) {
      Liveness.use(allocate, live);
      allocations.make(allocate, live);
    } else if (statement instanceof Statement.Tie tie) {
      code.helpers();
      allocations.loadCells(tie.operands()).call(Helper.TIE);
    } else if (statement instanceof Statement.Trace trace) {
      code.helpers();
      method.load(trace.operands()).call(Helper.TRACE);
    } else if (statement instanceof Statement.Review review) {
      code.helpers();
      method.load(review.operands());
      method.faultSite(review.place()).call(Helper.valueOf("REVIEW_" + review.subject()));
    } else if (statement instanceof Statement.Force force) {
      force(force, live);
    } else if (statement instanceof Statement.Branch branch) {
      branch(branch, live, join);
    } else if (statement instanceof Statement.Call call) {
      calls.call(call, live, join != null);
    } else {
      value(statement);
      method.store(requireNonNull(statement.result()));
    }
  }

  /** Pushes the value of a statement that neither calls nor allocates. */
  private void value(Statement statement) {
    if (statement instanceof Statement.Outer outer) {
      method.helpersWith(outer.value()).call(Helper.CDR_UNCHECKED);

    } else if (statement instanceof Statement.Item item) {
      for (int i = 0; i <= item.slot(); i++) {
        code.helpers();
      }
      method.helpersWith(item.value()).call(Helper.CAR_UNCHECKED);
      for (int i = 0; i < item.slot(); i++) {
        code.call(Helper.CDR_UNCHECKED);
      }
      code.call(Helper.CAR_UNCHECKED);
    } else if (statement instanceof Statement.Checked checked) {
      method.checked(helperFor(checked.check()), checked.value(), checked.place());
    } else if (statement instanceof Statement.Reload reload) {
      method.reload(reload.slot());
    } else if (statement instanceof Statement.Update update) {
      code.helpers();
      method.load(update.operands()).call(Helper.UPDATE);
    } else if (statement instanceof Statement.Attempt attempt) {
      attempt(attempt.instruction(), attempt.operands());
    } else {
      method.load(((Statement.Copy) statement).value());
    }
  }

  private static Helper helperFor(Statement.Check check) {
    return switch (check) {
      case CAR -> Helper.CAR;
      case CDR -> Helper.CDR;
      case LOCATE -> Helper.LOCATE;
      case FILLED -> Helper.REQUIRE_FILLED;
      case ERROR -> Helper.ERROR;
    };
  }

  private void attempt(Instruction instruction, List<Operand> operands) {
    code.helpers();
    if (instruction instanceof Primitive primitive) {
      code.primitive(primitive);
      method.load(operands).call(Helper.ATTEMPT_ARITHMETIC);
    } else {
      method
          .load(operands)
          .call(
              instruction == Op.AP0
                  ? Helper.ATTEMPT_FORCE
                  : instruction == Op.CAR ? Helper.ATTEMPT_CAR : Helper.ATTEMPT_CDR);
    }
  }

  private void arithmetic(Statement.Arithmetic arithmetic, BitSet live) {
    var done = new Label();
    code.helpers().primitive(arithmetic.primitive());
    method.load(arithmetic.operands()).call(Helper.SMALL_ARITHMETIC);
    method.store(arithmetic.result());
    method.load(arithmetic.result()).jumpIf(Bytecode.LT, 0, done);
    int size = method.pushFrame(arithmetic.place(), live).size();
    code.helpers().primitive(arithmetic.primitive());
    method.load(arithmetic.operands());
    method.top(size).call(Helper.EXACT_ARITHMETIC);
    method.store(arithmetic.result());
    code.mark(done);
  }

  private void force(Statement.Force force, BitSet live) {
    var done = new Label();
    method.load(force.value());
    method.store(force.result());
    method.helpersWith(force.value()).call(Helper.IS_RECIPE).jumpIfFalse(done);
    live.set(force.result().number());
    int size = method.pushFrame(force, force.place(), live).size();
    method.helpersWith(force.value());
    method.helpersWith(force.value());
    method.depthAbove(size).call(Helper.START_FORCING);
    method.load(force.value());
    method.depthAbove(size).invokeVirtual(Bytecode.ENTRY, Bytecode.entry(0));
    code.call(Helper.UPDATE);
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

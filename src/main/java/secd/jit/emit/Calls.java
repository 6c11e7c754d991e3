package secd.jit.emit;

import java.util.BitSet;
import java.util.List;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.jit.cache.Unit;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.jit.runtime.Place;
import secd.jit.runtime.Values;

/** Writes the calls and returns of one method. */
final class Calls {
  final LinearRecursion recursion;

  private final MethodFrame method;
  private final Bytecode code;
  private final Unit unit;
  private final Label loop = new Label();
  private boolean isWholeUnit;
  private boolean recursesInLoop;

  Calls(MethodFrame method) {
    this.method = method;
    this.code = method.code;
    this.unit = method.body.unit();
    this.recursion = new LinearRecursion(method);
  }

  /** Starts a unit's own method. Whoever forces a recipe or resumes a call checks for room. */
  void enter(ClassEmitter owner) {
    isWholeUnit = true;
    recursesInLoop = method.body.recursesInLoop();
    if (recursesInLoop) {
      recursion.start();
    }
    if (!unit.code.isRecipe
        && !unit.isResumption
        && method.body.statements().stream().anyMatch(Calls::waits)) {
      var full = new Label();
      code.mark(recursion.descent);
      method.base().jumpIf(Bytecode.LT, 0, full); // As in Depth.hasRoom.
      method.top(0).intField(Constant.STACK, "limit").ifICmp(Bytecode.LT, loop);
      code.mark(full);
      owner.handOver(code, this::depth);
      leaveAfterCall();
    }
    code.mark(loop);
  }

  private static boolean waits(Statement statement) {
    return statement instanceof Statement.Force
        || statement instanceof Statement.Outlined
        || ((statement instanceof Statement.Call || statement instanceof Statement.Transfer)
            && statement.result() != null);
  }

  /** Returns the value on the operand stack: from the method, or to a frame that it has pushed. */
  void leave() {
    if (recursesInLoop) {
      recursion.ascend();
    } else {
      code.returnValue();
    }
  }

  /** The same for what a tail call has given, which may be {@link Values#NO_VALUE}. */
  void leaveAfterCall() {
    if (recursesInLoop) {
      recursion.ascendAfterCall();
    } else {
      code.returnValue();
    }
  }

  /** Ends the method. */
  void finish() {
    if (recursesInLoop) {
      recursion.finish();
    }
    code.endMethod();
  }

  /**
   * A recursive call within a branch that joins stays a JVM call, since HotSpot wants one way into
   * a loop.
   */
  void call(Statement.Call call, BitSet live, boolean isInJoin) {
    Local result = call.result();
    if (result == null) {
      tailCall(call);
    } else if (recursesInLoop && call.target() == unit && !isInJoin) {
      recursion.descend(call, result, live);
    } else {
      int size = method.pushFrame(call, call.place(), live).size();
      invoke(call, () -> method.depthAbove(size));
      method.store(result);
      method.trampoline(result, size);
    }
  }

  /** A tail call is a JVM call while {@link Depth} allows, and is then deferred to a trampoline. */
  private void tailCall(Statement.Call call) {
    Unit target = call.target();
    if (target == unit && isWholeUnit) {
      method.load(call.passed());
      method.storeParameters();
      code.receiverOf(Helper.POLL).call(Helper.POLL).goTo(loop);
      return;
    }
    recordTailCall(call.place());
    var defer = new Label();
    depth().with(Bytecode.AND, Depth.NEEDS_TRAMPOLINE).jumpIf(Bytecode.NE, 0, defer);
    invoke(call, () -> depth().with(Bytecode.ADD, Depth.ONE_TAIL_CALL + method.jvmStack));
    leaveAfterCall();
    code.mark(defer);
    storeArguments(call);
    if (target == null) {
      code.receiverOf(Helper.DEFER_APPLICATION);
      checkedCallee(call).integer(call.arguments().size()).call(Helper.DEFER_APPLICATION);
    } else {
      code.receiverOf(Helper.DEFER_CALL).integer(target.number);
      method.load(call.callee()).op(Opcodes.L2I).call(Helper.DEFER_CALL);
    }
    leaveAfterCall();
  }

  /** The user's call of a prelude's function may be this one, or one that has been inlined. */
  private void recordTailCall(Place place) {
    for (int returnTo : place.returns()) {
      if (returnTo < 0) {
        code.receiverOf(Helper.RECORD_TAIL_CALL);
        method.top(0).integer(-returnTo).call(Helper.RECORD_TAIL_CALL);
        return;
      }
    }
  }

  /** Each leaves its work to the trampoline or to the stepper, except a SAVE with no callers. */
  void transfer(Statement.Transfer transfer, BitSet live) {
    Local result = transfer.result();
    List<Operand> operands = transfer.operands();
    if (transfer.instruction() == Op.AP) {
      code.receiverOf(Helper.DEFER_SPREAD);
      method.checked(Helper.REQUIRE_FUNCTION, operands.get(0), transfer.place()).op(Opcodes.L2I);
      method.load(operands.get(1)).op(Opcodes.L2I).call(Helper.DEFER_SPREAD);
    } else if (transfer.instruction() == SchemeOp.RESTORE) {
      method.ask(Helper.RESTORE, operands);
    }
    if (result == null) {
      recordTailCall(transfer.place());
      leaveAfterCall();
      return;
    }
    int size = method.pushFrame(transfer, transfer.place(), live).size();
    if (transfer.instruction() == SchemeOp.SAVE) {
      code.receiverOf(Helper.SAVE);
      method.depthAbove(size).call(Helper.SAVE);
    }
    method.store(result);
    method.trampoline(result, size);
  }

  /** Pushes the depth for a call that takes the place of this one. */
  Bytecode depth() {
    method.givenDepth();
    if (recursesInLoop) {
      code.with(Bytecode.AND, ~Depth.STACKS);
      method.base().visitInsn(Opcodes.LOR);
    }
    return code;
  }

  /** Pushes the closure of an unknown function, or faults if it is none. */
  private Bytecode checkedCallee(Statement.Call call) {
    return method.checked(Helper.REQUIRE_FUNCTION, call.callee(), call.place()).op(Opcodes.L2I);
  }

  private void invoke(Statement.Call call, Runnable depth) {
    Unit target = call.target();
    if (target == null) {
      invokeEntry(call, depth);
    } else {
      method.load(call.passed());
      depth.run();
      code.invoke(target);
    }
  }

  /**
   * Until a function is translated, its entry is the interpreter stub. Such calls take a path of
   * their own, so that HotSpot's profile of the virtual call holds only translated targets, which
   * it can inline.
   */
  private void invokeEntry(Statement.Call call, Runnable depth) {
    var done = new Label();
    if (call.arguments().size() <= Entry.MOST_PASSED) {
      var untranslated = new Label();
      method.ask(Helper.ENTRY_OF, List.of(call.callee())).dup();
      code.get(Constant.STUB).ifCmp(Bytecode.ENTRY, Bytecode.EQ, untranslated);
      method.load(call.operands());
      depth.run();
      code.invokeVirtual(Bytecode.ENTRY, Bytecode.entry(call.arguments().size()));
      code.goTo(done);
      code.mark(untranslated);
      code.pop();
    }
    storeArguments(call);
    code.receiverOf(Helper.APPLY);
    checkedCallee(call).integer(call.arguments().size());
    depth.run();
    code.call(Helper.APPLY).mark(done);
  }

  private void storeArguments(Statement.Call call) {
    for (int i = 0; i < call.arguments().size(); i++) {
      code.arrayField(Constant.STACK, "passed").integer(i);
      method.load(call.arguments().get(i)).op(Opcodes.LASTORE);
    }
  }
}

package secd.jit.emit;

import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IAND;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.LRETURN;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.jit.cache.Unit;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.jit.runtime.Values;

/**
 * Writes the calls and returns of one method.
 *
 * <p>Linear recursion needs no JVM call, and deep chains of those return slowly. So such a call
 * pushes its frame and jumps to the start, and a return pops a frame and goes on after its call.
 */
public final class Calls {
  private final MethodFrame method;
  private final Bytecode code;
  private final Label descent = new Label();
  private final Label ascent = new Label();
  private final Label loop = new Label();

  /** What is being returned to a frame of this method. */
  private final Local returned = new Local(-1, Local.Kind.ANY, null);

  /** Where to go on after a recursive call, by its site. */
  private final Map<Integer, Label> continuations = new LinkedHashMap<>();

  private boolean isWholeUnit;
  private boolean recursesInLoop;

  Calls(MethodFrame method) {
    this.method = method;
    this.code = method.code;
  }

  /** Starts a unit's own method. The room for a recipe is checked by whoever forces it. */
  void enter(List<Statement> block, ClassEmitter owner) {
    isWholeUnit = true;
    recursesInLoop = isLinearRecursion(method.unit, block);
    if (recursesInLoop) {
      method.declare(returned);
    }
    if (!method.unit.code.isRecipe && waitsForCalls(block)) {
      code.mark(descent);
      code.support();
      method.top(0).call("hasRoom", "(I)Z").jump(IFNE, loop);
      owner.handOver(code, this::depth);
      leave();
    }
    code.mark(loop);
  }

  private static boolean waitsForCalls(List<Statement> block) {
    boolean waits = false;
    for (Statement statement : block) {
      if (statement instanceof Statement.Branch branch) {
        waits |= waitsForCalls(branch.yes()) || waitsForCalls(branch.no());
      }
      waits |= statement instanceof Statement.Force || statement instanceof Statement.Outlined;
      waits |= statement instanceof Statement.Call && statement.result() != null;
    }
    return waits;
  }

  public static boolean isLinearRecursion(Unit unit, List<Statement> block) {
    return recursionsOnAPath(unit, block) == 1;
  }

  /** The most calls of the unit itself that wait for a value on one path, outside any join. */
  private static int recursionsOnAPath(Unit unit, List<Statement> block) {
    int count = 0;
    for (Statement statement : block) {
      if (statement instanceof Statement.Call call
          && call.target() == unit
          && call.result() != null) {
        count++;
      } else if (statement instanceof Statement.Branch branch && branch.result() == null) {
        count +=
            Math.max(recursionsOnAPath(unit, branch.yes()), recursionsOnAPath(unit, branch.no()));
      }
    }
    return count;
  }

  /** Returns the value on the operand stack: from the method, or to a frame that it has pushed. */
  void leave() {
    if (recursesInLoop) {
      method.store(returned);
      code.jump(GOTO, ascent);
    } else {
      code.op(LRETURN);
    }
  }

  /** Ends the method. */
  void finish() {
    if (recursesInLoop) {
      var hasFrame = new Label();
      code.mark(ascent);
      method.topAtEntry();
      method.top(0).jump(Opcodes.IF_ICMPNE, hasFrame);
      method.load(returned).op(LRETURN).mark(hasFrame);
      for (var rest = continuations.entrySet().iterator(); rest.hasNext(); ) {
        var continuation = rest.next();
        if (rest.hasNext()) {
          code.support();
          method.top(-1).call("held", "(I)J").op(Opcodes.L2I).integer(continuation.getKey());
        }
        code.jump(rest.hasNext() ? Opcodes.IF_ICMPEQ : GOTO, continuation.getValue());
      }
    }
    code.end();
  }

  /**
   * A call within a branch that joins stays a JVM call, since HotSpot wants one way into a loop.
   */
  void call(Statement.Call call, List<Operand> held, boolean isInJoin) {
    Local result = call.result();
    if (result == null) {
      tailCall(call);
    } else if (recursesInLoop && call.target() == method.unit && !isInJoin) {
      descend(call, result, held);
    } else {
      int size = method.pushFrame(call.place(), held).size();
      invoke(call, () -> method.top(size));
      settle(result, size);
    }
  }

  /** Stores the value of a call, once any tail calls that the callee has left have been made. */
  private void settle(Local result, int frameSize) {
    var done = new Label();
    method.store(result);
    method.load(result).constant(Values.BOUNCE).op(Opcodes.LCMP).jump(IFNE, done);
    code.support();
    method.top(frameSize).call("makeTailCalls", "(I)J");
    method.store(result);
    code.mark(done);
  }

  private void descend(Statement.Call call, Local result, List<Operand> held) {
    MethodFrame.Pushed frame = method.pushFrame(call.place(), held);
    var continuation = new Label();
    continuations.put(frame.site(), continuation);
    assignParameters(call);
    code.out.visitIincInsn(method.topSlot, frame.size());
    code.jump(GOTO, descent);
    code.mark(continuation);
    method.load(returned);
    settle(result, 0);
    code.out.visitIincInsn(method.topSlot, -frame.size());
    for (int i = 0; i < held.size(); i++) {
      code.support();
      method.top(i).call("held", "(I)J");
      method.store((Local) held.get(i));
    }
  }

  /** A tail call is a JVM call while {@link Depth} allows, and then unwinds the calls before it. */
  private void tailCall(Statement.Call call) {
    Unit target = call.target();
    if (target == method.unit && isWholeUnit) {
      assignParameters(call);
      code.support().call("poll", "()V").jump(GOTO, loop);
      return;
    }
    var bounce = new Label();
    depth().integer(Depth.TOO_DEEP_FOR_TAIL_CALL).op(IAND).jump(IFNE, bounce);
    invoke(call, () -> depth().integer(Depth.ONE_TAIL_CALL).op(Opcodes.IADD));
    leave();
    code.mark(bounce);
    pass(call.arguments());
    if (target == null) {
      code.support().integer(call.arguments().size());
      checkedCallee(call).call("bounceClosure", "(IJ)J");
    } else {
      code.support().integer(target.number);
      method.load(target.environment(call.callee())).call("bounce", "(IJ)J");
    }
    leave();
  }

  private void assignParameters(Statement.Call call) {
    method.load(method.unit.takesEnvironment() ? call.operands() : call.arguments());
    for (int i = method.parameters.size() - 1; i >= 0; i--) {
      method.store((Local) method.parameters.get(i));
    }
  }

  /** Pushes the depth for a call that takes the place of this one. */
  Bytecode depth() {
    code.variable(ILOAD, method.depthSlot);
    return recursesInLoop
        ? code.integer(~Depth.TOP).op(IAND).variable(ILOAD, method.topSlot).op(Opcodes.IOR)
        : code;
  }

  /** Pushes the closure of an unknown function, or faults if it is none. */
  private Bytecode checkedCallee(Statement.Call call) {
    return method.checked("requireFunction", call.callee(), call.place());
  }

  private void invoke(Statement.Call call, Runnable depth) {
    Unit target = call.target();
    if (target != null) {
      method.load(target.takesEnvironment() ? call.operands() : call.arguments());
      depth.run();
      code.invoke(target);
    } else {
      invokeEntry(call, depth);
    }
  }

  /**
   * Every function is a stranger until it is hot. Strangers go another way, so that HotSpot sees
   * only the true targets of the call, and can inline them.
   */
  private void invokeEntry(Statement.Call call, Runnable depth) {
    var stranger = new Label();
    var done = new Label();
    method.supportWith(call.callee()).call("entry", "(J)L" + Bytecode.ENTRY + ";");
    if (call.arguments().size() <= Entry.MOST_PASSED) {
      code.op(Opcodes.DUP).support().call("stranger", "()L" + Bytecode.ENTRY + ";");
      code.jump(Opcodes.IF_ACMPEQ, stranger);
      method.load(call.operands());
      depth.run();
      code.invokeEntry(call.arguments().size());
      code.jump(GOTO, done);
    }
    code.mark(stranger);
    pass(call.arguments());
    checkedCallee(call).integer(call.arguments().size());
    depth.run();
    code.out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, Bytecode.ENTRY, "callPassed", "(JII)J", false);
    code.mark(done);
  }

  private void pass(List<Operand> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      code.support().integer(i);
      method.load(arguments.get(i)).call("pass", "(IJ)V");
    }
  }
}

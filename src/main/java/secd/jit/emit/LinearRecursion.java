package secd.jit.emit;

import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.memory.Cells;

/**
 * Writes a linearly recursive function as a loop, since returning through many JVM frames is slow.
 * Its call of itself pushes a shadow frame and jumps to the start. Its return pops a frame and goes
 * on after that call. If its calls have {@link Statement.Link}s, it returns past all its frames at
 * once, with the list that it has linked on the way down.
 */
final class LinearRecursion {
  /** The start of the method, before its check for room. */
  final Label descent = new Label();

  private final MethodFrame method;
  private final Bytecode code;
  private final Label ascent = new Label();
  private final Label ascentAfterCall = new Label();

  /** What is being returned to a frame of this method. */
  private final Local returned = new Local(-1, Local.Kind.ANY, null);

  // The ends of the list that is being linked, or NIL. The frames keep its pairs alive.
  private final Local first = new Local(-2, Local.Kind.ADDRESS, null);
  private final Local last = new Local(-3, Local.Kind.ADDRESS, null);

  /** Where to go on after a recursive call, by its site. */
  private final Map<Integer, Label> continuations = new LinkedHashMap<>();

  LinearRecursion(MethodFrame method) {
    this.method = method;
    this.code = method.code;
  }

  void start() {
    method.declare(returned);
    for (Local end : List.of(first, last)) {
      method.load(Operand.NIL);
      method.store(end);
    }
  }

  /** Writes a call of the function itself, and the return to it. */
  void descend(Statement.Call call, Local result, BitSet live) {
    MethodFrame.Pushed frame = push(call, live);
    var continuation = new Label();
    continuations.put(frame.site(), continuation);
    code.mark(continuation);
    method.load(returned);
    method.store(result);
    method.moveBase(-frame.size());
    List<Local> held = method.held(live);
    for (int i = 0; i < held.size(); i++) {
      method.reload(i);
      method.store(held.get(i));
    }
  }

  /** Puts {@code pair}, whose cdr is NIL, at the end of the list, and writes the call. */
  void descendLinking(Statement.Call call, Operand pair, BitSet live) {
    var isFirst = new Label();
    var linked = new Label();
    method.load(last).jumpIf(Bytecode.EQ, Cells.NIL, isFirst);
    link(pair);
    code.goTo(linked);
    code.mark(isFirst);
    method.load(pair);
    method.store(first);
    code.mark(linked);
    method.load(pair);
    method.store(last);
    push(call, live);
  }

  /** Sets the cdr of the last pair, where all its bits are 0. */
  private void link(Operand address) {
    code.cells();
    method.load(last).op(Opcodes.L2I).op(Opcodes.DUP2).op(Opcodes.LALOAD);
    method.load(address).integer(Cells.TAG_BITS).op(Opcodes.LSHL).op(Opcodes.LOR);
    code.op(Opcodes.LASTORE);
  }

  private MethodFrame.Pushed push(Statement.Call call, BitSet live) {
    MethodFrame.Pushed frame = method.pushFrame(call, call.place(), live);
    method.load(call.passed());
    method.storeParameters();
    method.moveBase(frame.size());
    code.goTo(descent);
    return frame;
  }

  /** Returns the value on the operand stack. */
  void ascend() {
    method.store(returned);
    code.goTo(ascent);
  }

  /** The same for what a tail call has given, which may have left a call for the trampoline. */
  void ascendAfterCall() {
    method.store(returned);
    code.goTo(ascentAfterCall);
  }

  /** Writes what all returns share. */
  void finish() {
    var hasNoFrame = new Label();
    code.mark(ascentAfterCall);
    jumpIfNoFrame(hasNoFrame);
    method.trampoline(returned, 0);
    code.mark(ascent);
    jumpIfNoFrame(hasNoFrame);
    boolean linksList = continuations.isEmpty(); // TailConses rewrites all the calls, or none.
    if (linksList) {
      endList();
    } else {
      returnToFrame();
    }
    code.mark(hasNoFrame);
    method.load(returned).returnValue();
  }

  private void jumpIfNoFrame(Label label) {
    method.givenDepth().op(Opcodes.L2I);
    method.top(0).ifICmp(Bytecode.EQ, label);
  }

  private void endList() {
    var isNumber = new Label();
    var isBoxed = new Label();
    method.jumpUnlessAddress(returned, isNumber);
    code.goTo(isBoxed);
    code.mark(isNumber);
    code.receiverOf(Helper.BOX_NUMBER);
    method.load(returned);
    method.top(0).call(Helper.BOX_NUMBER);
    method.store(returned);
    code.mark(isBoxed);
    link(returned);
    method.load(first).returnValue();
  }

  private void returnToFrame() {
    for (var rest = continuations.entrySet().iterator(); rest.hasNext(); ) {
      var continuation = rest.next();
      if (rest.hasNext()) {
        method.reload(-1).op(Opcodes.L2I).integer(continuation.getKey());
        code.ifICmp(Bytecode.EQ, continuation.getValue());
      } else {
        code.goTo(continuation.getValue());
      }
    }
  }
}

package secd.jit;

import static java.util.Objects.requireNonNull;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.IFNE;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.LLOAD;
import static org.objectweb.asm.Opcodes.LRETURN;
import static org.objectweb.asm.Opcodes.LSTORE;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.isa.Op;
import secd.jit.Operand.Constant;
import secd.jit.Operand.Local;
import secd.memory.Store;

/**
 * Writes one method. Before a call or a collection, the locals that are still needed go to the root
 * stack. Cells never move, so nothing is read back.
 */
final class Emitter {
  private static final int MOST_PARAMETERS = 120;

  private final ClassEmitter owner;
  private final Unit unit;
  private final Liveness liveness;
  private final RootStack stack;
  private final Bytecode code;
  private final List<Operand> parameters;
  private final Map<Integer, Integer> slots = new HashMap<>();
  private final int depthSlot;
  private final int topSlot;
  private int nextSlot;
  private final Label descent = new Label();

  /** Where a tail call of the unit itself jumps to; null in an outlined part. */
  private @Nullable Label loop;

  /** The root stack that the methods which lead here have taken since its size was checked. */
  private int unchecked;

  /** Null unless the unit recurses in a loop. */
  private @Nullable Ascent ascent;

  /**
   * Linear recursion needs no JVM call, and deep chains of those return slowly. The call pushes its
   * frame and jumps to the start; a return, at {@code start}, pops a frame and goes on after it.
   *
   * @param value what is being returned
   * @param continuations where to go on, by the site on top of the root stack
   */
  private record Ascent(Label start, Local value, Map<Integer, Label> continuations) {}

  /**
   * Where the value of a block goes: to a local and a label, or out of the method if those are
   * null.
   *
   * @param waiting the locals that the enclosing blocks need afterwards
   */
  private record Target(@Nullable Local result, @Nullable Label join, BitSet waiting) {}

  Emitter(
      ClassEmitter owner,
      Unit unit,
      Liveness liveness,
      RootStack stack,
      String name,
      List<Operand> parameters) {
    if (parameters.size() > MOST_PARAMETERS) {
      throw new Declined("too many values at once");
    }
    this.owner = owner;
    this.unit = unit;
    this.liveness = liveness;
    this.stack = stack;
    this.parameters = parameters;
    code = owner.staticMethod(name, parameters.size());
    for (Operand parameter : parameters) {
      declare((Local) parameter);
    }
    depthSlot = nextSlot++;
    topSlot = nextSlot++;
    code.variable(ILOAD, depthSlot)
        .integer(Depth.TOP)
        .op(Opcodes.IAND)
        .variable(Opcodes.ISTORE, topSlot);
  }

  /** Writes a unit's own method. The room for a recipe is checked by whoever forces it. */
  void unit(List<Statement> block) {
    loop = new Label();
    if (recursionsOnAPath(block) == 1) {
      ascent = new Ascent(new Label(), new Local(-1, Local.Kind.ANY, null), new LinkedHashMap<>());
      declare(ascent.value());
    }
    var body = new Label();
    if (!unit.code.isRecipe) {
      code.mark(descent);
      code.support().variable(ILOAD, topSlot).call("hasRoom", "(I)Z").jump(IFNE, body);
      owner.handOver(code, this::depth);
      leave();
    }
    code.mark(body);
    code.mark(loop);
    method(block);
  }

  /** The most calls of the unit itself that wait for a value on one path, outside any join. */
  private int recursionsOnAPath(List<Statement> block) {
    int count = 0;
    for (Statement statement : block) {
      if (statement instanceof Statement.Call call
          && call.target() == unit
          && call.result() != null) {
        count++;
      } else if (statement instanceof Statement.Branch branch && branch.result() == null) {
        count += Math.max(recursionsOnAPath(branch.yes()), recursionsOnAPath(branch.no()));
      }
    }
    return count;
  }

  private void method(List<Statement> block) {
    block(block, new Target(null, null, new BitSet()));
    if (ascent != null) {
      ascend(ascent);
    }
    code.end();
  }

  /** Returns the value on the operand stack: from the method, or to a frame that it has pushed. */
  private void leave() {
    if (ascent == null) {
      code.op(LRETURN);
    } else {
      store(ascent.value());
      code.jump(GOTO, ascent.start());
    }
  }

  private void ascend(Ascent up) {
    var hasFrame = new Label();
    code.mark(up.start());
    code.variable(ILOAD, depthSlot)
        .integer(Depth.TOP)
        .op(Opcodes.IAND)
        .variable(ILOAD, topSlot)
        .jump(Opcodes.IF_ICMPNE, hasFrame);
    load(up.value());
    code.op(LRETURN).mark(hasFrame);
    for (var rest = up.continuations().entrySet().iterator(); rest.hasNext(); ) {
      var continuation = rest.next();
      if (rest.hasNext()) {
        code.support();
        topAbove(-1).call("held", "(I)J").op(Opcodes.L2I).integer(continuation.getKey());
      }
      code.jump(rest.hasNext() ? Opcodes.IF_ICMPEQ : GOTO, continuation.getValue());
    }
  }

  private void descend(Statement.Call call, BitSet live, Ascent up) {
    int size = pushFrame(call.place(), live);
    var continuation = new Label();
    up.continuations().put(stack.lastSite(), continuation);
    assignParameters(call);
    code.out.visitIincInsn(topSlot, size);
    code.jump(GOTO, descent);
    code.mark(continuation);
    code.support();
    load(up.value());
    topAbove(0).call("settle", "(JI)J");
    store(requireNonNull(call.result()));
    code.out.visitIincInsn(topSlot, -size);
    List<Operand> held = liveness.operands(live);
    for (int i = 0; i < held.size(); i++) {
      code.support();
      topAbove(i).call("held", "(I)J");
      store((Local) held.get(i));
    }
  }

  private void assignParameters(Statement.Call call) {
    (unit.takesEnvironment() ? call.operands() : call.arguments()).forEach(this::load);
    for (int i = parameters.size() - 1; i >= 0; i--) {
      store((Local) parameters.get(i));
    }
  }

  /** Pushes the depth for a call that takes the place of this one. */
  private Bytecode depth() {
    code.variable(ILOAD, depthSlot);
    return ascent == null
        ? code
        : code.integer(~Depth.TOP).op(Opcodes.IAND).variable(ILOAD, topSlot).op(Opcodes.IOR);
  }

  private void block(List<Statement> block, Target target) {
    int firstSlot = nextSlot;
    for (Statement statement : block) {
      if (statement instanceof Statement.Yield yield) {
        load(yield.value());
        deliver(target);
      } else if (statement instanceof Statement.Outlined outlined) {
        outlined(outlined, target);
      } else {
        BitSet live = liveness.after(statement);
        live.or(target.waiting());
        statement(statement, live, target);
      }
    }
    nextSlot = firstSlot;
  }

  private void statement(Statement statement, BitSet live, Target target) {
    if (statement instanceof Statement.Walk walk) {
      walk(walk);
    } else if (statement instanceof Statement.Checked checked) {
      code.support();
      load(checked.value());
      faultSite(checked.place()).call(checked.name(), "(JII)J");
      store(checked.result());
    } else if (statement instanceof Statement.Arithmetic arithmetic) {
      arithmetic(arithmetic, live);
    } else if (statement instanceof Statement.Reserve reserve) {
      reserve(reserve, live);
    } else if (statement instanceof Statement.Allocate allocate) {
      code.support().integer(allocate.tag());
      allocate.operands().forEach(this::loadCell);
      code.call("cons", "(BII)J");
      store(allocate.result());
    } else if (statement instanceof Statement.Tie tie) {
      code.support();
      tie.operands().forEach(this::loadCell);
      code.call("tie", "(II)V");
    } else if (statement instanceof Statement.Force force) {
      force(force, live);
    } else if (statement instanceof Statement.Branch branch) {
      branch(branch, live, target);
    } else {
      call((Statement.Call) statement, live, target);
    }
  }

  private void walk(Statement.Walk walk) {
    for (int i = 0; i < walk.path().length(); i++) {
      code.support();
    }
    load(walk.from());
    for (int i = 0; i < walk.path().length(); i++) {
      code.call(walk.path().substring(i, i + 1), "(J)J");
    }
    store(walk.result());
  }

  private void arithmetic(Statement.Arithmetic arithmetic, BitSet live) {
    var done = new Label();
    code.support().primitive(arithmetic.primitive());
    arithmetic.operands().forEach(this::load);
    code.call("small", "(Lsecd/isa/Primitive;JJ)J");
    store(arithmetic.result());
    load(arithmetic.result());
    code.op(Opcodes.LCONST_0).op(Opcodes.LCMP).jump(Opcodes.IFLT, done);
    int size = pushFrame(arithmetic.place(), live);
    code.support().primitive(arithmetic.primitive());
    arithmetic.operands().forEach(this::load);
    topAbove(size).call("exact", "(Lsecd/isa/Primitive;JJI)J");
    store(arithmetic.result());
    code.mark(done);
  }

  private void reserve(Statement.Reserve reserve, BitSet live) {
    var done = new Label();
    code.support().call("hasHeadroom", "()Z").jump(IFNE, done);
    int size = pushFrame(reserve.place, live);
    code.support().integer(reserve.cells);
    topAbove(size).call("reserve", "(II)V");
    code.mark(done);
  }

  /** The call is written here, not in {@link Support}, so that HotSpot profiles each one apart. */
  private void force(Statement.Force force, BitSet live) {
    var done = new Label();
    load(force.value());
    store(force.result());
    code.support();
    load(force.value());
    code.call("isRecipe", "(J)Z").jump(IFEQ, done);
    live.set(force.result().number());
    int size = pushFrame(force.place(), live);
    code.support();
    load(force.value());
    code.support();
    load(force.value());
    topAbove(size).call("startForcing", "(JI)L" + Bytecode.ENTRY + ";");
    load(force.value());
    topAbove(size).invokeEntry(0);
    code.call("update", "(JJ)J");
    store(force.result());
    code.mark(done);
  }

  private void branch(Statement.Branch branch, BitSet live, Target outer) {
    var no = new Label();
    test(branch, no);
    Local result = branch.result();
    Label join = result == null ? null : new Label();
    if (result != null) {
      declare(result);
    }
    Target target = result == null ? outer : new Target(result, join, live);
    block(branch.yes(), target);
    code.mark(no);
    block(branch.no(), target);
    if (join != null) {
      code.mark(join);
    }
  }

  private void test(Statement.Branch branch, Label no) {
    List<Operand> operands = branch.operands();
    if (branch.test() == Op.EQ && operands.get(0) instanceof Constant) {
      operands = List.of(operands.get(1), operands.get(0));
    }
    code.support();
    operands.forEach(this::load);
    if (branch.test() == Op.ATOM) {
      code.call("isAtom", "(J)Z").jump(IFEQ, no);
    } else if (branch.test() == Op.LEQ) {
      faultSite(branch.place())
          .call("difference", "(JJII)J")
          .op(Opcodes.LCONST_0)
          .op(Opcodes.LCMP)
          .jump(Opcodes.IFGT, no);
    } else {
      code.call(equality(operands.get(1)), "(JJ)Z").jump(IFEQ, no);
    }
  }

  private String equality(Operand right) {
    if (!(right instanceof Constant constant)) {
      return "isSame";
    } else if (!constant.isAddress()) {
      return "isSmallInteger";
    }
    return stack.memory.isSymbol((int) constant.value()) ? "isSymbol" : "isSame";
  }

  private void call(Statement.Call call, BitSet live, Target target) {
    Local result = call.result();
    if (result == null) {
      tailCall(call);
      return;
    } else if (ascent != null && call.target() == unit && target.join() == null) {
      descend(call, live, ascent);
      return;
    }
    code.support();
    findEntry(call);
    int size = pushFrame(call.place(), live);
    invoke(call, () -> topAbove(size));
    topAbove(size).call("settle", "(JI)J");
    store(result);
  }

  /** A tail call is a JVM call while {@link Depth} allows, and then unwinds the calls before it. */
  private void tailCall(Statement.Call call) {
    Unit target = call.target();
    if (target == unit && loop != null) {
      assignParameters(call);
      code.support().call("poll", "()V").jump(GOTO, loop);
      return;
    }
    var bounce = new Label();
    findEntry(call);
    depth().integer(Depth.TOO_DEEP_FOR_TAIL_CALL).op(Opcodes.IAND).jump(IFNE, bounce);
    invoke(call, () -> depth().integer(Depth.ONE_TAIL_CALL).op(Opcodes.IADD));
    leave();
    code.mark(bounce);
    if (target == null) {
      code.op(Opcodes.POP);
    }
    pass(call.arguments());
    code.support().integer(target == null ? call.arguments().size() : target.number);
    loadCallee(call);
    code.call(target == null ? "bounceClosure" : "bounce", "(IJ)J");
    leave();
  }

  /** Pushes the entry of an unknown function, or faults if it is none. */
  private void findEntry(Statement.Call call) {
    if (call.target() == null) {
      code.support();
      load(call.callee());
      faultSite(call.place()).call("entry", "(JII)L" + Bytecode.ENTRY + ";");
    }
  }

  private void invoke(Statement.Call call, Runnable depth) {
    Unit target = call.target();
    boolean isLong = target == null && call.arguments().size() > Entry.MOST_PASSED;
    if (target == null || target.takesEnvironment()) {
      load(call.callee());
    }
    if (isLong) {
      pass(call.arguments());
      code.integer(call.arguments().size());
    } else {
      call.arguments().forEach(this::load);
    }
    depth.run();
    if (target != null) {
      code.invoke(target);
    } else if (isLong) {
      code.out.visitMethodInsn(
          Opcodes.INVOKEVIRTUAL, Bytecode.ENTRY, "callPassed", "(JII)J", false);
    } else {
      code.invokeEntry(call.arguments().size());
    }
  }

  private void loadCallee(Statement.Call call) {
    Unit target = call.target();
    load(
        target == null || target.takesEnvironment()
            ? call.callee()
            : new Constant(target.code.shape.fixedTail));
  }

  private void pass(List<Operand> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      code.support().integer(i);
      load(arguments.get(i));
      code.call("pass", "(IJ)V");
    }
  }

  private void outlined(Statement.Outlined outlined, Target target) {
    String name = owner.newMethodName();
    var part = new Emitter(owner, unit, liveness, stack, name, outlined.operands());
    int size =
        target.result() == null
            ? 0
            : pushFrame(new Place(Store.NIL, Store.NIL, List.of()), target.waiting());
    part.unchecked = unchecked + size;
    part.method(outlined.block());
    outlined.operands().forEach(this::load);
    if (size == 0) {
      depth();
    } else {
      topAbove(size);
    }
    code.invokeStatic(unit.className(), name, outlined.operands().size());
    deliver(target);
  }

  private void deliver(Target target) {
    if (target.result() == null || target.join() == null) {
      leave();
    } else {
      store(target.result());
      code.jump(GOTO, target.join());
    }
  }

  /** Writes a frame that holds {@code live} to the root stack, and gives its size. */
  private int pushFrame(Place place, BitSet live) {
    List<Operand> held = liveness.operands(live);
    // The root stack also measures the JVM's, so a method with many locals takes more of it.
    int size = Math.max(held.size(), 1 + nextSlot / 16) + 1;
    if (unchecked + size > RootStack.SLACK / 2) {
      throw new Declined("too many values at once");
    }
    for (int i = 0; i < held.size(); i++) {
      code.support();
      topAbove(i);
      load(held.get(i));
      code.call("hold", "(IJ)V");
    }
    code.support();
    topAbove(size - 1)
        .constant((long) stack.site(place, held.size(), size, unit.code.shape.fixedTail))
        .call("hold", "(IJ)V");
    return size;
  }

  /** Pushes what a fault needs to tell where it happened. */
  private Bytecode faultSite(Place place) {
    return code.variable(ILOAD, topSlot).integer(stack.site(place, 0, 1, Store.NIL));
  }

  private Bytecode topAbove(int size) {
    code.variable(ILOAD, topSlot);
    return size == 0 ? code : code.integer(size).op(Opcodes.IADD);
  }

  private void load(Operand operand) {
    if (operand instanceof Constant constant) {
      code.constant(constant.value());
    } else {
      code.variable(LLOAD, requireNonNull(slots.get(((Local) operand).number())));
    }
  }

  /** Pushes the address of a value, boxing it if it must be. */
  private void loadCell(Operand operand) {
    if (operand.isAddress()) {
      load(operand);
      code.op(Opcodes.L2I);
    } else {
      code.support();
      load(operand);
      code.call("box", "(J)I");
    }
  }

  private void store(Local local) {
    code.variable(LSTORE, declare(local));
  }

  private int declare(Local local) {
    Integer slot = slots.putIfAbsent(local.number(), nextSlot);
    if (slot != null) {
      return slot;
    }
    nextSlot += 2;
    return nextSlot - 2;
  }
}

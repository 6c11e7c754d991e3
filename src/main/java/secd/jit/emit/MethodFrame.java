package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.jit.cache.CodeCache;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Place;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Site;
import secd.jit.runtime.Values;
import secd.vm.Vm;

/**
 * One generated method: where its locals are, and how it writes shadow frames. Before a call or a
 * collection, the locals that are still needed go to the shadow stack. Cells never move, so a JVM
 * call need not read them back.
 */
final class MethodFrame {
  private static final int LOCALS_A_JVM_UNIT = 16;

  final Body body;
  final Bytecode code;
  final List<Local> parameters;
  final Vm vm;
  final CodeCache cache;
  private final ClassEmitter.Context context;
  private final int[] fixedEnvironments;
  private final Map<Integer, Integer> slots = new HashMap<>();

  /** The {@link Depth} that the method was given. */
  private final int depthSlot;

  /** The present depth, without tail calls. Recursion that is a loop moves it. */
  private final int baseSlot;

  /** The shadow slots that the callers of this part have taken since room was last checked. */
  private final int unchecked;

  /** A bound on its JVM frame. Parameters count twice, since an {@link Entry} passes them on. */
  final long jvmStack;

  /** The first JVM local that is not in use on the present path. */
  int nextSlot;

  /** A frame on the shadow stack: its site, and how many slots it takes. */
  record Pushed(int site, int size) {}

  MethodFrame(
      Body body,
      ClassEmitter.Context context,
      Bytecode code,
      List<Local> parameters,
      int unchecked) {
    this.body = body;
    this.context = context;
    this.cache = context.cache();
    this.vm = cache.vm;
    this.code = code;
    this.parameters = parameters;
    this.unchecked = unchecked;
    jvmStack =
        (2 + (body.locals().count() + parameters.size()) / LOCALS_A_JVM_UNIT) * Depth.JVM_UNIT;
    fixedEnvironments = new int[body.locals().fixedEnvironments.size()];
    int count = 0;
    for (int environment : body.locals().fixedEnvironments) {
      fixedEnvironments[count++] = environment;
    }
    parameters.forEach(this::declare);
    depthSlot = nextSlot;
    baseSlot = nextSlot + 2;
    nextSlot += 4;
    givenDepth().with(Bytecode.AND, Depth.STACKS).variable(Opcodes.LSTORE, baseSlot);
  }

  /** A method that this one calls, above a frame of {@code size}. */
  MethodFrame part(Bytecode partCode, List<Local> partParameters, int size) {
    return new MethodFrame(body, context, partCode, partParameters, unchecked + size);
  }

  /** Writes a frame that holds the locals with the numbers {@code live} to the shadow stack. */
  Pushed pushFrame(Place place, BitSet live) {
    return pushFrame(place, held(live), Site.NONE, Site.NONE);
  }

  /** The same for a statement that runs other code, and so may have to be resumed. */
  Pushed pushFrame(Statement waiting, Place place, BitSet live) {
    List<Local> held = held(live);
    return pushFrame(
        place,
        held,
        context.resumptions().after(body, waiting, held).number,
        waiting instanceof Statement.Force force ? held.indexOf(force.result()) : Site.NONE);
  }

  List<Local> held(BitSet live) {
    return body.locals().withNumbers(body.toHold(live));
  }

  private Pushed pushFrame(Place place, List<Local> held, int resumption, int recipe) {
    var names = new ArrayList<String>();
    for (Local local : held) {
      slot(names.size());
      load(local).op(Opcodes.LASTORE);
      names.add(body.locals().nameOf(local));
    }
    var site = new Site(place, body.unit().name, names, fixedEnvironments, resumption, recipe);
    if (unchecked + site.size() > ShadowStack.SLACK / 2) {
      throw Bailout.forSize("too many values at once");
    }
    int number = context.stack().register(site);
    slot(names.size()).push((long) number);
    code.op(Opcodes.LASTORE);
    return new Pushed(number, site.size());
  }

  /** Pushes what a fault needs to tell where it happened. */
  Bytecode faultSite(Place place) {
    return top(0).integer(context.stack().register(new Site(place)));
  }

  /** Pushes a value of the frame that starts at the top of the shadow stack. */
  Bytecode reload(int slot) {
    return slot(slot).op(Opcodes.LALOAD);
  }

  /** Pushes the shadow stack's array, and the index that is {@code offset} above its top. */
  private Bytecode slot(int offset) {
    code.arrayField(Constant.STACK, "slots");
    return top(offset);
  }

  /** Pushes the cell at an address. */
  Bytecode cell(Operand address) {
    code.cells();
    return load(address).cell();
  }

  /** Jumps if a value is a small integer or a small float. */
  void jumpUnlessAddress(Operand value, Label label) {
    if (value.isAddress()) {
      return;
    } else if (cache.isScheme) {
      load(value).integer(Integer.SIZE).op(Opcodes.LUSHR).jumpIf(Bytecode.NE, 0, label);
    } else {
      load(value).jumpIf(Bytecode.LT, 0, label); // There are no floats.
    }
  }

  /** Makes any tail calls that a callee has deferred, so that {@code result} holds its value. */
  void trampoline(Local result, int frameSize) {
    var done = new Label();
    load(result).jumpIf(Bytecode.NE, Values.NO_VALUE, done);
    code.receiverOf(Helper.TRAMPOLINE);
    depthAbove(frameSize).call(Helper.TRAMPOLINE);
    store(result);
    returnUnlessValue(result, done);
    code.mark(done);
  }

  /** Jumps to {@code done} if a call has given a value. If not, the stack is unwinding. */
  void returnUnlessValue(Local result, Label done) {
    load(result).jumpIf(Bytecode.NE, Values.NO_VALUE, done);
    load(result).returnValue();
  }

  /** Pushes what a helper that may fault makes of a value. */
  Bytecode checked(Helper helper, Operand value, Place place) {
    code.receiverOf(helper);
    load(value);
    return faultSite(place).call(helper);
  }

  /** Pushes the top of the shadow stack plus {@code offset}. */
  Bytecode top(int offset) {
    base().visitInsn(Opcodes.L2I);
    if (offset != 0) {
      code.integer(offset).visitInsn(Opcodes.IADD);
    }
    return code;
  }

  Bytecode base() {
    return code.variable(Opcodes.LLOAD, baseSlot);
  }

  Bytecode givenDepth() {
    return code.variable(Opcodes.LLOAD, depthSlot);
  }

  /** Pushes the depth for a JVM call above a shadow frame of {@code size}. */
  Bytecode depthAbove(int size) {
    return base().with(Bytecode.ADD, size + jvmStack);
  }

  /** Moves the top of the shadow stack, for a call that takes no JVM stack. */
  void moveBase(int size) {
    base().with(Bytecode.ADD, size).variable(Opcodes.LSTORE, baseSlot);
  }

  Bytecode load(Operand operand) {
    if (operand instanceof Operand.Constant constant) {
      code.push(constant.value());
      return code;
    }
    return code.variable(Opcodes.LLOAD, requireNonNull(slots.get(((Local) operand).number())));
  }

  Bytecode load(List<? extends Operand> operands) {
    operands.forEach(this::load);
    return code;
  }

  /** Pushes a value or, if that is the address of a small integer, the integer. */
  Bytecode loadUnboxed(Operand operand) {
    if (operand instanceof Operand.Constant constant) {
      return load(new Operand.Constant(Values.unbox(vm.memory(), constant.value())));
    } else if (((Local) operand).kind() == Local.Kind.NUMBER) {
      return load(operand);
    } else if (operand.isAddress()) {
      return ask(Helper.UNBOX_ADDRESS, List.of(operand));
    }
    // The test is made here and not in a helper, so that HotSpot profiles each place apart.
    var done = new Label();
    load(operand).dup2();
    code.jumpIf(Bytecode.LT, 0, done);
    code.pop2();
    ask(cache.isScheme ? Helper.UNBOX_CELL : Helper.UNBOX_ADDRESS, List.of(operand)).mark(done);
    return code;
  }

  /** Pushes what a helper makes of some values. */
  Bytecode ask(Helper helper, List<Operand> operands) {
    code.receiverOf(helper);
    return load(operands).call(helper);
  }

  void store(Local local) {
    code.variable(Opcodes.LSTORE, declare(local));
  }

  /** Takes the values for the next turn of a loop from the operand stack. */
  void storeParameters() {
    for (int i = parameters.size() - 1; i >= 0; i--) {
      store(parameters.get(i));
    }
  }

  int declare(Local local) {
    Integer slot = slots.putIfAbsent(local.number(), nextSlot);
    if (slot != null) {
      return slot;
    }
    nextSlot += 2;
    return nextSlot - 2;
  }
}

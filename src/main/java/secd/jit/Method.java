package secd.jit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import secd.jit.Operand.Constant;
import secd.jit.Operand.Local;
import secd.memory.Store;

/**
 * One generated method: where its locals are, and how it writes frames. Before a call or a
 * collection, the locals that are still needed go to the root stack. Cells never move, so a JVM
 * call need not read them back.
 */
final class Method {
  private static final int MOST_PARAMETERS = 120;

  final Unit unit;
  final Bytecode code;
  final List<Operand> parameters;
  final int depthSlot;
  final int topSlot;
  private final RootStack stack;
  private final Map<Integer, Integer> slots = new HashMap<>();

  /** The root stack that the methods which lead here have taken since its room was checked. */
  private final int unchecked;

  /** The first JVM local that is not in use on the present path. */
  int nextSlot;

  /** A frame on the root stack: its site, and how many slots it takes. */
  record Pushed(int site, int size) {}

  Method(Unit unit, RootStack stack, Bytecode code, List<Operand> parameters, int unchecked) {
    if (parameters.size() > MOST_PARAMETERS) {
      throw new Declined("too many values at once");
    }
    this.unit = unit;
    this.stack = stack;
    this.code = code;
    this.parameters = parameters;
    this.unchecked = unchecked;
    for (Operand parameter : parameters) {
      declare((Local) parameter);
    }
    depthSlot = nextSlot++;
    topSlot = nextSlot++;
    topAtEntry().variable(Opcodes.ISTORE, topSlot);
  }

  /** A method that this one calls, above a frame of {@code size}. */
  Method part(Bytecode partCode, List<Operand> partParameters, int size) {
    return new Method(unit, stack, partCode, partParameters, unchecked + size);
  }

  /** Writes a frame that holds {@code held} to the root stack. */
  Pushed pushFrame(Place place, List<Operand> held) {
    // The root stack also measures the JVM's, so a method with many locals takes more of it.
    int size = Math.max(held.size(), 1 + nextSlot / 16) + 1;
    if (unchecked + size > RootStack.SLACK / 2) {
      throw new Declined("too many values at once");
    }
    for (int i = 0; i < held.size(); i++) {
      code.support();
      top(i);
      load(held.get(i)).call("hold", "(IJ)V");
    }
    int site = stack.site(place, held.size(), size, unit.code.shape.fixedTail);
    code.support();
    top(size - 1).constant((long) site).call("hold", "(IJ)V");
    return new Pushed(site, size);
  }

  /** Pushes what a fault needs to tell where it happened. */
  Bytecode faultSite(Place place) {
    return top(0).integer(stack.site(place, 0, 1, Store.NIL));
  }

  /** Pushes what the method {@code name} of {@link Support} makes of a value, which may fault. */
  Bytecode checked(String name, Operand value, Place place) {
    supportWith(value);
    return faultSite(place).call(name, "(JII)J");
  }

  /** Pushes the top of the root stack plus {@code offset}. */
  Bytecode top(int offset) {
    code.variable(Opcodes.ILOAD, topSlot);
    return offset == 0 ? code : code.integer(offset).op(Opcodes.IADD);
  }

  Bytecode topAtEntry() {
    return code.variable(Opcodes.ILOAD, depthSlot).integer(Depth.TOP).op(Opcodes.IAND);
  }

  Bytecode load(Operand operand) {
    return operand instanceof Constant constant
        ? code.constant(constant.value())
        : code.variable(Opcodes.LLOAD, requireNonNull(slots.get(((Local) operand).number())));
  }

  Bytecode load(List<Operand> operands) {
    for (Operand operand : operands) {
      load(operand);
    }
    return code;
  }

  /** Pushes the {@link Support}, and {@code operand} as the first argument of its method. */
  Bytecode supportWith(Operand operand) {
    code.support();
    return load(operand);
  }

  void store(Local local) {
    code.variable(Opcodes.LSTORE, declare(local));
  }

  int declare(Local local) {
    Integer slot = slots.putIfAbsent(local.number(), nextSlot);
    if (slot != null) {
      return slot;
    }
    nextSlot += 2;
    return nextSlot - 2;
  }

  boolean isStressed() {
    return stack.memory.collector().isStressed();
  }

  boolean isSymbol(Constant constant) {
    return constant.isAddress() && stack.memory.isSymbol((int) constant.value());
  }
}

package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import secd.jit.cache.Unit;
import secd.jit.ir.Bailout;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Constant;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Place;
import secd.jit.runtime.Depth;
import secd.jit.runtime.ShadowStack;
import secd.memory.Cells;

/**
 * One generated method: where its locals are, and how it writes frames. Before a call or a
 * collection, the locals that are still needed go to the root stack. Cells never move, so a JVM
 * call need not read them back.
 */
final class MethodFrame {
  private static final int MOST_PARAMETERS = 120;

  final Unit unit;
  final Bytecode code;
  final List<Operand> parameters;
  final int depthSlot;
  final int topSlot;
  private final ShadowStack stack;
  private final Map<Integer, Integer> slots = new HashMap<>();

  /** The root stack that the methods which lead here have taken since its room was checked. */
  private final int unchecked;

  /** The first JVM local that is not in use on the present path. */
  int nextSlot;

  /** A frame on the root stack: its site, and how many slots it takes. */
  record Pushed(int site, int size) {}

  MethodFrame(
      Unit unit, ShadowStack stack, Bytecode code, List<Operand> parameters, int unchecked) {
    if (parameters.size() > MOST_PARAMETERS) {
      throw new Bailout("too many values at once");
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
  MethodFrame part(Bytecode partCode, List<Operand> partParameters, int size) {
    return new MethodFrame(unit, stack, partCode, partParameters, unchecked + size);
  }

  /** Writes a frame that holds {@code held} to the root stack. */
  Pushed pushFrame(Place place, List<Operand> held) {
    // The root stack also measures the JVM's, so a method with many locals takes more of it.
    int size = Math.max(held.size(), 1 + nextSlot / 16) + 1;
    if (unchecked + size > ShadowStack.SLACK / 2) {
      throw new Bailout("too many values at once");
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
    return top(0).integer(stack.site(place, 0, 1, Cells.NIL));
  }

  /**
   * Pushes what the method {@code name} of {@link RuntimeHelpers} makes of a value, which may
   * fault.
   */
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

  /** Pushes the {@link RuntimeHelpers}, and {@code operand} as the first argument of its method. */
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

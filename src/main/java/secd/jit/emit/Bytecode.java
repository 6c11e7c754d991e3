package secd.jit.emit;

import java.util.Arrays;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import secd.jit.cache.Unit;
import secd.jit.runtime.Entry;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.SchemeHelpers;

/** The code of one method: ASM's generator, with the few forms that recur in translated code. */
final class Bytecode extends GeneratorAdapter {
  static final Type HELPERS = Type.getType(RuntimeHelpers.class);
  private static final Type SCHEME = Type.getType(SchemeHelpers.class);
  static final Type ENTRY = Type.getType(Entry.class);

  /** The static field that holds the machine's helpers, which HotSpot treats as a constant. */
  static final String HELPERS_FIELD = "HELPERS";

  private final Type owner;
  private final Label end = new Label();

  Bytecode(ClassWriter writer, Type owner, int access, Method method) {
    super(
        Opcodes.ASM9,
        writer.visitMethod(access, method.getName(), method.getDescriptor(), null, null),
        access,
        method.getName(),
        method.getDescriptor());
    this.owner = owner;
    visitCode();
  }

  /** A method that takes so many values and a {@link Depth}, and gives a value. */
  static Method taking(String name, int values) {
    var parameters = new Type[values + 1];
    Arrays.fill(parameters, Type.LONG_TYPE);
    return new Method(name, Type.LONG_TYPE, parameters);
  }

  /** The static method that is a unit's translation. */
  static Method run(Unit unit) {
    return taking("run", unit.parameters());
  }

  /** {@link Entry#call0} or one of its like. */
  static Method entry(int arguments) {
    return taking("call" + arguments, arguments + 1);
  }

  @Override
  public void endMethod() {
    mark(end);
    super.endMethod();
  }

  /** The bytes of a method that has been ended. */
  int length() {
    return end.getOffset();
  }

  void invoke(Unit unit) {
    invokeStatic(Type.getObjectType(unit.className()), run(unit));
  }

  /** Pushes the helpers, as the receiver of a later {@link #call}. */
  Bytecode helpers() {
    getStatic(owner, HELPERS_FIELD, HELPERS);
    return this;
  }

  /** The same for whichever object has {@code target}. */
  Bytecode receiverOf(Helper.Target target) {
    helpers();
    return target.owner().equals(HELPERS)
        ? this
        : call(target.owner().equals(SCHEME) ? Helper.SCHEME : Helper.FAST);
  }

  Bytecode call(Helper helper) {
    return call(helper.target());
  }

  Bytecode call(Helper.Target target) {
    invokeVirtual(target.owner(), target.method());
    return this;
  }

  Bytecode integer(int value) {
    push(value);
    return this;
  }

  Bytecode constant(Enum<?> instruction) {
    Type type = Type.getType(instruction.getDeclaringClass());
    getStatic(type, instruction.name(), type);
    return this;
  }

  /** Combines the long on the operand stack with a constant. */
  Bytecode with(int operation, long constant) {
    push(constant);
    math(operation, Type.LONG_TYPE);
    return this;
  }

  /** Jumps if the long on the operand stack compares so with a constant. */
  void jumpIf(int comparison, long constant, Label label) {
    push(constant);
    ifCmp(Type.LONG_TYPE, comparison, label);
  }

  void jumpIfTrue(Label label) {
    ifZCmp(NE, label);
  }

  void jumpIfFalse(Label label) {
    ifZCmp(EQ, label);
  }

  /**
   * Loads or stores a JVM local. Branches share slots, so the generator's numbering is bypassed.
   */
  Bytecode variable(int opcode, int slot) {
    mv.visitVarInsn(opcode, slot);
    return this;
  }

  void increment(int slot) {
    mv.visitIincInsn(slot, 1);
  }
}

package secd.jit.emit;

import java.util.Arrays;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import secd.jit.cache.Unit;
import secd.jit.runtime.Depth;
import secd.jit.runtime.Entry;
import secd.memory.Cells;

/** The code of one method: ASM's generator, with the few forms that recur in translated code. */
final class Bytecode extends GeneratorAdapter {
  static final Type ENTRY = Constant.STUB.type;
  private static final Type LONGS = Type.getType(long[].class);

  private final Label end = new Label();

  Bytecode(ClassWriter writer, int access, Method method) {
    super(
        Opcodes.ASM9,
        writer.visitMethod(access, method.getName(), method.getDescriptor(), null, null),
        access,
        method.getName(),
        method.getDescriptor());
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

  Bytecode get(Constant constant) {
    getStatic(Constant.HOLDER, constant.name(), constant.type);
    return this;
  }

  /** Pushes a field of one of the machine's objects that is an int. */
  Bytecode intField(Constant owner, String name) {
    get(owner).getField(owner.type, name, Type.INT_TYPE);
    return this;
  }

  /** The same for a field that is an array of longs. */
  Bytecode arrayField(Constant owner, String name) {
    get(owner).getField(owner.type, name, LONGS);
    return this;
  }

  /** Pushes the array of cells. */
  Bytecode cells() {
    return arrayField(Constant.MEMORY, "cells");
  }

  /** Replaces the array of cells, and an address above it, by that cell. */
  Bytecode cell() {
    return op(Opcodes.L2I).op(Opcodes.LALOAD);
  }

  /** Replaces a cell by its car. */
  Bytecode car() {
    return integer(Cells.CAR_SHIFT).op(Opcodes.LUSHR);
  }

  /** Replaces a cell by its cdr. */
  Bytecode cdr() {
    return integer(Cells.TAG_BITS).op(Opcodes.LUSHR).with(AND, Cells.ADDRESS_MASK);
  }

  /** Replaces a cell by its tag. */
  Bytecode tag() {
    return op(Opcodes.L2I).integer(Cells.TAG_MASK).op(Opcodes.IAND);
  }

  /** Pushes the receiver of a later {@link #call}. */
  Bytecode receiverOf(Helper helper) {
    return get(helper.target().receiver());
  }

  Bytecode call(Helper helper) {
    return call(helper.target());
  }

  Bytecode call(Helper.Target target) {
    if (target.receiver().javaType.isInterface()) {
      invokeInterface(target.receiver().type, target.method());
    } else {
      invokeVirtual(target.receiver().type, target.method());
    }
    return this;
  }

  Bytecode op(int opcode) {
    visitInsn(opcode);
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

  Bytecode increment(int slot) {
    mv.visitIincInsn(slot, 1);
    return this;
  }
}

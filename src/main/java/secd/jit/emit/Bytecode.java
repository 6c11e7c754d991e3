package secd.jit.emit;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import secd.isa.Primitive;
import secd.jit.cache.Unit;

/** The few forms of JVM code that the emitter writes, over ASM. */
final class Bytecode {
  static final String SUPPORT = "secd/jit/runtime/RuntimeHelpers";
  static final String SUPPORT_TYPE = "L" + SUPPORT + ";";
  static final String ENTRY = "secd/jit/runtime/Entry";

  /**
   * The static field that holds the machine's {@link RuntimeHelpers}, which HotSpot takes as a
   * constant.
   */
  static final String SUPPORT_FIELD = "SUPPORT";

  final MethodVisitor out;
  private final String owner;

  Bytecode(ClassWriter writer, String owner, int access, String name, String descriptor) {
    this.out = writer.visitMethod(access, name, descriptor, null, null);
    this.owner = owner;
    out.visitCode();
  }

  /** The descriptor of a method that takes so many values and a depth, and gives a value. */
  static String taking(int values) {
    return "(" + "J".repeat(values) + "I)J";
  }

  /** Calls the static method of a unit, whose arguments are on the operand stack. */
  void invoke(Unit unit) {
    invokeStatic(unit.className(), "run", unit.parameters());
  }

  void invokeStatic(String className, String name, int values) {
    out.visitMethodInsn(Opcodes.INVOKESTATIC, className, name, taking(values), false);
  }

  /** Calls {@code callN} of the {@link Entry} beneath a closure, N arguments and a depth. */
  void invokeEntry(int arguments) {
    out.visitMethodInsn(
        Opcodes.INVOKEVIRTUAL, ENTRY, "call" + arguments, taking(arguments + 1), false);
  }

  Bytecode support() {
    out.visitFieldInsn(Opcodes.GETSTATIC, owner, SUPPORT_FIELD, SUPPORT_TYPE);
    return this;
  }

  /** Calls a method of the {@link RuntimeHelpers} that lies beneath its arguments. */
  Bytecode call(String name, String descriptor) {
    out.visitMethodInsn(Opcodes.INVOKEVIRTUAL, SUPPORT, name, descriptor, false);
    return this;
  }

  Bytecode integer(int value) {
    if (value >= -1 && value <= 5) {
      out.visitInsn(Opcodes.ICONST_0 + value);
    } else if (value == (short) value) {
      out.visitIntInsn(Opcodes.SIPUSH, value);
    } else {
      out.visitLdcInsn(value);
    }
    return this;
  }

  Bytecode constant(Object value) {
    out.visitLdcInsn(value);
    return this;
  }

  Bytecode op(int opcode) {
    out.visitInsn(opcode);
    return this;
  }

  Bytecode variable(int opcode, int slot) {
    out.visitVarInsn(opcode, slot);
    return this;
  }

  Bytecode primitive(Primitive primitive) {
    out.visitFieldInsn(
        Opcodes.GETSTATIC, "secd/isa/Primitive", primitive.name(), "Lsecd/isa/Primitive;");
    return this;
  }

  void jump(int opcode, Label label) {
    out.visitJumpInsn(opcode, label);
  }

  void mark(Label label) {
    out.visitLabel(label);
  }

  void end() {
    out.visitMaxs(0, 0);
    out.visitEnd();
  }
}

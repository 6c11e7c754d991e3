package secd.jit.emit;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import secd.jit.cache.Unit;
import secd.jit.front.IrBuilder;
import secd.jit.front.Liveness;
import secd.jit.runtime.Entry;
import secd.jit.runtime.ShadowStack;

/**
 * Writes the class of a unit. Its static method {@code run} is the translated code, which known
 * callers invoke directly; as an {@link Entry}, it leads there from a closure.
 */
public final class ClassEmitter {
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
  private final Unit unit;
  private final String className;
  private int outlined;

  public ClassEmitter(Unit unit) {
    this.unit = unit;
    this.className = unit.className();
    writer.visit(Opcodes.V17, ACC_PUBLIC | ACC_FINAL, className, null, Bytecode.ENTRY, null);
    initializers();
    spread();
    if (unit.arguments <= Entry.MOST_PASSED) {
      call();
    }
  }

  /** The class, with {@code body} as its code. */
  public byte[] translating(IrBuilder.Body body, ShadowStack stack) {
    var liveness = new Liveness(body.locals());
    var method =
        new MethodFrame(unit, stack, staticMethod("run", unit.parameters()), body.parameters(), 0);
    new Emitter(this, liveness, method).unit(liveness.analyse(body.block()));
    return writer.toByteArray();
  }

  /** The class of a unit that is declined, which hands each call to the stepper. */
  public byte[] interpreting() {
    int values = unit.parameters();
    Bytecode code = staticMethod("run", values);
    handOver(code, () -> code.variable(Opcodes.ILOAD, 2 * values));
    code.op(Opcodes.LRETURN).end();
    return writer.toByteArray();
  }

  /** Has the dispatcher run the unit on the parameters of {@code run}, and pushes the value. */
  void handOver(Bytecode code, Runnable depth) {
    int first = unit.takesEnvironment() ? 2 : 0;
    for (int i = 0; i < unit.arguments; i++) {
      code.support().integer(i).variable(Opcodes.LLOAD, first + 2 * i).call("pass", "(IJ)V");
    }
    code.support().integer(unit.number);
    if (unit.takesEnvironment()) {
      code.variable(Opcodes.LLOAD, 0);
    } else {
      code.constant((long) unit.code.shape.fixedTail);
    }
    depth.run();
    code.call("handOver", "(IJI)J");
  }

  Bytecode staticMethod(String name, int values) {
    return new Bytecode(writer, className, ACC_PUBLIC | ACC_STATIC, name, Bytecode.taking(values));
  }

  String newMethodName() {
    return "part" + ++outlined;
  }

  private void initializers() {
    writer.visitField(
        ACC_STATIC | ACC_FINAL, Bytecode.SUPPORT_FIELD, Bytecode.SUPPORT_TYPE, null, null);
    var statics = new Bytecode(writer, className, ACC_STATIC, "<clinit>", "()V");
    statics.constant(Type.getObjectType(className));
    statics.out.visitMethodInsn(
        Opcodes.INVOKESTATIC,
        Bytecode.SUPPORT,
        "of",
        "(Ljava/lang/Class;)" + Bytecode.SUPPORT_TYPE,
        false);
    statics.out.visitFieldInsn(
        Opcodes.PUTSTATIC, className, Bytecode.SUPPORT_FIELD, Bytecode.SUPPORT_TYPE);
    statics.op(Opcodes.RETURN).end();

    var constructor = new Bytecode(writer, className, ACC_PUBLIC, "<init>", "()V");
    constructor.variable(Opcodes.ALOAD, 0).support().call("dispatcher", "()Lsecd/jit/Dispatcher;");
    constructor.out.visitMethodInsn(
        Opcodes.INVOKESPECIAL, Bytecode.ENTRY, "<init>", "(Lsecd/jit/Dispatcher;)V", false);
    constructor.op(Opcodes.RETURN).end();
  }

  /** {@link Entry#spread} */
  private void spread() {
    var code = new Bytecode(writer, className, ACC_PUBLIC, "spread", Bytecode.taking(1));
    if (unit.takesEnvironment()) {
      code.variable(Opcodes.LLOAD, 1);
    }
    for (int i = 0; i < unit.arguments; i++) {
      code.support().integer(i).call("passed", "(I)J");
    }
    code.variable(Opcodes.ILOAD, 3).invoke(unit);
    code.op(Opcodes.LRETURN).end();
  }

  /** {@link Entry#call0} or one of its like. */
  private void call() {
    var code =
        new Bytecode(
            writer,
            className,
            ACC_PUBLIC,
            "call" + unit.arguments,
            Bytecode.taking(unit.arguments + 1));
    if (unit.takesEnvironment()) {
      code.support().variable(Opcodes.LLOAD, 1).call("d", "(J)J");
    }
    for (int i = 0; i < unit.arguments; i++) {
      code.variable(Opcodes.LLOAD, 3 + 2 * i);
    }
    code.variable(Opcodes.ILOAD, 3 + 2 * unit.arguments).invoke(unit);
    code.op(Opcodes.LRETURN).end();
  }
}

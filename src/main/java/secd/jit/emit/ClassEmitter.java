package secd.jit.emit;

import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.front.Liveness;
import secd.jit.front.Resumptions;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;
import secd.jit.runtime.Entry;
import secd.jit.runtime.ShadowStack;

/**
 * Writes the class of a unit. Its static method {@code run} is the translated code, which known
 * callers invoke directly; as an {@link Entry}, it leads there from a closure.
 */
public final class ClassEmitter {
  private static final int STATIC = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC;
  private static final Method ENTRY_CONSTRUCTOR =
      new Method(
          "<init>", Type.VOID_TYPE, new Type[] {Constant.STACK.type, Constant.SLOW_CALLS.type});

  final Type type;
  private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
  private final Unit unit;
  private int parts;

  /** What all the classes of one machine share. */
  public record Context(CodeCache cache, ShadowStack stack, Resumptions resumptions) {}

  private ClassEmitter(Unit unit) {
    this.unit = unit;
    this.type = Type.getObjectType(unit.className());
    // A class of this version needs no stack maps, which would take longer than all the passes.
    writer.visit(
        Opcodes.V1_5,
        Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL,
        unit.className(),
        null,
        Bytecode.ENTRY.getInternalName(),
        null);
    constructor();
    spread();
    if (unit.arguments <= Entry.MOST_PASSED) {
      entry();
    }
  }

  /** A class, and the length of the bytecode of its method {@code run}. */
  @SuppressWarnings("ArrayRecordComponent") // It is never compared or printed.
  public record Emitted(byte[] classFile, int runBytes) {}

  /** The class whose code is {@code body}. */
  public static Emitted emit(Body body, Liveness liveness, Context context) {
    var emitter = new ClassEmitter(body.unit());
    Bytecode run = emitter.staticMethod(Bytecode.run(body.unit()));
    try {
      new Emitter(emitter, liveness, new MethodFrame(body, context, run, body.parameters(), 0))
          .unit();
      return new Emitted(emitter.writer.toByteArray(), run.length());
    } catch (MethodTooLargeException | ClassTooLargeException e) {
      throw Bailout.forSize("too long");
    }
  }

  /** The class of a unit that has bailed out, which hands each call to the stepper. */
  public static byte[] emitStub(Unit unit) {
    var emitter = new ClassEmitter(unit);
    Bytecode code = emitter.staticMethod(Bytecode.run(unit));
    emitter.handOver(code, () -> code.loadArg(unit.parameters()));
    code.returnValue();
    code.endMethod();
    return emitter.writer.toByteArray();
  }

  /**
   * Hands the call with the parameters of {@code run} to {@link SlowCalls}, and pushes the value.
   */
  void handOver(Bytecode code, Runnable depth) {
    int first = unit.takesEnvironment() ? 1 : 0;
    for (int i = 0; i < unit.arguments; i++) {
      code.arrayField(Constant.STACK, "passed").integer(i).loadArg(first + i);
      code.op(Opcodes.LASTORE);
    }
    code.receiverOf(Helper.HAND_OVER).integer(unit.number);
    if (unit.takesEnvironment()) {
      code.loadArg(0);
      code.op(Opcodes.L2I);
    } else {
      code.integer(unit.code.shape.fixedTail);
    }
    depth.run();
    code.call(Helper.HAND_OVER);
  }

  Bytecode staticMethod(Method method) {
    return new Bytecode(writer, STATIC, method);
  }

  Method newPart(int values) {
    return Bytecode.taking("part" + ++parts, values);
  }

  private void constructor() {
    var code =
        new Bytecode(writer, Opcodes.ACC_PUBLIC, new Method("<init>", Type.VOID_TYPE, new Type[0]));
    code.loadThis();
    code.get(Constant.STACK).get(Constant.SLOW_CALLS);
    code.invokeConstructor(Bytecode.ENTRY, ENTRY_CONSTRUCTOR);
    code.returnValue();
    code.endMethod();
  }

  /** {@link Entry#spread} */
  private void spread() {
    var code = new Bytecode(writer, Opcodes.ACC_PUBLIC, Bytecode.taking("spread", 1));
    if (unit.takesEnvironment()) {
      code.loadArg(0);
    }
    for (int i = 0; i < unit.arguments; i++) {
      code.arrayField(Constant.STACK, "passed").integer(i).op(Opcodes.LALOAD);
    }
    code.loadArg(1);
    invokeAndEnd(code);
  }

  /** {@link Entry#call0} or one of its like. */
  private void entry() {
    var code = new Bytecode(writer, Opcodes.ACC_PUBLIC, Bytecode.entry(unit.arguments));
    if (unit.takesEnvironment()) {
      code.cells().loadArg(0);
      code.cell().cdr();
    }
    code.loadArgs(1, unit.arguments + 1);
    invokeAndEnd(code);
  }

  private void invokeAndEnd(Bytecode code) {
    code.invoke(unit);
    code.returnValue();
    code.endMethod();
  }
}

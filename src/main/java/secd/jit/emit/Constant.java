package secd.jit.emit;

import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;
import secd.jit.cache.Unit;
import secd.jit.runtime.Entry;
import secd.jit.runtime.FastOperations;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.SchemeHelpers;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.SlowCalls;
import secd.jit.runtime.SlowPaths;
import secd.memory.FreeList;
import secd.memory.Memory;

/**
 * The objects of a machine that its translations use. One generated class holds them in static
 * final fields, which HotSpot treats as constants.
 */
@SuppressWarnings("ImmutableEnumChecker") // ASM's Type is immutable, but does not say so.
public enum Constant {
  HELPERS(RuntimeHelpers.class, ""),
  MEMORY(Memory.class, "memory"),
  FREE_LIST(FreeList.class, "freeList"),
  STACK(ShadowStack.class, "stack"),
  SCHEME(SchemeHelpers.class, "scheme"),
  FAST(FastOperations.class, "fast"),
  SLOW(SlowPaths.class, "slow"),
  SLOW_CALLS(SlowCalls.class, "slowCalls"),
  STUB(Entry.class, "stub");

  public static final String CLASS_NAME = Unit.CLASS_PREFIX + "constants";
  static final Type HOLDER = Type.getObjectType(CLASS_NAME);

  final Class<?> javaType;
  final Type type;

  /** The component of {@link RuntimeHelpers} that gives it. */
  private final String component;

  Constant(Class<?> javaType, String component) {
    this.javaType = javaType;
    this.type = Type.getType(javaType);
    this.component = component;
  }

  /** The class that holds them. It asks its class loader which machine it belongs to. */
  public static byte[] classFile() {
    var writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    writer.visit(Opcodes.V1_5, Opcodes.ACC_FINAL, CLASS_NAME, null, "java/lang/Object", null);
    var code = new Bytecode(writer, Opcodes.ACC_STATIC, new Method("<clinit>", "()V"));
    for (Constant constant : values()) {
      int access = Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
      writer.visitField(access, constant.name(), constant.type.getDescriptor(), null, null);
      if (constant == HELPERS) {
        code.push(HOLDER);
        code.invokeStatic(
            HELPERS.type, new Method("of", HELPERS.type, new Type[] {Type.getType(Class.class)}));
      } else {
        code.get(HELPERS)
            .invokeVirtual(
                HELPERS.type, new Method(constant.component, constant.type, new Type[0]));
      }
      code.putStatic(HOLDER, constant.name(), constant.type);
    }
    code.returnValue();
    code.endMethod();
    return writer.toByteArray();
  }
}

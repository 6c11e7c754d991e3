package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.commons.Method;

/** The methods of the runtime that generated code calls. IS_SAME is {@code isSame}. */
enum Helper {
  // Of RuntimeHelpers
  CAR,
  CDR,
  REQUIRE_FILLED,
  IS_NUMBER,
  IS_SYMBOL,
  IS_RECIPE,
  IS_THE_SYMBOL,
  IS_SYMBOL_NAMED,
  IS_SAME,
  REVIEW_TEST,
  UNBOX_ADDRESS,
  UNBOX_CELL,
  DIFFERENCE,
  REAL_DIFFERENCE,
  SMALL_ARITHMETIC,
  ATTEMPT_FORCE,
  ATTEMPT_CAR,
  ATTEMPT_CDR,
  ATTEMPT_ARITHMETIC,
  BOX_AT,
  TIE,
  RECORD_TAIL_CALL,
  POLL,
  ENTRY_OF,
  START_FORCING,
  UPDATE,

  // Of SchemeHelpers
  DATA_CAR,
  DATA_CDR,
  IS_SAME_OBJECT,
  VALUE_IF_FORCED,
  FULFIL,

  // Of SlowPaths
  ERROR,
  REQUIRE_FUNCTION,
  LOCATE,
  LOCATE_SLOT,
  RESERVE,
  CONS,
  BOX_NUMBER,
  EXACT_ARITHMETIC,
  PERFORM,

  // Of SlowCalls
  APPLY,
  HAND_OVER,
  DEFER_CALL,
  DEFER_APPLICATION,
  DEFER_SPREAD,
  SAVE,
  RESTORE,
  TRAMPOLINE;

  private static final Map<String, Target> TARGETS = new HashMap<>();

  /** A method, and the object that has it. */
  record Target(Constant receiver, Method method) {}

  static {
    for (Constant receiver :
        List.of(
            Constant.HELPERS, Constant.SCHEME, Constant.FAST, Constant.SLOW, Constant.SLOW_CALLS)) {
      for (java.lang.reflect.Method method : receiver.javaType.getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          String key =
              (receiver == Constant.FAST ? "FAST" : "") + method.getName().toUpperCase(Locale.ROOT);
          TARGETS.put(key, new Target(receiver, Method.getMethod(method)));
        }
      }
    }
  }

  private final String key = name().replace("_", "");

  Target target() {
    return requireNonNull(TARGETS.get(key), key);
  }

  /** The method of {@code FastOperations} for an instruction, if it has one. */
  static @Nullable Target fastPathOf(Enum<?> instruction) {
    return TARGETS.get("FAST" + instruction.name().replace("_", ""));
  }
}

package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.Method;
import secd.jit.runtime.FastOperations;
import secd.jit.runtime.RuntimeHelpers;
import secd.jit.runtime.SchemeHelpers;

/** The methods of the runtime that generated code calls. CAR_UNCHECKED is {@code carUnchecked}. */
enum Helper {
  OF,
  STACK,
  SLOW_CALLS,
  STUB,
  SCHEME,
  FAST,
  REAL_DIFFERENCE,
  CAR_UNCHECKED,
  CDR_UNCHECKED,
  CAR,
  CDR,
  LOCATE,
  REQUIRE_FILLED,
  ERROR,

  REVIEW_TEST,
  IS_ATOM,
  IS_NUMBER,
  IS_SYMBOL,
  IS_RECIPE,
  IS_THE_SYMBOL,
  IS_SYMBOL_NAMED,

  IS_SAME,
  IS_NO_VALUE,
  DIFFERENCE,
  UNBOX_ADDRESS,
  UNBOX_CELL,
  SMALL_ARITHMETIC,
  EXACT_ARITHMETIC,
  ATTEMPT_FORCE,
  ATTEMPT_CAR,
  ATTEMPT_CDR,
  ATTEMPT_ARITHMETIC,
  HAS_RUN,
  NEXT_CELL,
  TAKE_UP_TO,
  CONS_AT,
  BOX_AT,

  RESERVE,
  BOX,
  CONS,
  TIE,
  STORE_ROOT,
  LOAD_ROOT,
  HAS_ROOM,
  SITE_BELOW,
  RECORD_TAIL_CALL,
  POLL,
  STORE_ARGUMENT,
  LOAD_ARGUMENT,
  ENTRY_OF,
  REQUIRE_FUNCTION,
  APPLY_SLOWLY,
  START_FORCING,
  UPDATE,
  TRAMPOLINE,
  DEFER_CALL,
  DEFER_APPLICATION,
  DEFER_SPREAD,
  SAVE,
  RESTORE,
  HAND_OVER,
  // Of SchemeHelpers
  IS_DATA_PAIR,
  DATA_CAR,
  DATA_CDR,
  IS_SAME_OBJECT,
  LOCATE_SLOT,
  VALUE_IF_FORCED,
  FULFIL,
  PERFORM;

  private static final Map<String, Target> TARGETS = new HashMap<>();

  /** A method, and the class that has it. */
  record Target(Type owner, Method method) {}

  static {
    for (Class<?> owner :
        List.of(FastOperations.class, SchemeHelpers.class, RuntimeHelpers.class)) {
      for (java.lang.reflect.Method method : owner.getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          String key =
              (owner == FastOperations.class ? "FAST" : "")
                  + method.getName().toUpperCase(Locale.ROOT);
          TARGETS.put(key, new Target(Type.getType(owner), Method.getMethod(method)));
        }
      }
    }
  }

  private final String key = name().replace("_", "");

  Target target() {
    return requireNonNull(TARGETS.get(key), key);
  }

  /** The method of {@link FastOperations} for an instruction, if it has one. */
  static @Nullable Target fastPathOf(Enum<?> instruction) {
    return TARGETS.get("FAST" + instruction.name().replace("_", ""));
  }
}

package secd.jit.emit;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.objectweb.asm.commons.Method;
import secd.jit.runtime.RuntimeHelpers;

/**
 * The methods of {@link RuntimeHelpers} that generated code calls. Each is named as its method is.
 */
enum Helper {
  OF,
  STACK,
  SLOW_CALLS,
  STUB,
  CAR_UNCHECKED,
  CDR_UNCHECKED,
  CAR,
  CDR,
  LOCATE,
  REQUIRE_FILLED,
  ERROR,
  TRACE,
  REVIEW_TEST,
  IS_ATOM,
  IS_NUMBER,
  IS_SYMBOL,
  IS_RECIPE,
  IS_THE_SYMBOL,
  IS_SYMBOL_NAMED,
  IS_SMALL_INTEGER,
  IS_SAME,
  IS_NO_VALUE,
  DIFFERENCE,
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
  INTEGER_AT,
  HAS_FREE,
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
  HAND_OVER;

  private static final Map<Helper, Method> METHODS = new EnumMap<>(Helper.class);

  static {
    var byName = new HashMap<String, java.lang.reflect.Method>();
    for (java.lang.reflect.Method method : RuntimeHelpers.class.getDeclaredMethods()) {
      byName.put(method.getName().toUpperCase(Locale.ROOT), method);
    }
    for (Helper helper : values()) {
      METHODS.put(
          helper,
          Method.getMethod(
              requireNonNull(byName.get(helper.name().replace("_", "")), helper.name())));
    }
  }

  Method method() {
    return requireNonNull(METHODS.get(this));
  }
}

package secd.vm;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Language;
import secd.memory.Addresses;
import secd.memory.Cells;
import secd.memory.Memory;

/**
 * Warns of steps that are allowed but are likely mistakes. Both tiers come here, and each
 * instruction of the program warns once. An instruction is given as {@code at}, the code that
 * starts with it.
 */
public final class Warnings {
  /** A program could compute any number of instructions. */
  private static final int MOST = 100;

  private final Operations operations;
  private final Memory memory;
  private final Devices devices;
  private final boolean doubtsTests;
  private final Set<Object> warned = new HashSet<>();

  /** The cells of the code that has been looked up in {@link #warned}, to spare doing so again. */
  private final BitSet met = new BitSet();

  /** Finds where in the user's text the running program is. */
  Supplier<@Nullable Position> place = () -> null;

  Warnings(Operations operations, Devices devices) {
    this.operations = operations;
    this.memory = operations.memory();
    this.devices = devices;
    this.doubtsTests = doubtsTests(operations.language());
  }

  /** Whether a SEL that is given no truth value is likely to be a mistake. */
  public static boolean doubtsTests(Language language) {
    return language.notation().takesOnlyTrueAsTrue() && !language.dialect().isPermissive();
  }

  /** Looks at the operand of a SEL. */
  public void reviewTest(int at, int value) {
    if (value > Memory.F && doubtsTests && !isTruthValue(value) && isFirstTime(at)) {
      warnOfTest(operations.show(value));
    }
  }

  /** The same, for an integer that is in no cell. */
  public void reviewTestOfInteger(int at, long integer) {
    if (isFirstTime(at)) {
      warnOfTest(Long.toString(integer));
    }
  }

  private boolean isTruthValue(int value) {
    return memory.isSymbol(value, Memory.T)
        || memory.isSymbol(value, Memory.F)
        || memory.isNil(value);
  }

  private void warnOfTest(String value) {
    warn(
        "this test gives " + value + ", which counts as false",
        "only T is true; to ask whether x is not NIL, write (NOT (NULL x))");
  }

  /** Looks at the dump when the code has run out. */
  void reviewEnd(int dump) {
    if (dump != Cells.NIL) {
      warn(
          "the code ends inside a call or a branch, which ends the whole run",
          "a function ends in RTN, and a branch in JOIN");
    }
  }

  /** An instruction is known by its opcode's cell or, if it was computed, by how it prints. */
  private boolean isFirstTime(int at) {
    if (met.get(at) || warned.size() == MOST) {
      return false;
    }
    met.set(at);
    boolean isInText = operations.debugInfo().of(memory, at) != null;
    return warned.add(isInText ? (Object) memory.car(at) : operations.show(at));
  }

  void forgetDead(IntPredicate isLive) {
    Addresses.forgetDead(met, isLive);
  }

  private void warn(String message, String remedy) {
    devices.log.warn(Diagnostic.warning(place.get(), message, remedy));
  }
}

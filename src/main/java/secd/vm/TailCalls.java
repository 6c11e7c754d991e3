package secd.vm;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Memory;

/**
 * Remembers the tail calls from a user's code into a prelude. Such a call leaves nothing on the
 * dump, yet it is where a fault within the prelude must be shown. The record is kept beside the
 * cells, so it changes no trace. Each call in the text has a number, counted from 1.
 */
public final class TailCalls {
  /** The number of no call. */
  public static final int NONE = 0;

  private final Operations operations;
  private final List<SourceInfo> calls = new ArrayList<>();
  private final IdentityHashMap<SourceInfo, Integer> numbers = new IdentityHashMap<>();

  /** For an entry of the dump, the last such call made by the function that returns to it. */
  private final Map<Integer, Integer> byEntry = new HashMap<>();

  private boolean hasLooked;
  private boolean hasPrelude;

  /**
   * The last source that was found to be a user's, which spares comparing its name at each call.
   */
  private @Nullable Source usersSource;

  TailCalls(Operations operations) {
    this.operations = operations;
  }

  void addAll(TailCalls original) {
    for (var recorded : original.byEntry.entrySet()) {
      byEntry.put(recorded.getKey(), number(original.call(recorded.getValue())));
    }
  }

  /** Looks at a step that began with the code {@code at}, and has left C and D as given. */
  void afterStep(int at, int code, int dump) {
    Memory memory = operations.memory();
    if (hasPrelude()
        && operations.code().instructionAt(at) == Op.AP
        && isPrelude(code)
        && Dumps.startsWithCall(memory, dump)
        && Dumps.code(memory, dump) != memory.cdr(at)) {
      record(dump, numberOf(at));
    }
  }

  /** Whether any of the program was compiled from a prelude. */
  public boolean hasPrelude() {
    if (!hasLooked) {
      hasLooked = true;
      for (int cell = 0; cell < operations.debugInfo().end() && !hasPrelude; cell++) {
        hasPrelude = isPrelude(operations.debugInfo().get(cell));
      }
    }
    return hasPrelude;
  }

  /** Whether {@code code} was compiled from a prelude. */
  public boolean isPrelude(int code) {
    return isPrelude(operations.debugInfo().of(operations.memory(), code));
  }

  @SuppressWarnings("ReferenceEquality")
  private boolean isPrelude(@Nullable SourceInfo info) {
    if (info == null || info.at().source() == usersSource) {
      return false;
    }
    boolean isPrelude = info.at().source().isPrelude();
    usersSource = isPrelude ? usersSource : info.at().source();
    return isPrelude;
  }

  /** The number of the AP {@code at}; {@link #NONE} if that is not in a user's text. */
  public int numberOf(int at) {
    SourceInfo info = operations.debugInfo().of(operations.memory(), at);
    return info == null || info.at().source().isPrelude() ? NONE : number(info);
  }

  private int number(SourceInfo call) {
    Integer known = numbers.get(call);
    if (known != null) {
      return known;
    }
    calls.add(call);
    numbers.put(call, calls.size());
    return calls.size();
  }

  SourceInfo call(int number) {
    return calls.get(number - 1);
  }

  /** The call that has been recorded for an entry of the dump, or {@link #NONE}. */
  public int at(int entry) {
    return byEntry.getOrDefault(entry, NONE);
  }

  public void record(int entry, int number) {
    if (number != NONE) {
      byEntry.put(entry, number);
    }
  }

  void forgetDead(IntPredicate isLive) {
    byEntry.keySet().removeIf(entry -> !isLive.test(entry));
  }
}

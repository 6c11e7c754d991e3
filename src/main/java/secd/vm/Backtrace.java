package secd.vm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.diagnostic.Source;
import secd.isa.DebugInfo;
import secd.isa.Names;
import secd.isa.SourceInfo;
import secd.memory.Memory;

/** The chain of calls in progress, read from the dump and from the frames of a faster tier. */
public final class Backtrace {
  private static final int INNERMOST_SHOWN = 8;
  private static final int OUTERMOST_SHOWN = 3;
  private static final int REPEATS_TO_BLAME = 10;

  /**
   * If there are more cells than this for each call, the calls are not what has filled the memory.
   */
  private static final int CELLS_A_DEEP_CALL = 200;

  private final Vm vm;
  private final Memory memory;
  private final DebugInfo debugInfo;
  private final List<Call> innermost = new ArrayList<>();
  private final Deque<Call> outermost = new ArrayDeque<>();
  private final Map<String, Long> frequency = new HashMap<>();
  private @Nullable Call last;
  private boolean started;
  private boolean isInPrelude;
  private long omitted;
  private @Nullable Position usersPosition;

  /** A call in progress, or {@code times} of them in a row in one function. */
  private static final class Call {
    final String function;
    final Position at;
    long times = 1;
    boolean isAlsoElsewhere;

    Call(String function, Position at) {
      this.function = function;
      this.at = at;
    }

    @Override
    public String toString() {
      String repeats = times == 1 ? "" : " (" + Diagnostic.count(times, "call") + ")";
      return "in "
          + Diagnostic.cut(function)
          + " at "
          + at
          + (isAlsoElsewhere ? " and elsewhere" : "")
          + repeats;
    }
  }

  Backtrace(Vm vm, Tier tier) {
    this.vm = vm;
    this.memory = vm.memory();
    this.debugInfo = vm.debugInfo();
    Tier.Frames frames = tier.frames();
    if (!frames.nextRun(this::add)) {
      add(vm.get(Register.C));
    }
    for (var entries = Dumps.entries(memory, vm.get(Register.D)); entries.hasNext(); ) {
      int dump = entries.nextInt();
      addTailCall(vm.tailCalls().at(dump));
      if (vm.isTierEntry(dump)) {
        frames.nextRun(this::add);
      } else if (Dumps.startsWithCall(memory, dump)
          && !tier.describeEntry(Dumps.code(memory, dump), this::add)) {
        add(Dumps.code(memory, dump));
      }
    }
    fold(null);
  }

  /**
   * Adds the current instruction, and after that each one that a call will return to. A negative
   * number stands for one of the {@link TailCalls}.
   */
  private void add(int code) {
    if (code < 0) {
      addTailCall(-code);
      return;
    }
    SourceInfo info = debugInfo.of(memory, code);
    boolean isCurrent = !started;
    started = true;
    Position at = info == null ? null : isCurrent ? info.at() : info.call();
    if (info != null && at != null) {
      add(info, at, !isCurrent && info.endsLet());
    }
  }

  /** A tail call is shown only while the prelude's code that it led to is still running. */
  private void addTailCall(int number) {
    if (number != TailCalls.NONE && isInPrelude) {
      SourceInfo call = vm.tailCalls().call(number);
      add(call, call.at(), false);
    }
  }

  private void add(SourceInfo info, Position at, boolean endsLet) {
    isInPrelude = at.source().isPrelude();
    if (usersPosition == null && !isInPrelude) {
      usersPosition = at;
    }
    boolean sameFunction = last != null && last.function.equals(info.function());
    if (endsLet && (sameFunction || info.function().equals(Names.TOP_LEVEL)) && last != null) {
      return; // The body of a LET is a call only in the object code.
    } else if (last != null
        && sameFunction
        && last.at.source() == at.source()
        && (last.at.start() == at.start() || !innermost.isEmpty())) {
      last.times++;
      last.isAlsoElsewhere |= last.at.start() != at.start();
    } else {
      fold(new Call(info.function(), at));
    }
  }

  /**
   * Adds the last call to the chain, now that its repeats are counted, and goes on with {@code
   * next}.
   */
  private void fold(@Nullable Call next) {
    if (last != null) {
      frequency.merge(last.function, last.times, Long::sum);
      (innermost.size() < INNERMOST_SHOWN ? innermost : outermost).add(last);
      if (outermost.size() > OUTERMOST_SHOWN) {
        omitted += outermost.remove().times;
      }
    }
    last = next;
  }

  /**
   * The innermost position in the user's own text: that of the current instruction or, if that is
   * in a prelude or has none, of the call which has led there.
   */
  public @Nullable Position position() {
    return usersPosition != null || innermost.isEmpty() ? usersPosition : innermost.get(0).at;
  }

  /**
   * The innermost position that lies in {@code source}, such as the call of a library's function.
   */
  public @Nullable Position positionIn(Source source) {
    return Stream.concat(innermost.stream(), outermost.stream())
        .map(call -> call.at)
        .filter(at -> at.source() == source)
        .findFirst()
        .orElse(null);
  }

  /**
   * One line for each call, innermost first, with repeats folded and the middle of a long chain
   * cut.
   */
  public List<String> lines() {
    var lines = new ArrayList<String>();
    innermost.forEach(call -> lines.add(call.toString()));
    if (omitted > 0) {
      lines.add("… " + Diagnostic.count(omitted, "more call") + " …");
    }
    outermost.forEach(call -> lines.add(call.toString()));
    return lines;
  }

  /** Adds the position and the chain to a fault of the running program. */
  Fault explain(Fault fault) {
    Diagnostic bare = fault.first();
    if (bare.at() != null || fault.kind() == Fault.Kind.FILE) {
      return fault;
    }
    var remedies = new ArrayList<Remedy>();
    if (fault.kind() == Fault.Kind.OUT_OF_MEMORY) {
      blame().map(Remedy.Words::new).ifPresent(remedies::add);
    }
    remedies.addAll(bare.remedies());
    boolean hasCalls =
        frequency.size() > 1 || !frequency.containsKey(Names.TOP_LEVEL) || innermost.size() > 1;
    List<String> calls = hasCalls ? lines() : List.of();
    return new Fault(
        fault.kind(), List.of(new Diagnostic(true, position(), bare.message(), remedies, calls)));
  }

  /** Memory is filled by calls that do not return, or else by data that a variable keeps. */
  private Optional<String> blame() {
    return frequency.entrySet().stream()
        .filter(function -> function.getValue() >= REPEATS_TO_BLAME)
        .max(Map.Entry.comparingByValue())
        .filter(deepest -> deepest.getValue() * CELLS_A_DEEP_CALL >= memory.size())
        .map(
            deepest ->
                Diagnostic.cut(deepest.getKey())
                    + " was repeating, "
                    + Diagnostic.count(deepest.getValue(), "call")
                    + " deep; does it reach its base case?")
        .or(() -> vm.largestHolder().map(Holder::toString));
  }
}

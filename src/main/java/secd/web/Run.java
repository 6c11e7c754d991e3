package secd.web;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;
import secd.replay.Landmark;
import secd.replay.Replay;
import secd.syntax.Datum;
import secd.vm.Port;
import secd.vm.Settings;
import secd.vm.Vm;

/** A replay, and what the page keeps beside it. One thread at a time may use it. */
final class Run {
  private static final long CHECKPOINT_CELLS = 8_000_000;
  private static final int LONGEST_OUTPUT = 20_000;

  /**
   * What does not change during a run.
   *
   * @param cells the most that the heap may grow to
   */
  record Outline(
      String source,
      String dialect,
      int cells,
      boolean tailCalls,
      boolean withoutW,
      List<Listing.Line> listing,
      List<Message> warnings) {}

  /**
   * How far the run is known.
   *
   * @param ends whether it ends at {@code last}
   */
  record Extent(
      long first, long last, boolean ends, List<Usage.Span> usage, List<Printed> output) {}

  /** An atom that the instruction at {@code step} wrote. */
  record Printed(long step, String text) {}

  private final Replay replay;
  private final @Nullable Source source;
  private final Outline outline;
  private final Usage usage = new Usage();
  private final List<Printed> output = new ArrayList<>();
  private int outputLength;

  private Run(Vm vm, @Nullable Source source, Outline outline, long maxSteps) {
    this.source = source;
    this.outline = outline;
    replay = new Replay(vm, new Recorder(), maxSteps, CHECKPOINT_CELLS);
    usage.observe(replay);
  }

  static Run start(ObjectCode program, List<Datum> arguments, Settings settings, long maxSteps) {
    Vm vm = Vm.start(program, arguments, settings);
    Source source = program.source();
    List<Message> warnings = Message.of(program.warningsFor(arguments.size()), source);
    return new Run(vm, source, outline(vm, List.of(program.code()), source, warnings), maxSteps);
  }

  /** Goes on from a snapshot, whose notes may hold its source. */
  static Run resume(Vm vm, long moreSteps) {
    // The end of the program's own code is compiled first, before any from a library.
    Source source =
        IntStream.range(0, vm.notes().end())
            .mapToObj(vm.notes()::get)
            .filter(Objects::nonNull)
            .map(note -> note.at().source())
            .findFirst()
            .orElse(null);
    long maxSteps = vm.steps() + Math.min(moreSteps, Long.MAX_VALUE - vm.steps());
    return new Run(vm, source, outline(vm, Listing.headsIn(vm), source, List.of()), maxSteps);
  }

  private static Outline outline(
      Vm vm, List<Integer> heads, @Nullable Source source, List<Message> warnings) {
    return new Outline(
        source == null ? "" : source.text(),
        vm.dialect().toString(),
        vm.settings().cells(),
        vm.settings().tailCalls(),
        vm.settings().withoutW(),
        Listing.of(vm, heads, source),
        warnings);
  }

  Outline outline() {
    return outline;
  }

  Extent extent() {
    return new Extent(
        replay.firstStep(),
        replay.furthest(),
        replay.end() != null,
        usage.spans(),
        List.copyOf(output));
  }

  /** The machine at the present step. */
  Vm vm() {
    return replay.vm();
  }

  /** Goes to {@code step} or to the end; false if time ran out on the way. */
  boolean goTo(long step, Deadline deadline) {
    replay.goTo(Math.min(step, replay.furthest()));
    while (replay.step() < step && forward()) {
      if (deadline.hasPassed()) {
        return replay.step() == step;
      }
    }
    return true;
  }

  /** How a search came out. */
  enum Search {
    FOUND,
    /** There is none, and the run is where it was. */
    NONE,
    /** Time ran out, and the run is as far as the search has come. */
    UNFINISHED
  }

  Search seek(Landmark landmark, boolean forward, Deadline deadline) {
    long origin = replay.step();
    Search search =
        forward
            ? seekForward(landmark, deadline)
            : landmark != Landmark.FAULT && landmark.seek(replay, false)
                ? Search.FOUND
                : Search.NONE;
    if (search == Search.NONE) {
      replay.goTo(origin);
    }
    return search;
  }

  private Search seekForward(Landmark landmark, Deadline deadline) {
    long origin = replay.step();
    if (landmark == Landmark.FAULT) {
      replay.goTo(replay.furthest()); // A fault ends the run, so there is none before.
    }
    while (forward()) {
      if (landmark.test(replay)) {
        return Search.FOUND;
      } else if (deadline.hasPassed()) {
        return Search.UNFINISHED;
      }
    }
    // The step that faults is never completed, but it may be the one that collects.
    boolean found =
        replay.step() > origin
            && Landmark.FAULT.test(replay)
            && (landmark == Landmark.FAULT
                || (landmark == Landmark.COLLECTION
                    && state(vm -> Heap.between(vm, 0, 0)).marking() != null));
    return found ? Search.FOUND : Search.NONE;
  }

  private boolean forward() {
    boolean moved = replay.forward();
    usage.observe(replay);
    return moved;
  }

  /** The present state, with the cells that {@code window} chooses. */
  State state(Function<Vm, Heap> window) {
    long step = replay.step();
    if (step == replay.furthest()) {
      forward(); // Only trying the next step tells whether it faults.
    }
    replay.goTo(step - 1);
    Vm before = replay.step() < step ? replay.vm().copy() : null;
    replay.goTo(step);
    return State.of(replay, before, source, window);
  }

  /** All states, each with only the cells that differ from the state before. */
  List<State> everyState() {
    while (!replay.isAtEnd()) {
      forward();
    }
    replay.goTo(replay.firstStep());
    var known = new HashMap<Integer, Cell>();
    // Only a collection changes cells that the step does not write.
    Function<Vm, Heap> changes =
        vm ->
            vm == vm() && !known.isEmpty() && replay.transition().collections() == 0
                ? Heap.changedAt(vm, replay.transition().written())
                : Heap.changedFrom(vm, known);
    var states = new ArrayList<State>();
    Vm before = null;
    do {
      State state = State.of(replay, before, source, changes);
      states.add(state);
      known.putAll(state.heap().cells());
      before = vm().copy();
    } while (replay.forward());
    return states;
  }

  /** The step that last wrote a cell; empty if it is as it was at the start. */
  OptionalLong lastWrite(int address) {
    return replay.lastWrite(address);
  }

  /** Has no input, and keeps the output. The replay passes each atom on once. */
  private final class Recorder implements Port {
    @Override
    public @Nullable Datum read() {
      return null;
    }

    @Override
    public void print(String atom) {
      outputLength += atom.length() + 1;
      if (outputLength > LONGEST_OUTPUT) {
        throw Fault.atRunTime(
            "the output is longer than the page's limit of "
                + Diagnostic.count(LONGEST_OUTPUT, "character"));
      }
      output.add(new Printed(replay.step(), atom.equals("\r") ? "\n" : atom + " "));
    }
  }
}

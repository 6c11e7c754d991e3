package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.json.JsonObject;
import secd.replay.Journal;
import secd.replay.Landmark;
import secd.replay.Navigator;
import secd.replay.Replay;
import secd.view.CodeInMemory;
import secd.view.HeapUsage;
import secd.view.LegibleGraph;
import secd.view.Listing;
import secd.vm.Vm;

/** The run that the page shows: a replay, with its plot of cells in use and its output. */
final class Run {

  static final long CHECKPOINT_CELLS = 12_000_000;
  private static final int MOST_LINES = 5000;
  private static final int LISTING_WIDTH = 60;

  /** A move answers after about this long, so that the page can show progress and stop it. */
  private static final long NANOSECONDS_A_SLICE = 150_000_000;

  private static final int STEPS_BETWEEN_CLOCKS = 256;
  private static final int STEPS_A_SEARCH = 200_000;

  /** Coming back costs a replay, so one look serves many steps. */
  private static final int STEPS_OF_LOOKAHEAD = 500;

  final Replay replay;
  final @Nullable Source source;
  private final HeapUsage usage = new HeapUsage();
  private final Output output;
  private final List<JsonObject> listing = new ArrayList<>();

  /** {@code heads} are the code lists to show, and {@code source} the text in the editor. */
  Run(Vm vm, List<Integer> heads, @Nullable Source source, Output output) {
    this.source = source;
    var lines =
        new Listing(
            vm.code(),
            vm.debugInfo(),
            cell -> LegibleGraph.value(vm, cell, LISTING_WIDTH),
            this::addLine);
    heads.forEach(lines::add);
    this.output = output;
    replay =
        new Replay(vm, new Journal(output, output), vm.steps() + Draft.MAX_STEPS, CHECKPOINT_CELLS);
    output.follow(replay);
    usage.observe(replay);
    replay.onNewState(usage::observe);
  }

  /** Goes on from a snapshot, whose debug information may hold its source. */
  static Run resume(Vm vm, String input) {
    CodeInMemory code = CodeInMemory.of(vm);
    return new Run(vm, code.heads(), code.source(), new Output(input));
  }

  private void addLine(Listing.Line line) {
    Position at =
        line.info() != null && line.info().at().source() == source ? line.info().at() : null;
    if (line.isInstruction() && listing.size() < MOST_LINES) {
      listing.add(
          new JsonObject()
              .put("opcode", line.opcode())
              .put("depth", line.depth() - 1)
              .put("text", line.text())
              .put("name", line.name())
              .put("from", at == null ? -1 : at.start())
              .put("to", at == null ? -1 : at.end()));
    }
  }

  List<JsonObject> listing() {
    return listing;
  }

  /** What the run has written up to its present step. */
  String output() {
    return output.before(replay.step());
  }

  /** How far the run is known, and what it has done up to there. */
  JsonObject extent() {
    return new JsonObject()
        .put("first", replay.firstStep())
        .put("last", replay.furthest())
        .put("ends", replay.end() != null)
        .put("warnings", new Messages(source).of(output.warnings(), null))
        .put(
            "usage",
            usage.spans().stream()
                .map(
                    span ->
                        new JsonObject()
                            .put("step", span.step())
                            .put("low", span.low())
                            .put("high", span.high())
                            .put("collects", span.collects()))
                .toList());
  }

  /** Goes towards {@code step}, and says whether it has arrived there or at the end. */
  boolean goTo(long step) {
    long start = System.nanoTime();
    replay.goTo(Math.min(step, replay.furthest()));
    while (replay.step() < step && replay.forward()) {
      if (replay.step() % STEPS_BETWEEN_CLOCKS == 0
          && System.nanoTime() - start > NANOSECONDS_A_SLICE) {
        return replay.step() == step;
      }
    }
    return true;
  }

  Navigator.Search seek(Landmark landmark, boolean forward) {
    return new Navigator(replay, vm -> false).seek(landmark, forward, STEPS_A_SEARCH);
  }

  /** The machine one step on; null at the end. Only trying that step tells whether it faults. */
  @Nullable Vm lookAhead() {
    long step = replay.step();
    if (replay.isAtEnd()) {
      return null;
    }
    if (step == replay.furthest()) {
      goTo(step + STEPS_OF_LOOKAHEAD);
      replay.goTo(step);
    }
    return replay.isAtEnd() ? null : replay.copyOneStepOn();
  }
}

package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.SourceInfo;
import secd.json.Json;
import secd.memory.Cells;
import secd.replay.Journal;
import secd.replay.Landmark;
import secd.replay.Navigator;
import secd.replay.Replay;
import secd.view.HeapUsage;
import secd.view.LegibleGraph;
import secd.view.Listing;
import secd.vm.Register;
import secd.vm.Vm;

/** The run that the page shows: a replay, with its plot of cells in use and its output. */
final class Run {

  private static final long CHECKPOINT_CELLS = 12_000_000;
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
  private final List<Object> listing = new ArrayList<>();

  /** {@code heads} are the code lists to show, and {@code source} the text in the editor. */
  Run(Vm vm, List<Integer> heads, @Nullable Source source, String input) {
    this.source = source;
    var lines =
        new Listing(
            vm.code(),
            vm.debugInfo(),
            cell -> LegibleGraph.value(vm, cell, LISTING_WIDTH),
            this::addLine);
    heads.forEach(lines::add);
    output = new Output(input);
    replay =
        new Replay(vm, new Journal(output, output), vm.steps() + Draft.MAX_STEPS, CHECKPOINT_CELLS);
    output.follow(replay);
    usage.observe(replay);
    replay.onNewState(usage::observe);
  }

  /** Goes on from a snapshot, whose debug information may hold its source. */
  static Run resume(Vm vm, String input) {
    Source source = null;
    var heads = new ArrayList<Integer>();
    // The compiler conses code from the end, so a list lies above all that it holds, and the
    // program's own last instruction lies lowest.
    for (int cell = vm.memory().size() - 1; cell > Cells.NIL; cell--) {
      SourceInfo info = vm.debugInfo().get(cell);
      source = info == null ? source : info.at().source();
      if (vm.debugInfo().of(vm.memory(), cell) != null) {
        heads.add(cell);
      }
    }
    heads.add(vm.get(Register.C));
    return new Run(vm, heads, source, input);
  }

  private void addLine(Listing.Line line) {
    Position at =
        line.info() != null && line.info().at().source() == source ? line.info().at() : null;
    if (line.isInstruction() && listing.size() < MOST_LINES) {
      listing.add(
          Json.object(
              "opcode",
              line.opcode(),
              "depth",
              line.depth() - 1,
              "text",
              line.text(),
              "name",
              line.name(),
              "from",
              at == null ? -1 : at.start(),
              "to",
              at == null ? -1 : at.end()));
    }
  }

  List<Object> listing() {
    return listing;
  }

  /** How far the run is known, and what it has done up to there. */
  Object extent() {
    return Json.object(
        "first",
        replay.firstStep(),
        "last",
        replay.furthest(),
        "ends",
        replay.end() != null,
        "output",
        output.pieces(),
        "warnings",
        new Messages(source).of(output.warnings(), null),
        "usage",
        usage.spans().stream()
            .map(
                span ->
                    Json.object(
                        "step",
                        span.step(),
                        "low",
                        span.low(),
                        "high",
                        span.high(),
                        "collects",
                        span.collects()))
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

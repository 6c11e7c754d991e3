package secd.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.view.LegibleGraph;
import secd.vm.Settings;
import secd.vm.Vm;

class ReplayTest {
  private static final ObjectCode LONG_RUN =
      Samples.compile(
          "(LETREC (FIB 17) (FIB LAMBDA (N) (IF (LEQ N 1) 1 (ADD (FIB (SUB N 1)) (FIB (SUB N"
              + " 2))))))",
          Dialect.BOOK);

  @Test
  void anyOrderOfMovesReachesTheStatesOfAStraightRun() {
    Replay replay = Samples.replay(longRun());
    for (long step : new long[] {70_000, 10_240, 10_241, 61_000, 10_239, 0, 69_999, 20_481}) {
      Vm straight = longRun();
      straight.runTo(step);
      replay.goTo(step);

      assertThat(replay.step()).isEqualTo(step);
      assertThat(Samples.json(replay.vm())).isEqualTo(Samples.json(straight));
    }
  }

  @Test
  void aSearchBackwardsFindsWhatASearchForwardsDid() {
    Replay replay = Samples.replay(longRun());
    var forwards = new ArrayList<Long>();
    while (seek(replay, Landmark.COLLECTION, true)) {
      forwards.add(replay.step());
    }
    var backwards = new ArrayList<Long>();
    while (seek(replay, Landmark.COLLECTION, false)) {
      backwards.add(0, replay.step());
    }

    assertThat(backwards).hasSizeGreaterThan(20).isEqualTo(forwards);
    assertThat(replay.step()).isZero();
  }

  @Test
  void aSearchBackwardsFindsTheFirstStateButNotThePresentOne() {
    Replay replay = Samples.replay(longRun());
    replay.goTo(1);

    assertThat(replay.seekBackward(at -> true, 0)).isTrue();
    assertThat(replay.step()).isZero();
    assertThat(replay.seekBackward(at -> true, 0)).isFalse();
  }

  @Test
  void theFaultIsFoundAgainAndLeavesNoTraceOfTheFailedStep() {
    Vm straight = Samples.FAULT.start(900, false, false);
    Replay replay = Samples.replay(straight.copy());

    assertThat(seek(replay, Landmark.FAULT, true)).isTrue();
    long step = replay.step();
    straight.runTo(step);
    assertThat(Samples.json(replay.vm())).isEqualTo(Samples.json(straight));
    assertThat(replay.fault()).hasMessageContaining("CAR needs a pair");
    replay.goTo(5);
    assertThat(replay.fault()).isNull();
    assertThat(seek(replay, Landmark.FAULT, true)).isTrue();
    assertThat(replay.step()).isEqualTo(step);
    assertThat(seek(replay, Landmark.FAULT, false)).isFalse();
  }

  @Test
  void aRunThatHaltsHasNoFault() {
    Replay replay = Samples.replay(Samples.CHOICE.start(900, false, false));

    assertThat(seek(replay, Landmark.FAULT, true)).isFalse();
    assertThat(replay.vm().isHalted()).isTrue();
  }

  @Test
  void aRestoredRunGoesBackNoFurtherThanItsSnapshot() {
    Vm vm = longRun();
    vm.runTo(500);
    Replay replay = Samples.replay(Samples.restore(Samples.json(vm)));
    replay.goTo(900);
    replay.goTo(0);

    assertThat(replay.step()).isEqualTo(500);
  }

  @Test
  void anInterruptLosesNothing() {
    Replay replay = Samples.replay(longRun());
    replay.goTo(5);
    Thread.currentThread().interrupt();
    try {
      assertThatThrownBy(() -> replay.goTo(50_000)).hasMessageContaining("interrupted");
    } finally {
      Thread.interrupted();
    }
    replay.goTo(Long.MAX_VALUE);

    assertThat(LegibleGraph.value(replay.vm(), replay.vm().result(), 10)).isEqualTo("2584");
  }

  @Test
  void checkpointsStayWithinTheirBudgetAndNearThePresent() {
    ObjectCode loop = Samples.compile("(LETREC (G) (G LAMBDA () (G)))", Dialect.BOOK);
    Vm vm = Loader.start(loop, List.of(), Settings.ofCells(1000).with(Settings.Option.TAIL_CALLS));
    var checkpoints = new Checkpoints(new Checkpoints.State(vm, new WriteTimes(0)), 8000);
    while (vm.steps() < 2_000_000) {
      vm.runTo(vm.steps() + 10_000);
      checkpoints.offer(new Checkpoints.State(vm, new WriteTimes(0)));
    }

    assertThat(
            IntStream.rangeClosed(0, 200)
                .mapToLong(i -> checkpoints.atOrBefore(i * 10_000L))
                .distinct())
        .hasSize(8)
        .contains(0L, 2_000_000L);
  }

  /** Searches in short slices, as the page does. */
  private static boolean seek(Replay replay, Landmark landmark, boolean forward) {
    Navigator.Search search;
    do {
      search = new Navigator(replay, vm -> false).seek(landmark, forward, 100);
    } while (search == Navigator.Search.UNFINISHED);
    return search == Navigator.Search.FOUND;
  }

  private static Vm longRun() {
    return Loader.start(LONG_RUN, List.of(), Settings.ofCells(2000));
  }
}

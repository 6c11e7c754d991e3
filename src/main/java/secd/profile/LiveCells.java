package secd.profile;

import org.jspecify.annotations.Nullable;
import secd.memory.Marker;
import secd.vm.Holder;
import secd.vm.Vm;

/**
 * Finds the most cells that are alive between two steps, by marking. A short run is marked after
 * every step. A longer one is marked at intervals, in which no more can come alive than are
 * allocated.
 */
final class LiveCells {
  /** The marking, in cells, that is spent on being exact. */
  private static final long EXACT_BUDGET = 30_000_000;

  /**
   * After that, the allocation between two markings: this share of the live cells, or else the
   * least.
   */
  private static final int SHARE = 8;

  private static final int LEAST_INTERVAL = 1000;

  private final Vm vm;
  private long spent;
  private long allocatedAtMarking;
  private int last;
  private int most;
  private long bound;
  private @Nullable Holder holder;
  private int liveAtHolder;

  LiveCells(Vm vm) {
    this.vm = vm;
    measure(0);
  }

  void afterStep(long allocated) {
    long since = allocated - allocatedAtMarking;
    if (spent < EXACT_BUDGET || since >= Math.max(LEAST_INTERVAL, last / SHARE)) {
      measure(allocated);
    } else {
      bound = Math.max(bound, last + since);
    }
  }

  void measure(long allocated) {
    var marker = new Marker(vm.memory());
    vm.markRoots(marker::markFrom);
    last = marker.markedCells();
    spent += last + vm.memory().size() / Long.SIZE;
    allocatedAtMarking = allocated;
    most = Math.max(most, last);
    if (last == most && last > liveAtHolder + liveAtHolder / (2 * SHARE)) {
      holder = vm.largestHolder().orElse(null);
      liveAtHolder = last;
    }
  }

  Profile.Peak peak() {
    return new Profile.Peak(most, Math.max(most, bound), holder);
  }
}

package secd.web;

import static java.net.HttpURLConnection.HTTP_GONE;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Function;

/** The runs of the open tabs. A tab whose run has been dropped just opens it again. */
final class Runs {
  static final int MOST = 12;
  static final Duration LONGEST_IDLE = Duration.ofMinutes(15);

  private final Map<String, Entry> byId = new LinkedHashMap<>();
  private final InstantSource clock;

  private record Entry(Run run, Lock lock, Instant used) {}

  Runs(InstantSource clock) {
    this.clock = clock;
  }

  /** Keeps {@code run}, if need be in place of the one that has waited longest; gives its id. */
  synchronized String add(Run run) {
    String id = UUID.randomUUID().toString();
    byId.put(id, new Entry(run, new ReentrantLock(), clock.instant()));
    if (byId.size() > MOST) {
      drop(byId.keySet().iterator().next());
    }
    return id;
  }

  synchronized void drop(String id) {
    byId.remove(id);
  }

  synchronized void dropIdle() {
    byId.values().removeIf(entry -> entry.used().plus(LONGEST_IDLE).isBefore(clock.instant()));
  }

  /** Does {@code work} once no other request is using the run. */
  <T> T with(String id, Function<Run, T> work) throws InterruptedException {
    Entry entry = touch(id);
    entry.lock().lockInterruptibly();
    try {
      return work.apply(entry.run());
    } finally {
      entry.lock().unlock();
    }
  }

  private synchronized Entry touch(String id) {
    Entry entry = byId.remove(id);
    if (entry == null) {
      throw new HttpError(HTTP_GONE, "this run has been dropped; open it again");
    }
    byId.put(id, new Entry(entry.run(), entry.lock(), clock.instant()));
    return entry;
  }
}

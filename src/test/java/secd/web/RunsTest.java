package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.api.Test;

class RunsTest {
  private final Run run = Drafts.run("1", Drafts.heapOf(100));
  private Instant now = Instant.EPOCH;
  private final Runs runs = new Runs(() -> now);

  private Run get(String id) throws InterruptedException {
    return runs.with(id, found -> found);
  }

  @Test
  void anIdleRunIsDroppedAndOneInUseIsKept() throws InterruptedException {
    String idle = runs.add(run);
    String used = runs.add(run);
    now = now.plus(Runs.LONGEST_IDLE);
    get(used);
    now = now.plusSeconds(1);
    runs.dropIdle();

    assertThat(get(used)).isSameAs(run);
    assertThatThrownBy(() -> get(idle)).isInstanceOf(HttpError.class);
  }

  @Test
  void theRunThatHasWaitedLongestMakesRoom() throws InterruptedException {
    String first = runs.add(run);
    String second = runs.add(run);
    get(first);
    for (int i = 1; i < Runs.MOST; i++) {
      runs.add(run);
    }

    assertThat(get(first)).isSameAs(run);
    assertThatThrownBy(() -> get(second)).isInstanceOf(HttpError.class);
  }
}

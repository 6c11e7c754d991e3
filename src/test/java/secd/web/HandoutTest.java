package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import secd.diagnostic.Fault;
import secd.isa.Dialect;

class HandoutTest {
  private static String handout(String program, long step) throws IOException {
    var out = new StringWriter();
    Handout.write(Drafts.compile(program, Dialect.BOOK), List.of(), Drafts.heapOf(200), step, out);
    return out.toString();
  }

  @Test
  void theChangesOfEachStateAddUpToTheHeapsOfTheRun() {
    List<State> states = Drafts.run(Drafts.FACT, Drafts.heapOf(200)).everyState();
    Run run = Drafts.run(Drafts.FACT, Drafts.heapOf(200));
    var cells = new HashMap<Integer, Cell>();

    for (State state : states) {
      run.goTo(state.step(), Drafts.never());
      State served = run.state(Drafts::whole);
      if (state.marking() != null) {
        var full = new HashMap<>(cells);
        full.putAll(state.marking().heap().cells());
        assertThat(full).isEqualTo(served.marking().heap().cells());
      }
      cells.putAll(state.heap().cells());
      assertThat(cells).isEqualTo(served.heap().cells());
      assertThat(state.rows()).isEqualTo(served.rows());
    }
    assertThat(states.get(states.size() - 1).result()).isEqualTo("3628800");
  }

  @Test
  void aHandoutIsTheSameEachTimeAndNamesNoOtherFile() throws IOException {
    String page = handout(Drafts.FACT, 7);

    assertThat(page.equals(handout(Drafts.FACT, 7))).isTrue();
    assertThat(Pattern.compile("<(script|link)[^>]* (src|href)=\"(?!data:)").matcher(page).find())
        .isFalse();
  }

  @Test
  void aStepBeyondTheLimitIsRefused() {
    assertThatThrownBy(() -> handout(Drafts.ENDLESS, Handout.MAX_STEPS + 1))
        .isInstanceOf(Fault.class)
        .hasMessageContaining("at most the first 5,000 steps");
  }
}

package secd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Listeners, stepping back, values made in Java, and input and output. */
class MachineWatchingTest {
  private static final Program IDENTITY = Program.compile("id.lsp", "(LAMBDA (X) X)");

  private static String echo(Object argument) {
    return Machine.builder(IDENTITY).arguments(new Object[] {argument}).build().run().toString();
  }

  @Test
  void argumentsWithAMeaningAreConvertedAndOthersRefused() {
    assertThat(echo(List.of(1, true, List.of("a")))).isEqualTo("(1 T (A))");
    assertThat(echo(new int[] {1, 2})).isEqualTo("(1 2)");
    assertThat(echo(Value.cons(Value.symbol("a b"), Value.of(1)))).isEqualTo("(a b . 1)");
    assertThatThrownBy(() -> echo(1.5)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> echo(Map.of())).isInstanceOf(IllegalArgumentException.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "(LIST (DELAY (ADD 1 2))) | (LAMBDA (L) (FORCE (CAR L))) | 3",
        "(LIST (LETREC G (G LAMBDA (N) (IF (EQ N 0) 7 (G 0))))) | (LAMBDA (L) ((CAR L) 1)) | 7"
      })
  void aValueKeepsItsRecipesAndCycles(String maker, String user, String result) {
    Value value = Machine.builder(Program.compile("a", maker)).build().run();

    assertThat(Machine.builder(Program.compile("b", user)).arguments(value).build().run())
        .hasToString(result);
  }

  @Test
  void steppingBackRestoresEachStateAndTracesOnce() {
    var log = new ArrayList<String>();
    var listener =
        new Machine.Listener() {
          @Override
          public void logged(String line) {
            log.add(line);
          }
        };
    Machine machine =
        Machine.builder(Program.compile("p", "(TRACE 'IT " + Programs.FACT + ")"))
            .cells(220)
            .listener(listener)
            .build();
    var states = new ArrayDeque<String>();
    do {
      states.push(machine.snapshot().toJson());
    } while (machine.step());

    assertThat(machine.collections()).isPositive();
    while (machine.stepBack()) {
      assertThat(machine.snapshot().toJson()).isEqualTo(states.pop());
    }
    assertThat(states).isEmpty();
    assertThat(machine.run()).hasToString("3628800");
    assertThat(log).containsExactly("IT 3628800");
  }

  @Test
  @Timeout(60)
  void anInterruptEndsARunOfSlowSteps() {
    Machine machine =
        Machine.builder(
                Program.compile(
                    "p", "(LETREC (L (<< 1 2000000)) (L LAMBDA (N) (L (DIV (MUL N N) N))))"))
            .build();
    Thread runner = Thread.currentThread();
    CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS).execute(runner::interrupt);

    assertThatThrownBy(machine::run)
        .isInstanceOfSatisfying(
            SecdException.class,
            e -> assertThat(e.kind()).isEqualTo(SecdException.Kind.INTERRUPTED));
    Thread.interrupted();
    assertThat(machine.steps()).isLessThan(1000);
  }
}

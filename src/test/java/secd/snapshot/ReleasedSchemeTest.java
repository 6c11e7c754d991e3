package secd.snapshot;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.replay.Samples;

/**
 * Scheme as release 4d6d92e stored it. X.secd is X.scm compiled, and X-N.json its snapshot at step
 * N. A snapshot holds its notation, so it still prints in upper case.
 */
class ReleasedSchemeTest {
  private static final Path FOLDER = Path.of("src/test/resources/secd/released/scheme");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          watches-40.json    | (#T #T #T #F)
          results-5.json     | 25
          results-16.json    | 25
          promises-75.json   | ((1 2) (1 2 3))
          promises-130.json  | ((1 2) (1 2 3))
          rest-18.json       | (((2 3) . 1) (NIL . 4) (5 6))
          rest-19.json       | (((2 3) . 1) (NIL . 4) (5 6))
          rest-kogge-18.json | (((2 3) . 1) (NIL . 4) (5 6))
          """)
  void aSnapshotRunsOnAndCanBeSavedAgain(String name, String result) throws Exception {
    var expected = new Cli.Result(0, result + "\n", "");
    String again = Samples.json(Samples.restore(Files.readString(FOLDER.resolve(name))));

    assertThat(secd("resume", FOLDER.resolve(name))).isEqualTo(expected);
    assertThat(secdWithInput(again, "resume", "-")).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          watches.secd  | (#t #t #t #f)
          results.secd  | 25
          promises.secd | ((1 2) (1 2 3))
          rest.secd     | (((2 3) . 1) (() . 4) (5 6))
          """)
  void objectCodeRuns(String name, String result) {
    assertThat(secd("run", FOLDER.resolve(name))).isEqualTo(new Cli.Result(0, result + "\n", ""));
  }

  @Test
  void theMessageOfAnErrorIsStillText() {
    assertThat(secd("resume", FOLDER.resolve("error-12.json")).err())
        .startsWith("error.scm:1:31: error: The value is negative: -2\n");
    assertThat(secd("run", FOLDER.resolve("error.secd")).err())
        .contains("error: The value is negative: -2\n");
  }
}

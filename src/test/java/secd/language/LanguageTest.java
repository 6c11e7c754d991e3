package secd.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import secd.Cli;

/** Runs the corpus on both tiers, with and without a collection at every allocation. */
class LanguageTest {
  private static final int LONGEST_MESSAGE = 4000;

  static Stream<Case> withObjectCode() throws IOException {
    return Corpus.all().stream().filter(test -> test.has("code"));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("secd.language.Corpus#all")
  void runsAsItsHeaderSays(Case test, @TempDir Path folder) throws IOException {
    Path file = test.save(folder);
    var ways = new ArrayList<>(List.of("--jit never", "--jit always"));
    if (!test.has("heavy")) {
      ways.addAll(List.of("--jit never --gc-stress", "--jit always --gc-stress"));
    }
    var results = new ArrayList<Cli.Result>();
    for (String way : ways) {
      Cli.Result result = run(test, file, way);
      check(test, result, test + " with " + way);
      results.add(result);
    }
    // Where memory runs out depends on what a tier allocates.
    if (!results.get(0).err().contains("out of memory")) {
      assertThat(results).as("%s with %s", test, ways).containsOnly(results.get(0));
    }
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("withObjectCode")
  void compilesToTheCodeInItsHeader(Case test, @TempDir Path folder) throws IOException {
    var words = new ArrayList<Object>(List.of("compile", "--bare", test.save(folder)));
    words.addAll(test.libraries());
    words.addAll(test.option("--notation"));
    assertThat(Cli.secd(words.toArray()).out()).as("%s", test).isEqualTo(test.text("code") + "\n");
  }

  private static Cli.Result run(Case test, Path file, String way) {
    var words = new ArrayList<Object>(List.of(("run " + way).split(" ")));
    words.addAll(test.words("flags"));
    words.addAll(test.libraries());
    words.add(file);
    words.addAll(test.words("args"));
    Cli.Result result = Cli.secd(words.toArray());
    return new Cli.Result(result.status(), result.out(), result.err().replace(file.toString(), ""));
  }

  private static void check(Case test, Cli.Result result, String run) {
    assertThat(result.status())
        .as("%s: %s", run, result.err())
        .isEqualTo(test.has("error") ? 1 : 0);
    if (test.has("result")) {
      assertThat(result.out()).as(run).isEqualTo(test.text("result") + "\n");
    }
    if (test.has("error") || test.has("warning")) {
      String kind = test.has("error") ? "error" : "warning";
      assertThat(result.err()).as(run).contains(kind + ": ").hasSizeLessThan(LONGEST_MESSAGE);
      for (String word : test.words(kind)) {
        assertThat(result.err()).as(run).containsIgnoringCase(word);
      }
    } else {
      assertThat(result.err().strip().replace('\n', ' ')).as(run).isEqualTo(test.text("log"));
    }
    for (String word : test.words("never")) {
      assertThat(result.err()).as(run).doesNotContain(word);
    }
  }
}

package secd.profile;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.language.Case;
import secd.language.Corpus;

class ProfileCommandTest {
  private static final String FACT = "lisp-examples/fact.lsp";

  static Stream<Case> shortRuns() throws IOException {
    return Corpus.all().stream().filter(test -> test.has("result") && !test.has("heavy"));
  }

  private static JsonNode json(Cli.Result result) throws IOException {
    return new ObjectMapper().readTree(result.out());
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("shortRuns")
  void theStepsAreTheRowsOfTheTrace(Case test, @TempDir Path folder) throws IOException {
    var rest = new ArrayList<Object>(test.words("flags"));
    rest.addAll(test.libraries());
    rest.add(test.save(folder));
    rest.addAll(test.words("args"));
    JsonNode profile = json(run("profile --format json", rest));
    long steps = profile.get("steps").asLong();
    assertThat(
            profile.get("functions").findValues("steps").stream().mapToLong(JsonNode::asLong).sum())
        .isEqualTo(steps);
    String lastRow =
        run("trace --format jsonl --from " + Math.max(0, steps - 1), rest)
            .out()
            .lines()
            .reduce((a, b) -> b)
            .orElseThrow();
    assertThat(lastRow).startsWith("{\"step\": " + (steps - 1) + ",");
  }

  private static Cli.Result run(String command, List<Object> rest) {
    return Cli.secd(Stream.concat(Stream.of(command.split(" ")), rest.stream()).toArray());
  }

  @Test
  void theCountsAreThoseThatTheRulesGive() throws IOException {
    // Each of LDC, LDC and ADD conses onto S, and ADD makes a number.
    JsonNode sum = json(Cli.secd("profile", "--format", "json", "-e", "(ADD 1 2)"));
    assertThat(sum.get("cellsAllocated").asInt()).isEqualTo(4);
    JsonNode fact = json(Cli.secd("profile", "--format", "json", FACT, 10));
    assertThat(fact.get("functions").get(0).get("name").asText()).isEqualTo("FACT");
    assertThat(fact.get("functions").get(0).get("calls").asInt()).isEqualTo(11);
    JsonNode collected = json(Cli.secd("profile", "--format", "json", "--gc-stress", FACT, 10));
    assertThat(collected.get("cellsAllocated")).isEqualTo(fact.get("cellsAllocated"));
    assertThat(collected.get("maxLiveCells")).isEqualTo(fact.get("maxLiveCells"));
  }

  @Test
  void foldedStacksAddUpToTheSteps() throws IOException {
    String queens = "lisp-examples/queens.lsp";
    assertThat(
            Cli.secd("profile", "--format", "folded", queens, 5)
                .out()
                .lines()
                .mapToLong(line -> Long.parseLong(line.substring(line.lastIndexOf(' ') + 1)))
                .sum())
        .isEqualTo(json(Cli.secd("profile", "--format", "json", queens, 5)).get("steps").asLong());
  }

  @Test
  void aRunThatIsCutShortIsStillReported() throws IOException {
    Cli.Result result = Cli.secd("profile", "--format", "json", "--max-steps", 50, FACT, 10);
    assertThat(result.status()).isEqualTo(1);
    assertThat(json(result).get("steps").asInt()).isEqualTo(50);
  }

  @ParameterizedTest
  @ValueSource(strings = {"profile", "run --jit never", "run --jit always"})
  void outOfMemoryNamesTheVariableThatHoldsIt(String command) {
    Cli.Result result =
        run(
            command + " --tail-calls --cells 20000 -e",
            List.of("(LETREC (LOOP NIL) (LOOP LAMBDA (LOG) (LOOP (CONS (RANGE 1 10) LOG))))"));
    assertThat(result.err()).contains("out of memory").containsPattern("LOG, in LOOP, .*9\\d%");
  }

  @Test
  void functionsWithoutANameOfTheirOwnAreToldApart() {
    String source =
        "(LETREC (LAMBDA () (OUTER (LAMBDA (X) (INNER X))))\n"
            + "(OUTER LAMBDA (G) (ADD 1 (G 3))) (INNER LAMBDA (X) X))";
    assertThat(Cli.secd("profile", "--format", "folded", "-e", source).out())
        .contains("the program;LAMBDA at 1:20;OUTER;LAMBDA at 1:39;INNER 2");
  }
}

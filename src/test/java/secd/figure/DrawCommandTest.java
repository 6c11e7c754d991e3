package secd.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Tools;

class DrawCommandTest {
  private static final String KNOT = "lisp-examples/knot.lsp";

  @Test
  void theManualsFigureIsWhatTheCommandDraws() {
    String dot = secd("draw", KNOT, "--at", 6, "--from", "E").out();

    assertThat(Path.of("docs/knot.dot")).content(UTF_8).isEqualTo(dot);
    assertThat(
            Pattern.compile("point-size=\"8\">(.*?)<")
                .matcher(dot)
                .results()
                .map(heading -> heading.group(1)))
        .hasSize(3)
        .allSatisfy(
            heading ->
                assertThat(Path.of("docs/knot.svg")).content(UTF_8).contains(">" + heading + "<"));
  }

  @Test
  void aCollectionTurnsTheGarbageFree() {
    assertThat(secd("draw", "lisp-examples/fact.lsp", "--cells", 200, "--at", 68, "--heap").out())
        .contains("118 live", "81 garbage", "1 free");
    assertThat(secd("draw", "lisp-examples/fact.lsp", "--cells", 200, "--at", 69, "--heap").out())
        .contains("118 live", "2 garbage", "80 free");
  }

  @ParameterizedTest
  @ValueSource(strings = {"--from=S", "--heap"})
  void aSymbolStaysText(String view, @TempDir Path folder) throws Exception {
    Path figure = folder.resolve("f.dot");
    secd("draw", "-e", "'(<B>&\\N\"] 1)", view, "-o", figure);

    assertThat(Tools.run(folder, "dot", "-Tsvg", "f.dot"))
        .contains("&lt;B&gt;")
        .doesNotContain("Warning");
  }

  @ParameterizedTest
  @ValueSource(strings = {"Q", "-1", "999999"})
  void aRootThatDoesNotExistIsRefused(String root) {
    Cli.Result result = secd("draw", KNOT, "--from=" + root);

    assertThat(result.status()).isNotZero();
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains(root);
  }

  @ParameterizedTest
  @ValueSource(strings = {"--from=S", "--heap"})
  void schemeValuesAreDrawnAndStayText(String view, @TempDir Path folder) throws Exception {
    String program =
        "(let ((v (vector 1.5 \"<b>\" '(1) (make-vector 20 #\\&) 0))) (vector-set! v 4 v) v)";
    secd("draw", "--notation", "scheme", "-e", program, view, "-o", folder.resolve("f.dot"));

    assertThat(Tools.run(folder, "dot", "-Tsvg", "f.dot"))
        .contains(
            view.equals("--heap")
                ? List.of(">[", "1.5")
                : List.of("vector of 5", "vector of 20", "&lt;b&gt;"))
        .doesNotContain("Warning");
  }

  @Test
  void aContinuationIsDrawnAsADumpAndOutputStaysOutOfTheFigure() {
    Cli.Result result =
        secd("draw", "--notation", "scheme", "-e", "(display 'hello) (call/cc (lambda (k) k))");

    assertThat(result.out()).startsWith("digraph").contains("↩ dump");
    assertThat(result.err()).isEqualTo("hello\n");
  }
}

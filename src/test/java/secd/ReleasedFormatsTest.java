package secd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * Files that commits 89894f3 and d8f409e wrote. {@code SnapshotFormatTest} has their snapshots, and
 * {@code PageWorkIT} and {@code PageDocumentIT} their links and what the page stored.
 */
class ReleasedFormatsTest {
  private static final Path FOLDER = Path.of("src/test/resources/secd/released");

  @Test
  void objectFilesRun() {
    assertThat(secd("run", FOLDER.resolve("sort.secd"), "(3 1 2)").out()).isEqualTo("(1 2 3)\n");
    assertThat(secd("run", FOLDER.resolve("hamming.lob"), 7).out()).isEqualTo("(1 2 3 4 5 6 8)\n");
  }

  @Test
  void codeRunsInItsNotationFile() {
    assertThat(
            secd(
                    "run",
                    FOLDER.resolve("words.secd"),
                    "--notation",
                    FOLDER.resolve("words.notation"))
                .out())
        .isEqualTo("4\n");
  }

  @Test
  void exportedCasesCanBeGivenBack() {

    String machine = "grep -q '^(2 7 2 2 16' {code} && echo 5";

    assertThat(
            secd("check", "--machine", machine, "--cases", FOLDER.resolve("cases"), "--only", "own")
                .out())
        .contains("FAILED ld-outer-frame", "1 of 3 cases passed");
  }

  @Test
  void aTraceAgreesAndIsStillWrittenSo() {
    Path trace = FOLDER.resolve("knot.jsonl");

    assertThat(secd("trace", "lisp-examples/knot.lsp", "--to", 12, "--against", trace).status())
        .isZero();
    assertThat(trace)
        .content(UTF_8)
        .isEqualTo(secd("trace", "lisp-examples/knot.lsp", "--to", 12, "--format", "jsonl").out());
  }
}

package secd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/**
 * Files that commit 89894f3 wrote. {@code SnapshotFormatTest} and {@code PageWorkIT} have its
 * snapshots and links.
 */
class ReleasedFormatsTest {
  private static final Path FOLDER = Path.of("src/test/resources/secd/released");

  @Test
  void objectFilesRun() {
    assertThat(secd("run", FOLDER.resolve("sort.secd"), "(3 1 2)").out()).isEqualTo("(1 2 3)\n");
    assertThat(secd("run", FOLDER.resolve("hamming.lob"), 7).out()).isEqualTo("(1 2 3 4 5 6 8)\n");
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

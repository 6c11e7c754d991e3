package secd.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secd.Cli;

class TestCommandTest {
  @TempDir Path folder;

  private Cli.Result test(String text, Object... options) throws IOException {
    var words =
        new ArrayList<Object>(List.of("test", Files.writeString(folder.resolve("t.lsp"), text)));
    words.addAll(List.of(options));
    return Cli.secd(words.toArray());
  }

  @Test
  void theExamplePasses() {
    assertThat(Cli.secd("test", "lisp-examples/tests/sets.lsp").status()).isZero();
  }

  @Test
  void anEndlessOrBrokenFunctionCostsOnlyItsOwnTests() throws IOException {
    Path report = folder.resolve("report.xml");
    Cli.Result result =
        test(
            """
            (DEFINE (SPIN N) (SPIN N))
            (DEFINE (BROKEN N) (MISSING N))
            (DEFINE (TWICE N) (MUL N 2))
            (EXPECT (SPIN 1) 0)
            (EXPECT (BROKEN 1) 0)
            (EXPECT (TWICE 4) 8)
            (EXPECT (TWICE 4) 9)
            (EXPECT-ERROR (TWICE 'A))
            (EXPECT-ERROR (TWICE 1))
            (EXPECT-ERROR (SPIN 1))
            """,
            "--max-steps",
            10_000,
            "--report",
            report);
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains("t.lsp:7:1", "expected 9, got 8", "MISSING", "2 of 7");
    assertThat(report).content().contains("tests=\"7\"", "failures=\"5\"");
  }

  @Test
  void theDefinitionsMayComeFromAnotherFile() throws IOException {
    Path answer = Files.writeString(folder.resolve("answer.lsp"), "(DEFINE (PAIR X) (LIST X X))");
    assertThat(test("(EXPECT (PAIR 'A) (A A))", "--lib", answer).status()).isZero();
  }

  @Test
  void aFileWithoutTestsDoesNotPass() throws IOException {
    assertThat(test("(DEFINE (ID X) X)").status()).isEqualTo(1);
  }
}

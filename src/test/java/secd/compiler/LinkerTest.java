package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Dialect;
import secd.Machine;
import secd.Program;

class LinkerTest {
  private static final String LIBRARY =
      """
      ((FOUR ADD TWO TWO)
       (TWO . 2)
       (TWICE LAMBDA (N) (MUL TWO N))
       (A LAMBDA (N) (IF (EQ N 0) 'A (B (SUB N 1))))
       (B LAMBDA (N) (IF (EQ N 0) 'B (C (SUB N 1))))
       (C LAMBDA (N) (IF (EQ N 0) 'C (A (SUB N 1)))))
      """;

  @ParameterizedTest
  @CsvSource({
    "1, 1, 0",
    "FOUR, 4, 2",
    "(TWICE 3), 6, 1",
    "(A 5), C, 1",
    "(LIST TWO (A 4)), (2 B), 1"
  })
  void onlyAValueThatIsNoFunctionOpensAFurtherFrame(
      String source, String result, int frames, @TempDir Path folder) throws IOException {
    Path library = Files.writeString(folder.resolve("l.lib"), LIBRARY);
    var machine = Machine.builder(Program.compile("l.lsp", source, Dialect.BOOK, library)).build();
    int dummies = 0;
    while (!machine.isHalted()) {
      dummies += machine.nextInstruction().orElseThrow().equals("DUM") ? 1 : 0;
      machine.step();
    }
    assertThat(machine.result()).hasToString(result);
    assertThat(dummies).isEqualTo(frames);
  }
}

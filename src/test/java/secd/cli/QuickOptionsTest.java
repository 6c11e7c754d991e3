package secd.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class QuickOptionsTest {
  private static final List<String> PARTS =
      List.of(
          "a.lsp",
          "7",
          "(A B)",
          "",
          "-5",
          "--",
          "-",
          "@file",
          "run",
          "--help",
          "--jit always",
          "--jit Never",
          "--jit x",
          "--jit=auto",
          "--stats",
          "--cells 10",
          "--cells 0x10",
          "--cells -1",
          "--cells +7",
          "--cells 007",
          "--cells",
          "--max-steps 5",
          "--gc-stress",
          "--notation kogge",
          "--notation run",
          "--dialect oxford",
          "--lib a",
          "--lib b",
          "-e 1",
          "-o out",
          "--expression",
          "--from 1",
          "--to 2",
          "--format latex",
          "--report r.xml",
          "--tail-calls");

  @Test
  void whatIsReadQuicklyIsReadAsPicocliWould() {
    var random = new Random(1);
    int quick = 0;
    for (int i = 0; i < 3000; i++) {
      var words = new ArrayList<>(List.of(List.of("run", "compile", "trace", "test").get(i % 4)));
      for (int parts = random.nextInt(5); parts > 0; parts--) {
        String part = PARTS.get(random.nextInt(PARTS.size()));
        words.addAll(part.startsWith("-") ? List.of(part.split(" ")) : List.of(part));
      }
      String[] args = words.toArray(String[]::new);
      Subcommand command = QuickOptions.parse(args);
      if (command != null) {
        assertThat(command).as("%s", words).usingRecursiveComparison().isEqualTo(Secd.parse(args));
        quick++;
      }
    }
    assertThat(quick).isGreaterThan(500);
  }
}

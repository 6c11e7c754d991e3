package secd.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;
import secd.Tools;

/**
 * Students' machines and compilers of three designs pass the suite, and their mutants do not.
 * {@code -Dmutants=all} tries every one.
 */
class MutantsTest {
  private static final Path STUDENTS =
      Path.of("src/test/resources/secd/check/students").toAbsolutePath();

  @Test
  void eachMutantFailsACaseOrIsKnownToBeEquivalent(@TempDir Path cases) throws Exception {
    assertThat(Cli.secd("check", "--export", cases).status()).isZero();
    String count = System.getProperty("mutants", "150");
    var command = new ArrayList<>(List.of("python3", "mutants.py", cases.toString()));
    command.addAll(count.equals("all") ? List.of() : List.of(count));
    String report = Tools.run(STUDENTS, command.toArray(String[]::new));
    System.out.print(report);
    assertThat(report).contains("0 are missed");
  }

  @ParameterizedTest
  @CsvSource({"lists, machine", "closures, compiler"})
  void aSoundDesignPassesAsACommand(String design, String part) {
    Tools.require("python3");
    String command =
        "python3 "
            + ShellCommand.quote(STUDENTS.resolve("student.py").toString())
            + " "
            + design
            + " "
            + part;
    Cli.Result result =
        Cli.secd("check", "--" + part, command, "--only", "text,knots,keywords", "--jobs", 2);
    assertThat(result.status()).as(result.out()).isZero();
  }
}

package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secd.Cli;
import secd.Tools;

/** Compares Scheme source with Guile. {@code -Dprograms=N -Dseed=FIRST} runs a longer batch. */
class GuileAgreesTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 400);
  private static final long FIRST_SEED = Long.getLong("seed", 0);
  private static final Pattern LISTED_REASON =
      Pattern.compile(
          "are one symbol here|is the empty list here|eq\\? is given one|pair\\? is given a|is met"
              + " within data|a promise may be|may keep the old");

  /** Runs each file of a list in a module of its own, and prints its values on one line. */
  private static final String DRIVER =
      """
      (define (run forms)
        (let ((module (make-fresh-user-module)))
          (for-each (lambda (form)
                      (let ((value (eval form module)))
                        (unless (and (pair? form) (eq? (car form) 'define)) (write value) (display ";"))))
                    forms)))
      (let ((files (open-input-file "files.scm")))
        (do ((forms (read files) (read files))) ((eof-object? forms))
          (catch #t (lambda () (run forms)) (lambda _ (display "fault")))
          (newline)))
      """;

  @Test
  void whereGuileGivesValuesSecdGivesTheSameOrWarns(@TempDir Path folder) throws Exception {
    List<RandomScheme> makers =
        LongStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS).mapToObj(RandomScheme::new).toList();
    List<String> files = makers.stream().map(RandomScheme::file).toList();
    Files.write(folder.resolve("files.scm"), files.stream().map(file -> "(" + file + ")").toList());
    Files.writeString(folder.resolve("driver.scm"), DRIVER);
    List<String> answers =
        Tools.run(folder, "guile", "--no-auto-compile", "driver.scm").lines().toList();
    assertThat(answers).hasSameSizeAs(files);
    int compared = 0;
    int warned = 0;
    int needlesslyWarned = 0;
    for (int i = 0; i < files.size(); i++) {
      if (answers.get(i).endsWith("fault")) {
        continue;
      }
      Cli.Result result = run(files.get(i), "never", folder);
      String description = "seed " + (FIRST_SEED + i) + ": " + files.get(i) + "\n" + result.err();
      assertThat(result.err().lines().filter(line -> line.contains(": warning: ")))
          .as(description)
          .allMatch(line -> LISTED_REASON.matcher(line).find());
      if (result.err().contains("warning") && makers.get(i).isDoubtful()) {
        warned++;
      } else {
        // This one warning is given before the run, so it must err on the safe side.
        assertThat(result.err()).as(description).doesNotContainPattern(": warning: (?!.*may keep)");
        needlesslyWarned += result.err().contains("warning") ? 1 : 0;
        assertThat(result.out().replace('\n', ';'))
            .as(description)
            .isEqualTo(answers.get(i).replace("()", "NIL").toUpperCase(Locale.ROOT));
      }
      if (i % 4 == 0 || result.err().contains("warning")) {
        assertThat(run(files.get(i), "always", folder)).as(description).isEqualTo(result);
      }
      compared++;
    }
    System.out.printf(
        "%d compared with Guile: %d with a warning, and %d more with a needless one%n",
        compared, warned, needlesslyWarned);
    assertThat(needlesslyWarned).isLessThanOrEqualTo(PROGRAMS / 200);
    assertThat(compared).isGreaterThan(PROGRAMS * 3 / 4);
    assertThat(warned).isBetween(PROGRAMS / 100, PROGRAMS / 4);
  }

  private static Cli.Result run(String text, String jit, Path folder) throws IOException {
    return Cli.secd(
        "run",
        "--notation",
        "scheme",
        "--jit",
        jit,
        Files.writeString(folder.resolve("p.lsp"), text));
  }
}

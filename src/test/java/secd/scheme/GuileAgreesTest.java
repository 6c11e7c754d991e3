package secd.scheme;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import secd.Cli;
import secd.Tools;

/** Compares Scheme source with Guile. {@code -Dprograms=N -Dseed=FIRST} runs a longer batch. */
class GuileAgreesTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 200);
  private static final long FIRST_SEED = Long.getLong("seed", 0);
  private static final String END = "¶";

  /**
   * Runs each file of a list in a module of its own, and ends its output with its exit status.
   * Guile's {@code eval} would lose that module when a continuation enters a {@code dynamic-wind}.
   */
  private static final String DRIVER =
      """
      (set-port-encoding! (current-output-port) "UTF-8")
      (define (run forms)
        (let ((module (make-fresh-user-module)))
          (for-each (lambda (name) (module-use! module (resolve-interface name)))
                    '((srfi srfi-9) (srfi srfi-11)))
          (module-use! module (resolve-interface '(scheme base)
                                                 #:select '(exact inexact vector-map vector-append)))
          (set-current-module module)
          (for-each (lambda (form)
                      (let ((value (primitive-eval form)))
                        (unless (or (unspecified? value)
                                    (and (pair? form) (memq (car form) '(define define-syntax define-record-type))))
                          (write value)
                          (newline))))
                    forms)))
      (let ((files (open-input-file "files.scm")))
        (do ((forms (read files) (read files))) ((eof-object? forms))
          (display (catch #t (lambda () (run forms) 0) (lambda _ 1)))
          (write-char #\\xb6)))
      """;

  @Test
  void eachProgramHasGuilesOutputAndFailsWhereGuileDoes(@TempDir Path folder) throws Exception {
    List<String> files =
        LongStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS)
            .mapToObj(seed -> new RandomScheme(seed).file())
            .toList();
    Files.write(folder.resolve("files.scm"), files.stream().map(file -> "(" + file + ")").toList());
    Files.writeString(folder.resolve("driver.scm"), DRIVER);
    List<String> answers =
        List.of(Tools.run(folder, "guile", "--no-auto-compile", "driver.scm").split(END, 0));
    assertThat(answers).hasSameSizeAs(files);
    Path source = folder.resolve("p.scm");
    Path code = folder.resolve("p.secd");
    for (int i = 0; i < files.size(); i++) {
      Files.writeString(source, files.get(i));
      String description = "seed " + (FIRST_SEED + i) + ": " + files.get(i);
      String answer = answers.get(i);
      assertAnswer(answer, description, "--jit=never", source);
      if (i % 4 == 0) {
        assertAnswer(answer, description, "--jit=always", source);
      } else if (i % 4 == 1) {
        Files.writeString(code, Cli.secd("compile", source).out());
        assertAnswer(answer, description, "--jit=auto", code);
      } else if (i % 12 == 2) {
        assertAnswer(answer, description, "--gc-stress", source);
      }
    }
    assertThat(answers.stream().filter(answer -> answer.endsWith("1")).count())
        .as("programs that fault")
        .isBetween(PROGRAMS / 20L, PROGRAMS / 2L);
  }

  private static void assertAnswer(String answer, String description, String flag, Path file) {
    Cli.Result result = Cli.secd("run", flag, file);
    // After a fault, secd ends the line that the program has left open.
    String expected =
        answer.endsWith("0") || answer.matches("(?s)(.*\n)?1")
            ? answer
            : answer.replaceFirst("1\\z", "\n1");
    assertThat(result.out() + result.status())
        .as("%s %s%n%s%n%s", flag, file.getFileName(), description, result.err())
        .isEqualTo(expected);
  }
}

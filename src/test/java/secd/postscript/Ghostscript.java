package secd.postscript;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import secd.Cli;

/** Runs documents through the real {@code gs}. */
final class Ghostscript {
  private Ghostscript() {}

  static Cli.Result run(Path document, String device, String... options)
      throws IOException, InterruptedException {
    var command =
        new ArrayList<>(
            List.of("gs", "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", "-sDEVICE=" + device));
    command.addAll(List.of(options));
    command.add(document.toString());
    Path out = document.resolveSibling("gs.out");
    Path err = document.resolveSibling("gs.err");
    Process gs =
        new ProcessBuilder(command)
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    try {
      assertThat(gs.waitFor(5, TimeUnit.MINUTES)).as("gs ends").isTrue();
    } finally {
      gs.destroyForcibly();
    }
    return new Cli.Result(gs.exitValue(), Files.readString(out), Files.readString(err));
  }

  /** The words on the pages, with one space between them. */
  static String text(Path document) throws IOException, InterruptedException {
    Path text = document.resolveSibling("pages.txt");
    assertThat(run(document, "txtwrite", "-sOutputFile=" + text).status()).isZero();
    return Files.readString(text).replaceAll("\\s+", " ");
  }
}

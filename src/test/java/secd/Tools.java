package secd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** Programs that some tests need. Without one its tests are skipped, unless CI is set. */
public final class Tools {
  private Tools() {}

  public static File require(String name) {
    Optional<File> found =
        Stream.of(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> new File(folder, name))
            .filter(File::canExecute)
            .findFirst();
    if (found.isEmpty()) {
      String reason = "this test needs " + name + " on PATH";
      assertThat(System.getenv("CI")).as(reason).isNull();
      System.err.println("SKIPPED: " + reason);
      assumeTrue(false, reason);
    }
    return found.get();
  }

  /** Runs a command that must succeed, and gives all that it has written. */
  public static String run(Path folder, String... command)
      throws IOException, InterruptedException {
    require(command[0]);
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }
}

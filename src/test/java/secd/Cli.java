package secd;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;
import secd.cli.Main;

/** Runs the {@code secd} command within the test's process. */
public final class Cli {
  private Cli() {}

  /** What a command did. */
  public record Result(int status, String out, String err) {}

  public static Result secd(Object... words) {
    return secdWithInput("", words);
  }

  public static Result secdWithInput(String input, Object... words) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    String[] args = Stream.of(words).map(String::valueOf).toArray(String[]::new);
    int status = Main.execute(args, new ByteArrayInputStream(input.getBytes(UTF_8)), out, err);
    return new Result(status, out.toString(UTF_8), err.toString(UTF_8));
  }
}

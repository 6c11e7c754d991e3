package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** {@code secd serve} from the command line, with the page and the examples in the jar. */
class ServeCommandIT {
  @Test
  @Timeout(120)
  void itPrintsTheAddressOfAPageThatHasTheFileAndTheExamples(@TempDir Path folder)
      throws Exception {
    Path file = Files.writeString(folder.resolve("mine.lso"), "\uFEFF(lambda (x)\r\n x)");
    Process serve =
        new ProcessBuilder("bin/secd", "serve", "--port", "0", file.toString(), "(a b)").start();
    try (InputStream in = URI.create(serve.inputReader().readLine()).toURL().openStream()) {
      String page = new String(in.readAllBytes(), UTF_8);
      byte[] packed = Base64.getDecoder().decode(page.split("id=\"data\">", 2)[1].split("<", 2)[0]);
      String data =
          new String(new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes(), UTF_8);

      assertThat(data)
          .contains(
              "\"source\":\"(lambda (x)\\n"
                  + " x)\",\"arguments\":\"(a b)\",\"input\":\"\",\"dialect\":\"oxford\"")
          .contains("\"name\":\"queens.lsp\"");
    } finally {
      serve.destroy();
    }
  }

  @Test
  void aWrongCommandLineStartsNoServer() {
    assertThat(secd("serve", "--port", 70_000).status()).isEqualTo(2);
    assertThat(secd("serve", "lisp-examples/fact.lsp", "--cells", 0).status()).isEqualTo(2);
    assertThat(secd("serve", "missing.lsp").err()).contains("cannot read missing.lsp");
  }
}

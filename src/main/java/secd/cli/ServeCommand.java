package secd.cli;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.web.Server;

@Command(
    name = "serve",
    description = "Serve the visual machine to a browser on this computer.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd serve", "  secd serve lisp-examples/sort.lsp '(3 1 2)' --cells 500"})
final class ServeCommand implements Subcommand {
  private static final int LAST_PORT = 65_535;

  @Mixin PageOptions page = new PageOptions();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 finds one that is free (default: ${DEFAULT-VALUE}).")
  int port = 7323;

  @Override
  public void run(Streams streams) throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw new UsageException("--port must be from 0 to " + LAST_PORT);
    }
    try (var server = Server.start(port, page.page(streams).html())) {
      streams.out.write(server.address() + "\n");
      streams.out.flush();
      streams.err.println("Open that address in a browser. Ctrl-C stops the server.");
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

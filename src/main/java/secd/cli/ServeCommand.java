package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import secd.compiler.FileKinds;
import secd.console.Streams;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.web.RunRequest;
import secd.web.Server;

@Command(
    name = "serve",
    description = "Serve the visual machine to a browser on this computer.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd serve", "  secd serve lisp-examples/sort.lsp '(3 1 2)' --cells 500"})
final class ServeCommand implements Subcommand {
  private static final int LAST_PORT = 65_535;

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "FILE",
      description = "The program that the editor starts with. The file is never written.")
  @Nullable Path file;

  @Parameters(
      index = "1..*",
      paramLabel = "ARG",
      description = "Its arguments, each one S-expression.")
  List<String> arguments = new ArrayList<>();

  @Option(
      names = "--port",
      paramLabel = "N",
      description = "The port; 0 finds one that is free (default: ${DEFAULT-VALUE}).")
  int port = 7323;

  @Option(
      names = "--cells",
      paramLabel = "N",
      description = "The most cells that FILE's heap may grow to. By default it fits the run.")
  @Nullable Integer cells;

  @Mixin LanguageOptions language = new LanguageOptions();

  @Override
  public void run(Streams streams) throws IOException {
    if (port < 0 || port > LAST_PORT) {
      throw new UsageException("--port must be from 0 to " + LAST_PORT);
    } else if (cells != null && (cells < 1 || cells > RunRequest.MAX_CELLS)) {
      throw new UsageException("--cells must be from 1 to " + RunRequest.MAX_CELLS);
    } else if (file == null && (cells != null || language.dialect != null)) {
      throw new UsageException("--cells and --dialect need a FILE; the page has settings for both");
    }
    RunRequest draft = null;
    Dialect dialect = Dialect.BOOK;
    if (file != null) {
      Source source = Source.read(file);
      dialect = language.dialect == null ? FileKinds.dialectOf(source) : language.dialect;
      draft = RunRequest.of(source, arguments, dialect, cells == null ? 0 : cells);
    }
    try (var server = Server.start(port, draft, Map.of(dialect, language.readLibraries()))) {
      streams.out.write(server.address() + "\n");
      streams.out.flush();
      streams.err.println("Open that address in a browser. Ctrl-C stops the server.");
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}

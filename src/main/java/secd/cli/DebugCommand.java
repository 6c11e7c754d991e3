package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.console.AsidePort;
import secd.console.Console;
import secd.console.Streams;
import secd.debug.Debugger;
import secd.replay.Journal;
import secd.replay.Replay;

@Command(
    name = "debug",
    description = "Step through a run, forwards and backwards. Type help at its prompt.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd debug lisp-examples/fact.lsp",
      "  printf 'break FACT\\ncontinue\\nprint N\\n' | secd debug lisp-examples/fact.lsp"
    })
final class DebugCommand implements Subcommand {
  @Mixin StartOptions options = new StartOptions();

  @Override
  public void run(Streams streams) throws IOException {
    StartOptions.Start start = options.load(streams);
    try (Console console = Console.open(streams, "debug")) {
      var port = new AsidePort(console, streams.out);
      var journal = new Journal(port, streams.programLog());
      var replay = new Replay(start.vm(), journal, start.lastStep(), Replay.DEFAULT_BUDGET);
      new Debugger(streams, start.code(), start.compiler(), options.inputs(), replay, port)
          .start(console);
    }
  }
}

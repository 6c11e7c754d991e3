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
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "debug",
    description = "Step through a run, forwards and backwards. Type help at its prompt.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd debug lisp-examples/fact.lsp",
      "  printf 'break FACT\\ncontinue\\nprint N\\n' | secd debug lisp-examples/fact.lsp"
    })
final class DebugCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin ViewOptions view = new ViewOptions();

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = view.settings();
    ProgramOptions.Job job = program.loadJob(streams);
    Vm start = job.start(settings);
    try (Console console = Console.open(streams, "debug")) {
      var port = new AsidePort(console, streams.out);
      var replay =
          new Replay(
              start,
              new Journal(port, streams.log()),
              view.machine.maxSteps,
              Replay.DEFAULT_BUDGET);
      new Debugger(streams, job.program(), job.compiler(), program.inputs(), replay, port)
          .start(console);
    }
  }
}

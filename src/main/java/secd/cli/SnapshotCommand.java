package secd.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.replay.Replay;
import secd.snapshot.Snapshots;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "snapshot",
    description = "Write the registers and the memory as JSON.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd snapshot lisp-examples/fact.lsp --at 40 -o fact.json"})
final class SnapshotCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin OutputOption output = new OutputOption();

  @Option(
      names = "--at",
      paramLabel = "STEP",
      description = "After this many steps (default: where the run ends or faults).")
  @Nullable Long at;

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.forShowing();
    Vm start = program.loadJob(streams).start(settings);
    Replay replay = StartOptions.replayTo(start, at, machine.maxSteps, streams);
    output.write(streams, program.inputs(), out -> Snapshots.write(replay.vm(), out));
    replay.throwIfAtFault();
  }
}

package secd.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.AsidePort;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.snapshot.Snapshots;
import secd.vm.Settings;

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
    if (at != null && at < 0) {
      throw new UsageException("--at must not be negative");
    }
    Settings settings = machine.forShowing();
    var port = new AsidePort(streams);
    var replay =
        new Replay(
            program.loadJob(streams).start(settings),
            new Journal(port, streams.log()),
            machine.maxSteps,
            0);
    replay.goTo(at == null ? Long.MAX_VALUE : at);
    port.endLine();
    output.write(streams, program.inputs(), out -> Snapshots.write(replay.vm(), out));
    replay.throwIfAtFault();
    if (at != null && replay.step() < at) {
      streams.err.println(
          Diagnostic.warning(
              null, "the run ends at step " + replay.step() + ", so the snapshot is of that step"));
    }
  }
}

package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import secd.console.Runner;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.host.InputFile;
import secd.snapshot.Snapshots;
import secd.vm.Vm;

@Command(
    name = "resume",
    description = "Run on from a snapshot, and print the value.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd snapshot lisp-examples/fact.lsp --at 40 -o fact.json",
      "  secd resume fact.json"
    })
final class ResumeCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "SNAPSHOT",
      description = "A file that secd snapshot wrote; - is standard input.")
  Path file;

  @Option(
      names = "--max-steps",
      paramLabel = "N",
      description = "Stop with an error after N more steps.")
  long maxSteps = Long.MAX_VALUE;

  @Option(names = "--stats", description = "Show the steps and collections of the whole run.")
  boolean stats;

  @Override
  public void run(Streams streams) throws IOException {
    if (maxSteps < 0) {
      throw new UsageException("--max-steps must not be negative");
    }
    Vm vm =
        file.toString().equals("-")
            ? InputFile.parse("standard input", streams.in, Snapshots::read)
            : InputFile.parse(file, Snapshots::read);
    vm.devices().log = streams.programLog();
    vm.devices().port = streams.terminal(List.of());
    try {
      streams.flushingDuring(() -> vm.run(maxSteps));
    } finally {
      if (stats) {
        streams.err.println(
            Diagnostic.count(vm.steps(), "step")
                + ", "
                + Diagnostic.count(vm.memory().heap().collections(), "collection"));
      }
    }
    Runner.printResult(vm, vm.resultGraph(), streams.out);
  }
}

package secd.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.console.Streams;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "run",
    description = "Run source or object code, and print its value.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd run lisp-examples/fact.lsp",
      "  secd run lisp-examples/sort.lsp '(3 1 2)'",
      "  secd run -e '(REVERSE (RANGE 1 5))'",
      "  secd run lisp-examples/primes.lso | head -c 80"
    })
final class RunCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin SpeedOptions speed = new SpeedOptions();

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.forRunning();
    Vm vm = program.loadJob(streams, true).start(settings);
    if (vm.dialect().hasInputOutput()) {
      vm.devices().port = streams.terminal(List.of());
    }
    speed.runner(streams, machine).runAndPrint(vm, Vm::resultGraph, streams.out);
    streams.out.write('\n');
  }
}

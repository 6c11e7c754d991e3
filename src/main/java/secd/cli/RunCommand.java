package secd.cli;

import java.io.IOException;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.console.Runner;
import secd.console.Streams;
import secd.diagnostic.Fault;
import secd.memory.Memory;
import secd.syntax.Graph;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "run",
    description = "Run source or object code, and print the value of each expression.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd run lisp-examples/fact.lsp",
      "  secd run lisp-examples/sort.lsp '(3 1 2)'",
      "  secd run -e '(REVERSE (RANGE 1 5))'",
      "  secd run --strategy need -e '(LETREC ONES (ONES CONS 1 ONES))' | head -c 80",
      "  secd run lisp-examples/primes.lso | head -c 80"
    })
final class RunCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin SpeedOptions speed = new SpeedOptions();

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.forRunning();
    Runner runner = speed.runner(streams, machine);
    program.forEachJob(
        streams,
        job -> {
          Vm vm = job.start(settings);
          if (vm.dialect().hasInputOutput()) {
            vm.devices().port = streams.terminal(List.of());
          }
          runner.runAndPrint(
              vm,
              job.arguments().isEmpty() ? Vm::resultGraph : RunCommand::appliedResult,
              streams.out);
          streams.out.flush();
        });
  }

  /**
   * Code that was compiled without arguments may lack the last AP, and stop with its function above
   * them.
   */
  private static Graph appliedResult(Vm halted) {
    Memory memory = halted.memory();
    if (!halted.language().notation().hasFinalAp()
        && memory.isClosure(halted.result())
        && memory.isPair(memory.cdr(halted.get(Register.S)))) {
      throw Fault.atRunTime(
          "this code makes a function, but does not apply it to the arguments",
          "end it with AP STOP, as secd compile does when it too is given arguments");
    }
    return halted.resultGraph();
  }
}

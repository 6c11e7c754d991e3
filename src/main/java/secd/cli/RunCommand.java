package secd.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.console.Streams;
import secd.isa.Dialect;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "run",
    description = "Run source or object code, and print its value.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd run lisp-examples/fact.lsp",
      "  secd run lisp-examples/sort.lsp '(3 1 2)'",
      "  secd run lisp-examples/primes.lso | head -c 80"
    })
final class RunCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin Engine engine = new Engine();

  /**
   * {@code secd run FILE ARG...} has no options to parse, which takes longer than most programs.
   */
  static @Nullable RunCommand withoutOptions(String[] args) {
    for (String arg : args) {
      if (arg.startsWith("-")) {
        return null;
      }
    }
    if (args.length < 2 || !args[0].equals("run")) {
      return null;
    }
    var command = new RunCommand();
    try {
      command.program.file = Path.of(args[1]);
    } catch (InvalidPathException e) {
      return null;
    }
    command.program.arguments = List.of(args).subList(2, args.length);
    return command;
  }

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.settings(true, false);
    Vm vm = program.loadJob(streams).start(settings);
    if (vm.dialect() == Dialect.OXFORD) {
      vm.connect(streams.terminal(List.of()));
    }
    engine.runAndPrint(vm, machine.maxSteps, streams);
  }
}

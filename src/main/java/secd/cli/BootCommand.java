package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import secd.compiler.Compiler;
import secd.console.Streams;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "boot",
    description =
        "Start the Oxford machine on LOADER. It reads the FILEs and then standard input as one"
            + " stream.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd boot loader.cls interp.lob", "  echo 20 | secd boot loader.cls nfib.lob"})
final class BootCommand implements Subcommand {
  @Parameters(
      index = "0",
      paramLabel = "LOADER",
      description = "A closure in object code, such as the tape's loader.cls.")
  Path loader;

  @Parameters(index = "1..*", paramLabel = "FILE", description = "Programs and their input.")
  List<Path> files = new ArrayList<>();

  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin Engine engine = new Engine();

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.settings(true, false);
    Vm vm = Vm.boot(Compiler.assemble(Source.read(loader), Dialect.OXFORD), settings);
    vm.connect(streams.terminal(files.stream().map(Source::read).toList()));
    streams.flushingDuring(() -> engine.run(vm, machine.maxSteps, streams));
    streams.out.write('\n');
  }
}

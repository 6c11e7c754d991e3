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
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.isa.Language;
import secd.loader.Loader;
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
  @Mixin SpeedOptions speed = new SpeedOptions();

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.forRunning();
    Source closure = InputFile.read(loader);
    Vm vm =
        Loader.boot(
            DeepStack.compile(() -> new Compiler(Language.OXFORD).assemble(closure)), settings);
    vm.devices().port = streams.terminal(files.stream().map(InputFile::read).toList());
    streams.flushingDuring(() -> speed.runner(streams, machine).run(vm));
    streams.out.write('\n');
  }
}

package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.AsidePort;
import secd.console.Progress;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.profile.Profile;
import secd.profile.Profiler;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "profile",
    description = "Count a run's steps and cells exactly, by function and by instruction.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd profile lisp-examples/fact.lsp",
      "  secd profile lisp-examples/sort.lsp '(3 1 2)' --format folded"
    })
final class ProfileCommand implements Subcommand {
  private static final int STEPS_BETWEEN_LOOKS = 1 << 16;

  enum Format {
    TEXT,
    JSON,
    FOLDED
  }

  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin OutputOption output = new OutputOption();

  @Option(
      names = "--format",
      paramLabel = "text|json|folded",
      description = "Tables (the default), JSON, or stacks for a flame graph.")
  Format format = Format.TEXT;

  @Override
  public void run(Streams streams) throws IOException {
    output.prepare(streams);
    Settings settings = machine.forShowing();
    Vm vm = program.loadJob(streams).start(settings);
    var port = new AsidePort(streams);
    vm.devices().port = port;
    vm.devices().log = streams.log();
    var profiler = new Profiler(vm);
    try (var progress = new Progress(streams)) {
      streams.interruptibly(() -> finish(vm, profiler, progress));
    } finally {
      port.endLine();
      Profile profile = profiler.profile();
      String text =
          switch (format) {
            case TEXT -> profile.text();
            case JSON -> profile.json();
            case FOLDED -> profile.folded();
          };
      output.write(streams, program.inputs(), out -> out.write(text));
    }
  }

  private void finish(Vm vm, Profiler profiler, Progress progress) {
    while (!vm.isHalted()) {
      if (vm.steps() == machine.maxSteps) {
        throw vm.stepLimit(machine.maxSteps);
      } else if (vm.steps() % STEPS_BETWEEN_LOOKS == 0) {
        progress.show(Diagnostic.count(vm.steps(), "step") + "; Ctrl-C stops and reports");
      }
      profiler.step();
    }
  }
}

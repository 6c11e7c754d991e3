package secd.cli;

import java.io.IOException;
import java.util.function.Function;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.AsidePort;
import secd.console.Progress;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Strategy;
import secd.profile.Profile;
import secd.profile.Profiler;
import secd.profile.StrategyTable;
import secd.syntax.Printer;
import secd.vm.Settings;
import secd.vm.Vm;

@Command(
    name = "profile",
    description = "Count a run's steps and cells exactly, by function and by instruction.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd profile lisp-examples/fact.lsp",
      "  secd profile lisp-examples/sharing.lsp 12 --strategy all",
      "  secd profile lisp-examples/sort.lsp '(3 1 2)' --format folded"
    })
final class ProfileCommand implements Subcommand {
  private static final int STEPS_BETWEEN_LOOKS = 1 << 16;

  /** Where {@code --strategy all} stops a run that does not end, unless the user gives a limit. */
  private static final long STEPS_TO_COMPARE = 10_000_000;

  private static final int LONGEST_RESULT = 1000;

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
    Settings settings = machine.forShowing();
    if ("all".equalsIgnoreCase(program.strategy)) {
      compareStrategies(settings, streams);
    } else {
      profile(settings, streams);
    }
  }

  private void profile(Settings settings, Streams streams) throws IOException {
    Vm vm = program.loadJob(streams).start(settings);
    var port = new AsidePort(streams);
    vm.devices().port = port;
    vm.devices().log = streams.log();
    var profiler = new Profiler(vm);
    try {
      finish(vm, profiler, machine.maxSteps, streams);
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

  /** A run that faults or does not end is a row of the table, and no failure of the command. */
  private void compareStrategies(Settings settings, Streams streams) throws IOException {
    UsageException.unless(
        format != Format.FOLDED, "--format folded shows one run, so it takes one strategy");
    long maxSteps = machine.maxSteps == Long.MAX_VALUE ? STEPS_TO_COMPARE : machine.maxSteps;
    Function<Strategy, ProgramOptions.Job> jobs = program.loadByEachStrategy(streams);
    var table = new StrategyTable(maxSteps);
    for (Strategy strategy : Strategy.values()) {
      Profiler profiler = null;
      try {
        Vm vm = jobs.apply(strategy).start(settings);
        profiler = new Profiler(vm);
        finish(vm, profiler, maxSteps, streams);
        String result = Printer.text(vm.resultGraph(), vm.result(), LONGEST_RESULT);
        table.addResult(strategy, profiler.profile(), result);
      } catch (Fault fault) {
        table.addFault(strategy, profiler == null ? null : profiler.profile(), fault);
      }
    }
    String text = format == Format.JSON ? table.json() : table.text();
    output.write(streams, program.inputs(), out -> out.write(text));
  }

  private static void finish(Vm vm, Profiler profiler, long maxSteps, Streams streams) {
    try (var progress = new Progress(streams)) {
      streams.interruptibly(
          () -> {
            while (!vm.isHalted()) {
              if (vm.steps() == maxSteps) {
                throw vm.stepLimit(maxSteps);
              } else if (vm.steps() % STEPS_BETWEEN_LOOKS == 0) {
                progress.show(Diagnostic.count(vm.steps(), "step") + "; Ctrl-C stops and reports");
              }
              profiler.step();
            }
          });
    }
  }
}

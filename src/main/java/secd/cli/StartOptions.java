package secd.cli;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.compiler.Compiler;
import secd.console.AsidePort;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.host.InputFile;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.snapshot.Snapshots;
import secd.view.CodeInMemory;
import secd.vm.Settings;
import secd.vm.Vm;

/** Where a run that is watched starts: at the start of a program, or at a saved state. */
final class StartOptions {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin ViewOptions view = new ViewOptions();

  @Option(
      names = "--snapshot",
      paramLabel = "FILE",
      description =
          "Start from a saved state, in place of a program. Its steps keep their numbers.")
  @Nullable Path snapshot;

  /**
   * A machine to watch.
   *
   * @param compiler that of its language, with the libraries
   * @param lastStep where {@code --max-steps} stops it
   */
  record Start(Vm vm, CodeInMemory code, Compiler compiler, long lastStep) {}

  Start load(Streams streams) {
    Settings settings = view.settings();
    long maxSteps = view.machine.maxSteps;
    if (snapshot == null) {
      ProgramOptions.Job job = program.loadJob(streams);
      var code = new CodeInMemory(job.program().source(), List.of(job.program().code()));
      return new Start(job.start(settings), code, job.compiler(), maxSteps);
    }
    UsageException.unless(
        !program.isGiven() && program.argumentFile == null,
        "--snapshot takes the place of FILE and its arguments");
    UsageException.unless(
        program.dialect == null
            && program.strategy == null
            && program.notation.read() == null
            && view.machine.tailCalls == null
            && settings.equals(new MachineOptions().forShowing()),
        "a snapshot holds its own language, heap and settings, so no option can change them");
    Vm vm = InputFile.parse(snapshot, Snapshots::read);
    return new Start(
        vm,
        CodeInMemory.of(vm),
        new Compiler(vm.language()).withLibraries(program.readLibraries()),
        vm.steps() + Math.min(maxSteps, Long.MAX_VALUE - vm.steps()));
  }

  /** Refuses a step that an option names, if the snapshot was saved after it. */
  static void requireReachable(String option, long step, Vm start) {
    UsageException.unless(
        step >= start.steps(),
        option + " comes before the snapshot, which is of step " + start.steps());
  }

  /** The run at {@code step}; without one, the saved state if there is one. */
  Replay replayTo(@Nullable Long step, Streams streams) {
    Start start = load(streams);
    boolean staysPut = step == null && snapshot != null;
    return replayTo(
        start.vm(), staysPut ? Long.valueOf(start.vm().steps()) : step, start.lastStep(), streams);
  }

  /** The run at {@code step}, or else where it ends or faults. It warns if that is sooner. */
  static Replay replayTo(Vm start, @Nullable Long step, long lastStep, Streams streams) {
    UsageException.unless(step == null || step >= 0, "--at must not be negative");
    long wanted = step == null ? Long.MAX_VALUE : step;
    requireReachable("--at", wanted, start);
    var port = new AsidePort(streams);
    var replay = new Replay(start, new Journal(port, streams.log()), lastStep, 0);
    replay.goTo(wanted);
    port.endLine();
    if (step != null && replay.step() < step && replay.fault() == null) {
      streams.err.println(
          Diagnostic.warning(
              null, "the run ends at step " + replay.step() + ", so this is of that step"));
    }
    return replay;
  }

  List<Path> inputs() {
    List<Path> inputs = program.inputs();
    if (snapshot != null) {
      inputs.add(snapshot);
    }
    return inputs;
  }
}

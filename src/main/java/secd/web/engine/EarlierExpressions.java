package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import secd.compiler.CompiledFile;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.loader.Loader;
import secd.view.ResultView;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * Runs the expressions before the last of a LispKit file, each a program of its own, so that the
 * page can show their values. If one of them fails, the page steps through that one.
 */
final class EarlierExpressions {
  /** For all of them together, since they are run again after each edit. */
  private static final long MOST_STEPS = 5_000_000;

  private final Output output;
  private final List<Diagnostic> warnings = new ArrayList<>();
  private Job toStep;

  EarlierExpressions(Job job) {
    output = new Output(job.draft().input());
    toStep = job;
    CompiledFile file = job.file();
    long steps = 0;
    for (int number = 0; file != null && number < file.size() - 1; number++) {
      var earlier = new Job(job.draft(), file.earlier(number), List.of(), file);
      try {
        steps += run(earlier, MOST_STEPS - steps);
      } catch (Fault fault) {
        toStep = earlier;
        warnings.add(stoppedAt(number, fault));
        return;
      }
    }
  }

  private long run(Job job, long mostSteps) {
    Settings settings = Settings.ofCells(Draft.MAX_CELLS).with(Settings.Option.TAIL_CALLS);
    Vm vm = Loader.start(job.program(), List.of(), settings);
    var own = new Output(job.draft().input());
    vm.devices().port = own;
    vm.devices().log = own;
    vm.run(mostSteps);
    output.result(own.before(0) + Objects.toString(ResultView.of(vm), ""));
    warnings.addAll(own.warnings());
    return vm.steps();
  }

  private static Diagnostic stoppedAt(int number, Fault fault) {
    String cause =
        fault.kind() == Fault.Kind.STEP_LIMIT
            ? " has not ended after " + Diagnostic.count(MOST_STEPS, "step")
            : " fails";
    return Diagnostic.warning(
        fault.first().at(),
        "expression " + (number + 1) + " of the file" + cause,
        "the page steps through that one, and does not run those after it");
  }

  /** What they have written, with each one's value on a line. */
  String text() {
    return output.before(0);
  }

  List<Diagnostic> warnings() {
    return warnings;
  }

  /** The first that fails, or else the file's last expression. */
  Job toStep() {
    return toStep;
  }
}

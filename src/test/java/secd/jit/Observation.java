package secd.jit;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Source;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Devices;
import secd.vm.Log;
import secd.vm.Port;

/**
 * All that a user sees of one run.
 *
 * @param output what it has printed, traced and warned of, in order
 * @param outcome its printed result, or the whole message of its fault
 * @param itemsRead how much of the input it has taken
 */
record Observation(List<String> output, String outcome, int itemsRead) {
  private static final List<String> INPUT =
      List.of("5", "(A B)", "((1 (0 . 0) 24 5))", "0", "T", "-3");

  /** Finishes {@code run}. A lazy result is written as it comes if it {@code streams}. */
  static Observation of(TieredRun run, long maxSteps, boolean streams) {
    var recorder = new Recorder();
    var result = new StringBuilder();
    Devices devices = run.vm().devices();
    devices.port = recorder;
    devices.log = recorder;
    devices.resultStream = streams && run.vm().language().isLazy() ? result : null;
    String outcome = Runs.outcome(run, maxSteps);
    recorder.output.add(result.toString());
    return new Observation(recorder.output, outcome, recorder.itemsRead);
  }

  private static final class Recorder implements Port, Log {
    final List<String> output = new ArrayList<>();
    int itemsRead;

    @Override
    public Datum read() {
      return itemsRead == INPUT.size()
          ? null
          : Reader.readOne(new Source("input", INPUT.get(itemsRead++)), LexicalSyntax.OXFORD, "");
    }

    @Override
    public void print(String atom) {
      output.add(atom);
    }

    @Override
    public void trace(String line) {
      output.add(line);
    }

    @Override
    public void output(String text) {
      output.add(text);
    }

    @Override
    public void warn(Diagnostic warning) {
      output.add(warning.toString());
    }
  }
}

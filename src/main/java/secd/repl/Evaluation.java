package secd.repl;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import secd.console.AsidePort;
import secd.console.Console;
import secd.console.Runner;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.trace.TextTrace;
import secd.view.AnsiStyle;
import secd.vm.Settings;
import secd.vm.Vm;

/** A way to run an entry: for its value, or for its trace. */
sealed interface Evaluation {
  Runner runner();

  Settings settings();

  /**
   * Runs {@code start}, and shows what comes of it.
   *
   * @param keeper is given the machine as the run has left it, even after a fault or Ctrl-C
   */
  void run(Vm start, Consumer<Vm> keeper) throws IOException;

  default void warn(List<Diagnostic> warnings) {
    runner().streams().warn(warnings);
  }

  /** Runs at full speed, and prints the value on a line of its own. */
  record Printing(Runner runner, Settings settings, AsidePort port) implements Evaluation {
    @Override
    public void run(Vm start, Consumer<Vm> keeper) throws IOException {
      Streams streams = runner.streams();
      start.devices().port = port;
      var value = new Interruptible(streams.out);
      if (start.language().notation().hasSchemeSource()) {
        Vm halted = runner.runKeepingMemory(start, keeper);
        streams.endLine();
        Runner.printResult(halted, halted.resultGraph(), value);
      } else {
        runner.runAndPrint(start, Vm::labels, value);
      }
    }
  }

  /** Shows every transition. */
  record Tracing(Runner runner, Settings settings, AsidePort port, Console console)
      implements Evaluation {
    @Override
    public void run(Vm start, Consumer<Vm> keeper) throws IOException {
      Streams streams = runner.streams();
      var replay = new Replay(start, new Journal(port, streams.log()), runner.maxSteps(), 0);
      int width = TextTrace.widthFor(console.width());
      try {
        new TextTrace(replay, streams.out, width, new AnsiStyle(streams.usesColour()))
            .run(0, Long.MAX_VALUE);
      } finally {
        keeper.accept(replay.vm());
      }
      streams.endLine();
      replay.throwIfAtFault();
    }
  }

  /** Lets Ctrl-C stop the printing of a value, which may be far longer than its computing. */
  final class Interruptible extends Writer {
    private final Writer out;

    Interruptible(Writer out) {
      this.out = out;
    }

    @Override
    public void write(char[] text, int start, int length) throws IOException {
      if (Thread.currentThread().isInterrupted()) {
        throw Vm.interrupted();
      }
      out.write(text, start, length);
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}

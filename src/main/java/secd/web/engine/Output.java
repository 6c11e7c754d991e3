package secd.web.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.json.JsonObject;
import secd.replay.Replay;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Log;
import secd.vm.Port;

/** What a run has written, with the step that wrote each piece, and the text that it reads. */
final class Output implements Port, Log {
  private static final int LONGEST = 20_000;

  private final Reader input;
  private final List<JsonObject> pieces = new ArrayList<>();
  private final List<Diagnostic> warnings = new ArrayList<>();
  private LongSupplier step = () -> 0;
  private int length;

  Output(String typed) {
    var sources = new ArrayDeque<>(List.of(new Source("input", typed)));
    input = Reader.stream(sources::poll);
  }

  void follow(Replay replay) {
    step = replay::step;
  }

  @Override
  public @Nullable Datum read() {
    return input.next();
  }

  @Override
  public void print(String atom) {
    if (!add(atom.equals("\r") ? "\n" : atom + " ")) {
      throw Fault.atRunTime(
          "the output is longer than the page's limit of "
              + Diagnostic.count(LONGEST, "character"));
    }
  }

  /** A trace does not change the result, so past the limit it is cut and the run goes on. */
  @Override
  public void trace(String line) {
    if (length <= LONGEST && !add(line + "\n")) {
      pieces.add(
          new JsonObject()
              .put("step", step.getAsLong())
              .put(
                  "text",
                  "… cut at the page's limit of " + Diagnostic.count(LONGEST, "character")));
    }
  }

  @Override
  public void warn(Diagnostic warning) {
    warnings.add(warning);
  }

  private boolean add(String text) {
    length += text.length();
    return length <= LONGEST
        && pieces.add(new JsonObject().put("step", step.getAsLong()).put("text", text));
  }

  List<JsonObject> pieces() {
    return pieces;
  }

  List<Diagnostic> warnings() {
    return warnings;
  }
}

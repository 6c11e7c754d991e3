package secd.web.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.replay.Replay;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Log;
import secd.vm.Port;

/** What a run has written, step by step, and the text that it reads. */
final class Output implements Port, Log {
  private static final int LONGEST = 200_000;

  private final Reader input;
  private final StringBuilder text = new StringBuilder();

  /** The length of the text after each step that has written. */
  private final TreeMap<Long, Integer> lengths = new TreeMap<>();

  private final List<Diagnostic> warnings = new ArrayList<>();
  private LongSupplier step = () -> -1;
  private boolean isCut;

  Output(String typed) {
    this(typed, "");
  }

  /** {@code earlier} is what has been written before the run starts. */
  Output(String typed, String earlier) {
    var sources = new ArrayDeque<>(List.of(new Source("input", typed)));
    input = Reader.stream(sources::poll);
    add(earlier);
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

  @Override
  public void trace(String line) {
    add(line + "\n");
  }

  @Override
  public void output(String written) {
    add(written);
  }

  @Override
  public void warn(Diagnostic warning) {
    warnings.add(warning);
  }

  /** Says whether there was room. Past the limit the text is cut, and says so. */
  private boolean add(String piece) {
    if (!isCut) {
      isCut = text.length() + piece.length() > LONGEST;
      text.append(piece, 0, Math.min(piece.length(), LONGEST - text.length()));
      if (isCut) {
        text.append("\n… cut at the page's limit of " + Diagnostic.count(LONGEST, "character"));
      }
      lengths.put(step.getAsLong(), text.length());
    }
    return !isCut;
  }

  /** What the steps before {@code now} have written. */
  String before(long now) {
    var last = lengths.lowerEntry(now);
    return last == null ? "" : text.substring(0, last.getValue());
  }

  List<Diagnostic> warnings() {
    return warnings;
  }
}

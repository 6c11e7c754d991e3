package secd.jit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.syntax.Datum;
import secd.vm.Devices;
import secd.vm.Log;
import secd.vm.Port;

/**
 * Makes it safe to start a run again. Input is read once and replayed for later attempts, so each
 * attempt writes the same output. Output that an earlier attempt has written is dropped.
 */
final class RestartableDevices implements Port, Log, Appendable {
  private final Port port;
  private final Log log;
  private final @Nullable Appendable resultStream;

  /** All that has been read. Null stands for the end of the input. */
  private final List<@Nullable Datum> input = new ArrayList<>();

  private int itemsRead;

  /** Runs before a warning is passed on, and may start the run again. */
  Runnable beforeWarning = () -> {};

  // Pieces of output: how many have been passed on, and how many this attempt has made.
  private long written;
  private long made;

  RestartableDevices(Devices devices) {
    port = devices.port;
    log = devices.log;
    resultStream = devices.resultStream;
  }

  /** Connects a machine that is at the start of the run. */
  void connect(Devices devices) {
    itemsRead = 0;
    made = 0;
    beforeWarning = () -> {};
    devices.port = this;
    devices.log = this;
    devices.resultStream = resultStream == null ? null : this;
  }

  @Override
  public @Nullable Datum read() {
    if (itemsRead == input.size()) {
      input.add(port.read());
    }
    return input.get(itemsRead++);
  }

  private boolean isNew() {
    boolean isNew = ++made > written;
    written = Math.max(written, made);
    return isNew;
  }

  @Override
  public void print(String atom) {
    if (isNew()) {
      port.print(atom);
    }
  }

  @Override
  public void trace(String line) {
    if (isNew()) {
      log.trace(line);
    }
  }

  @Override
  public void result(String text) {
    if (isNew()) {
      log.result(text);
    }
  }

  @Override
  public void output(String text) {
    if (isNew()) {
      log.output(text);
    }
  }

  @Override
  public void warn(Diagnostic warning) {
    beforeWarning.run();
    if (isNew()) {
      log.warn(warning);
    }
  }

  @Override
  public Appendable append(CharSequence text) throws IOException {
    if (isNew()) {
      requireNonNull(resultStream).append(text);
    }
    return this;
  }

  @Override
  public Appendable append(CharSequence text, int start, int end) throws IOException {
    return append(text.subSequence(start, end));
  }

  @Override
  public Appendable append(char c) throws IOException {
    return append(String.valueOf(c));
  }
}

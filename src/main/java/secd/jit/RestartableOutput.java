package secd.jit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.vm.Devices;
import secd.vm.Log;
import secd.vm.Port;

/** Passes on what a run writes once, even if the run is started again. */
final class RestartableOutput implements Log, Appendable {
  private final Port port;
  private final Log log;
  private final @Nullable Appendable resultStream;
  private final Set<String> warned = new HashSet<>();

  // Pieces of output: how many have been passed on, and how many this attempt has made.
  private long written;
  private long made;

  RestartableOutput(Devices devices) {
    port = devices.port;
    log = devices.log;
    resultStream = devices.resultStream;
  }

  /**
   * Connects a machine that is at the start of the run. No run that has used the port is restarted.
   */
  void connect(Devices devices) {
    made = 0;
    devices.port = port;
    devices.log = this;
    devices.resultStream = resultStream == null ? null : this;
  }

  private boolean isNew() {
    boolean isNew = ++made > written;
    written = Math.max(written, made);
    return isNew;
  }

  @Override
  public void trace(String line) {
    if (isNew()) {
      log.trace(line);
    }
  }

  @Override
  public void warn(Diagnostic warning) {
    if (warned.add(warning.at() == null ? warning.message() : warning.at().toString())) {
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

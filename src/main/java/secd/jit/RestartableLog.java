package secd.jit;

import java.util.HashSet;
import java.util.Set;
import secd.diagnostic.Diagnostic;
import secd.vm.Log;

/** Passes on each line and each warning once, even if the run is started again. */
final class RestartableLog implements Log {
  private final Log log;
  private final Set<String> warned = new HashSet<>();
  private long written;
  private long seen;

  RestartableLog(Log log) {
    this.log = log;
  }

  void restart() {
    seen = 0;
  }

  @Override
  public void trace(String line) {
    if (++seen > written) {
      written++;
      log.trace(line);
    }
  }

  @Override
  public void warn(Diagnostic warning) {
    if (warned.add(warning.at() == null ? warning.message() : warning.at().toString())) {
      log.warn(warning);
    }
  }
}

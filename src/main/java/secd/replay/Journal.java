package secd.replay;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.syntax.Datum;
import secd.vm.Devices;
import secd.vm.Log;
import secd.vm.Port;
import secd.vm.Vm;

/** Lets steps be run again: their input is read once, and their output is written once. */
public final class Journal {
  private final Port port;
  private final Log log;
  private final Map<Long, Optional<Datum>> input = new HashMap<>();
  private final Set<Object> warned = new HashSet<>();
  private long lastWritingStep = -1;
  private @Nullable Devices lastWriter;

  /** Why the port refused the output of the last writing step, which then fails each time. */
  private @Nullable Fault refusal;

  public Journal(Port port, Log log) {
    this.port = port;
    this.log = log;
  }

  /** A journal of a run that has no input, and whose output is dropped. */
  public static Journal silent() {
    return new Journal(Port.NONE, Log.NONE);
  }

  /** Connects a machine, which may be at any step of the run. */
  public void connect(Vm vm) {
    connect(vm.devices(), vm::steps);
  }

  /** The same, where {@code steps} counts on even if a copy of the machine takes over. */
  public void connect(Devices devices, LongSupplier steps) {
    var connection = new Connection(devices, steps);
    devices.port = connection;
    devices.log = connection;
  }

  private final class Connection implements Port, Log {
    private final Devices devices;
    private final LongSupplier steps;

    Connection(Devices devices, LongSupplier steps) {
      this.devices = devices;
      this.steps = steps;
    }

    @Override
    public @Nullable Datum read() {
      return input
          .computeIfAbsent(steps.getAsLong(), step -> Optional.ofNullable(port.read()))
          .orElse(null);
    }

    @Override
    public void print(String atom) {
      if (refusal != null && steps.getAsLong() == lastWritingStep) {
        throw refusal;
      }
      try {
        if (isFirstTime()) {
          port.print(atom);
        }
      } catch (Fault fault) {
        refusal = fault;
        throw fault;
      }
    }

    @Override
    public void trace(String line) {
      if (isFirstTime()) {
        log.trace(line);
      }
    }

    @Override
    public void output(String text) {
      if (isFirstTime()) {
        log.output(text);
      }
    }

    @Override
    public void warn(Diagnostic warning) {
      if (warned.add(Objects.requireNonNullElse(warning.at(), warning.message()))) {
        log.warn(warning);
      }
    }

    /** Whether this step's output is new. One step may write several times, all on one machine. */
    private boolean isFirstTime() {
      long step = steps.getAsLong();
      boolean isNew = step > lastWritingStep || (step == lastWritingStep && devices == lastWriter);
      if (isNew) {
        lastWritingStep = step;
        lastWriter = devices;
      }
      return isNew;
    }
  }
}

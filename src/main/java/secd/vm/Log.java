package secd.vm;

import secd.diagnostic.Diagnostic;

/** Receives what a run says beside its result. */
public interface Log {
  /** Drops it all. */
  Log NONE = new Log() {};

  /** TRACE has written a line. */
  default void trace(String line) {}

  /** The program has written some text, which need not end a line. */
  default void output(String text) {}

  /** An expression before the last of a file has given a value, which prints so. */
  default void result(String text) {
    output(text + "\n");
  }

  /** The program does something that is allowed, but is likely a mistake. */
  default void warn(Diagnostic warning) {}
}

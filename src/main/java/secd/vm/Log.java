package secd.vm;

import secd.diagnostic.Diagnostic;

/** Receives what a run says beside its result. */
public interface Log {
  /** Drops it all. */
  Log NONE = new Log() {};

  /** TRACE has written a line. */
  default void trace(String line) {}

  /** An expression before the last of a Scheme file has given a value, which prints so. */
  default void result(String text) {}

  /** The program does something that is allowed, but is likely a mistake. */
  default void warn(Diagnostic warning) {}
}

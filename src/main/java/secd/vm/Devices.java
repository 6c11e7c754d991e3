package secd.vm;

import org.jspecify.annotations.Nullable;

/** What a machine is connected to. None of it is part of the machine's state. */
public final class Devices {
  public Port port = Port.NONE;
  public Log log = Log.NONE;

  /** Where a lazy program writes its value as it is forced, keeping none of it; null to keep it. */
  public @Nullable Appendable resultStream;

  /** How many pairs, elements and words of digits Scheme's builtins have gone through, roughly. */
  public long work;
}

package secd.cli;

import java.io.IOException;
import secd.console.Streams;

/** A subcommand of {@code secd}. It reports a problem by throwing a {@link Fault}. */
interface Subcommand {
  void run(Streams streams) throws IOException;
}

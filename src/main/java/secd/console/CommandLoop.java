package secd.console;

import java.io.IOException;
import java.util.Collection;
import java.util.regex.Pattern;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.HostFaults;

/** Reads and answers entries until the input ends. A fault or Ctrl-C costs only one entry. */
public abstract class CommandLoop implements Console.Syntax {
  private static final Pattern SAVE = Pattern.compile("(?im)^\\h*:?save\\b");

  public final Streams streams;
  private boolean isOver;

  public CommandLoop(Streams streams) {
    this.streams = streams;
  }

  protected abstract void answer(Source entry) throws IOException;

  protected final void converse(Console console, String prompt) throws IOException {
    // A closed pipe ends the dialogue, unless the rest of its script writes a file.
    streams.outlastOutputIf(() -> SAVE.matcher(console.pending()).find());
    while (!isOver) {
      streams.out.flush();
      Source entry;
      try {
        entry = console.read(prompt, this);
      } catch (Fault fault) {
        if (fault.kind() != Fault.Kind.INTERRUPTED) {
          throw fault;
        }
        continue;
      }
      if (entry == null) {
        return;
      }
      attempt(entry);
    }
  }

  private void attempt(Source entry) throws IOException {
    try {
      answer(entry);
    } catch (Fault fault) {
      report(fault);
    } catch (OutOfMemoryError e) {
      report(HostFaults.ofJavaHeap());
    }
  }

  protected final void quit() {
    isOver = true;
  }

  protected final void say(String line) throws IOException {
    streams.out.append(line).append('\n');
  }

  protected final void say(Collection<String> lines) throws IOException {
    for (String line : lines) {
      say(line);
    }
  }

  protected final void report(Fault fault) throws IOException {
    Thread.interrupted();
    streams.endLine();
    streams.out.flush();
    streams.err.println(
        fault.kind() == Fault.Kind.INTERRUPTED ? "interrupted" : fault.getMessage());
  }

  /** The error for a command that cannot be carried out. */
  public static Fault refusal(String message, String... remedy) {
    return new Fault(Fault.Kind.SYNTAX, message, remedy);
  }
}

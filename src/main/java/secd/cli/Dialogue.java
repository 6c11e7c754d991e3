package secd.cli;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;

/** Answers entries one by one until the input ends. No fault, and no Ctrl-C, ends it sooner. */
abstract class Dialogue implements Console.Language {
  final Streams streams;
  private boolean isOver;

  Dialogue(Streams streams) {
    this.streams = streams;
  }

  abstract void answer(Source entry) throws IOException;

  final void converse(Console console, String prompt) throws IOException {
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
      report(Fault.ofJavaHeap());
    }
  }

  final void quit() {
    isOver = true;
  }

  final void say(String line) throws IOException {
    streams.out.append(line).append('\n');
  }

  final void say(Collection<String> lines) throws IOException {
    for (String line : lines) {
      say(line);
    }
  }

  final void report(Fault fault) throws IOException {
    Thread.interrupted();
    streams.out.flush();
    streams.err.println(
        fault.kind() == Fault.Kind.INTERRUPTED ? "interrupted" : fault.getMessage());
  }

  /** The fault of an entry that cannot be carried out. */
  static Fault refusal(String message, String... remedy) {
    return new Fault(Fault.Kind.SYNTAX, message, remedy);
  }

  static Path path(String name) {
    try {
      return Path.of(name);
    } catch (InvalidPathException e) {
      throw refusal("that is not the name of a file: " + e.getReason());
    }
  }
}

package secd.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import secd.host.HostFaults;
import secd.syntax.LexicalSyntax;
import secd.vm.Vm;

/**
 * A command that is run through the shell, within limits on time and output. Its streams are files,
 * so that no process which it leaves behind can hold a pipe open.
 */
public final class ShellCommand implements Candidate, AutoCloseable {
  private static final int MOST_BYTES = 4 << 20;
  private static final int MILLISECONDS_BETWEEN_LOOKS = 10;
  private static final int LONGEST_COMPLAINT = 200;

  /** The shell's statuses for a command that it cannot run or find. */
  private static final Set<Integer> NOT_STARTED = Set.of(126, 127);

  private static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private final String command;
  private final Duration timeout;
  private final Path folder;
  private final Thread onExit = new Thread(this::cleanUp);
  private final ChildProcesses children = new ChildProcesses();

  /** A line for the shell, and the file that is its standard input. */
  private record Invocation(String line, Path in) {}

  public ShellCommand(String command, Duration timeout) {
    this.command = command;
    this.timeout = timeout;
    try {
      folder = Files.createTempDirectory("secd-check");
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot make a temporary folder", e);
    }
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** One word for the shell, whatever {@code text} holds. */
  public static String quote(String text) {
    return text.matches("[\\w./:=,-]+")
        ? text
        : IS_WINDOWS ? '"' + text + '"' : "'" + text.replace("'", "'\\''") + "'";
  }

  /**
   * An input whose {@code {name}} is in the command goes to a file; the others to standard input.
   */
  @Override
  public Reply ask(Map<String, String> inputs, LexicalSyntax syntax) {
    try {
      return run(prepare(inputs), syntax);
    } catch (IOException e) {
      throw children.isClosed() ? Vm.interrupted() : HostFaults.ofFile("cannot run the command", e);
    } catch (InterruptedException e) {
      throw Vm.interrupted();
    }
  }

  /** Writes the files of a case, which must not overlap with their removal on Ctrl-C. */
  private synchronized Invocation prepare(Map<String, String> inputs) throws IOException {
    Path own = Files.createTempDirectory(folder, "case");
    String line = command;
    var piped = new StringBuilder();
    for (var input : inputs.entrySet()) {
      String placeholder = "{" + input.getKey() + "}";
      if (command.contains(placeholder)) {
        Path file =
            Files.writeString(
                own.resolve("case" + extension(input.getKey())), input.getValue() + "\n");
        line = line.replace(placeholder, quote(file.toString()));
      } else {
        piped.append(input.getValue()).append('\n');
      }
    }
    return new Invocation(line, Files.writeString(own.resolve("in"), piped));
  }

  /** The extension of a file that holds the input called {@code name}. */
  static String extension(String name) {
    return switch (name) {
      case "code" -> ".secd";
      case "source" -> ".lsp";
      default -> "." + name;
    };
  }

  private Reply run(Invocation invocation, LexicalSyntax syntax)
      throws IOException, InterruptedException {
    String line = invocation.line();
    Path in = invocation.in();
    Path out = in.resolveSibling("out");
    Path err = in.resolveSibling("err");
    List<String> words =
        IS_WINDOWS ? List.of("cmd", "/c", line) : ChildProcesses.inOwnGroup("sh", "-c", line);
    Process process =
        children.start(
            new ProcessBuilder(words)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile()));
    try {
      Reply stopped;
      try {
        stopped = await(process, out, err);
      } finally {
        children.end(process);
      }
      return stopped == null ? replyOf(process.exitValue(), out, err, syntax) : stopped;
    } finally {
      delete(requireNonNull(in.getParent()));
    }
  }

  /** Why the process must be stopped; null if it has ended by itself. */
  private @Nullable Reply await(Process process, Path out, Path err)
      throws IOException, InterruptedException {
    long start = System.nanoTime();
    boolean hasEnded;
    do {
      hasEnded = process.waitFor(MILLISECONDS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
      if (Files.size(out) + Files.size(err) > MOST_BYTES) {
        return Reply.none(
            Reply.Ending.FLOODED,
            "it was stopped after printing more than " + (MOST_BYTES >> 20) + " MiB");
      } else if (!hasEnded && System.nanoTime() - start > timeout.toNanos()) {
        return Reply.none(
            Reply.Ending.TIMED_OUT,
            "it was stopped after " + timeout.toMillis() / 1000.0 + " s; --timeout allows more");
      }
    } while (!hasEnded);
    return null;
  }

  private static Reply replyOf(int status, Path out, Path err, LexicalSyntax syntax)
      throws IOException {
    if (status == 0) {
      return Reply.ofOutput(read(out), syntax);
    }
    String complaint = lastLine(read(err).isBlank() ? read(out) : read(err));
    return Reply.none(
        NOT_STARTED.contains(status) ? Reply.Ending.NOT_STARTED : Reply.Ending.FAILED,
        "it ended with status " + status + (complaint.isEmpty() ? "" : ": " + complaint));
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  private static String lastLine(String text) {
    String line = text.strip().substring(text.strip().lastIndexOf('\n') + 1).strip();
    return line.length() > LONGEST_COMPLAINT ? line.substring(0, LONGEST_COMPLAINT) + "…" : line;
  }

  private synchronized void cleanUp() {
    children.close();
    delete(folder);
  }

  /** Another thread may be deleting a part of it, so a file that has gone is no fault. */
  private static void delete(Path path) {
    File[] parts =
        Files.isDirectory(path, java.nio.file.LinkOption.NOFOLLOW_LINKS)
            ? path.toFile().listFiles()
            : null;
    for (File part : parts == null ? new File[0] : parts) {
      delete(part.toPath());
    }
    path.toFile().delete();
  }

  @Override
  public void close() {
    cleanUp();
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException shuttingDown) {
      return; // The hook has done the same.
    }
  }
}

package secd.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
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

  /** Gives the command a process group of its own, which can be ended whole. */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  private static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private final String command;
  private final Duration timeout;
  private final Path folder;
  private final Thread onExit = new Thread(this::cleanUp);
  private volatile @Nullable Process running;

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
      String line = command;
      var piped = new StringBuilder();
      for (var input : inputs.entrySet()) {
        String placeholder = "{" + input.getKey() + "}";
        if (command.contains(placeholder)) {
          Path file =
              Files.writeString(
                  folder.resolve("case" + extension(input.getKey())), input.getValue() + "\n");
          line = line.replace(placeholder, quote(file.toString()));
        } else {
          piped.append(input.getValue()).append('\n');
        }
      }
      return run(line, Files.writeString(folder.resolve("in"), piped), syntax);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot run the command", e);
    } catch (InterruptedException e) {
      throw Vm.interrupted();
    } finally {
      kill();
    }
  }

  /** The extension of a file that holds the input called {@code name}. */
  static String extension(String name) {
    return switch (name) {
      case "code" -> ".secd";
      case "source" -> ".lsp";
      default -> "." + name;
    };
  }

  private Reply run(String line, Path in, LexicalSyntax syntax)
      throws IOException, InterruptedException {
    Path out = folder.resolve("out");
    Path err = folder.resolve("err");
    List<String> words =
        IS_WINDOWS
            ? List.of("cmd", "/c", line)
            : Files.isExecutable(SETSID)
                ? List.of(SETSID.toString(), "sh", "-c", line)
                : List.of("sh", "-c", line);
    Process process =
        new ProcessBuilder(words)
            .redirectInput(in.toFile())
            .redirectOutput(out.toFile())
            .redirectError(err.toFile())
            .start();
    running = process;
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
    kill();
    if (process.exitValue() == 0) {
      return Reply.ofOutput(read(out), syntax);
    }
    String complaint = lastLine(read(err).isBlank() ? read(out) : read(err));
    return Reply.none(
        NOT_STARTED.contains(process.exitValue()) ? Reply.Ending.NOT_STARTED : Reply.Ending.FAILED,
        "it ended with status "
            + process.exitValue()
            + (complaint.isEmpty() ? "" : ": " + complaint));
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  private static String lastLine(String text) {
    String line = text.strip().substring(text.strip().lastIndexOf('\n') + 1).strip();
    return line.length() > LONGEST_COMPLAINT ? line.substring(0, LONGEST_COMPLAINT) + "…" : line;
  }

  private synchronized void kill() {
    Process process = running;
    running = null;
    if (process == null) {
      return;
    }
    List<ProcessHandle> descendants = process.descendants().toList();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    try {
      if (Files.isExecutable(SETSID)) {
        new ProcessBuilder("sh", "-c", "kill -s KILL -- -" + process.pid())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start()
            .onExit()
            .join();
      }
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot stop the command", e);
    }
    process.onExit().join();
  }

  private void cleanUp() {
    kill();
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot remove " + folder, e);
    }
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(onExit);
    } catch (IllegalStateException shuttingDown) {
      return; // The hook is at work already.
    }
    cleanUp();
  }
}

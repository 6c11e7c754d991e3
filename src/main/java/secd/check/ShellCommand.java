package secd.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.host.HostFaults;
import secd.marking.Work;
import secd.syntax.LexicalSyntax;
import secd.vm.Vm;

/**
 * A command that is run through the shell, within limits on time and output. Its streams are files,
 * so that no process which it leaves behind can hold a pipe open.
 */
public final class ShellCommand implements Candidate, AutoCloseable {
  private static final int MOST_BYTES = 4 << 20;
  private static final int MILLISECONDS_BETWEEN_LOOKS = 10;

  /** A placeholder, with any quotation marks that the user has put around it. */
  private static final Pattern PLACEHOLDER = Pattern.compile("([\"']?)\\{(\\w+)\\}\\1");

  private static final String WINDOWS_VARIABLE = "SECD_COMMAND";

  /** The statuses of sh and cmd for a command that it cannot run or find. */
  private static final Set<Integer> NOT_STARTED = Set.of(126, 127, 9009);

  private static final boolean IS_WINDOWS = File.separatorChar == '\\';

  private final String command;
  private final Duration timeout;
  private final @Nullable Work work;
  private final @Nullable File directory;
  private final Path folder;
  private final Thread onExit = new Thread(this::cleanUp);
  private final ChildProcesses children = new ChildProcesses();

  /** A line for the shell, and the file that is its standard input. */
  private record Invocation(String line, Path in) {}

  /** It runs among the files of {@code work}, or in the present folder if that is null. */
  ShellCommand(String command, Duration timeout, @Nullable Work work) {
    this.work = work;
    this.command = command;
    this.timeout = timeout;
    this.directory = work == null ? null : directoryOf(work);
    try {
      folder = Files.createTempDirectory("secd-check");
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot make a temporary folder", e);
    }
    Runtime.getRuntime().addShutdownHook(onExit);
  }

  /** One word for the shell, whatever {@code text} holds. */
  public static String quote(String text) {
    return quote(text, IS_WINDOWS);
  }

  static String quote(String text, boolean isWindows) {
    if (text.matches(isWindows ? "[\\w.:\\\\/-]+" : "[\\w./:=,-]+")) {
      return text;
    }
    return isWindows
        ? '"' + text.replaceAll("(\\\\*)\"", "$1$1\\\\\"") + '"'
        : "'" + text.replace("'", "'\\''") + "'";
  }

  /**
   * A shell that runs {@code line} as it is written. On Windows, Java and cmd would each change the
   * quotation marks of an argument, so there the line travels in a variable.
   */
  static ProcessBuilder shell(String line, boolean isWindows) {
    if (!isWindows) {
      return new ProcessBuilder(ChildProcesses.inOwnGroup("sh", "-c", line));
    }
    var builder = new ProcessBuilder("cmd", "/d", "/s", "/c", "\"%" + WINDOWS_VARIABLE + "%\"");
    builder.environment().put(WINDOWS_VARIABLE, line);
    return builder;
  }

  @Override
  public boolean takesCells() {
    return command.contains("{" + CELLS + "}");
  }

  /**
   * An input whose {@code {name}} is in the command goes to a file; the others to standard input.
   * The number of cells stands in the command itself.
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
    var words = new HashMap<String, String>();
    if (work != null && work.file() != null) {
      words.put("file", quote(work.file().toString()));
    }
    var piped = new StringBuilder();
    for (var input : inputs.entrySet()) {
      String name = input.getKey();
      if (name.equals(CELLS)) {
        words.put(name, input.getValue());
      } else if (command.contains("{" + name + "}")) {
        Path file =
            Files.writeString(own.resolve("case" + extension(name)), input.getValue() + "\n");
        words.put(name, quote(file.toString()));
      } else {
        piped.append(input.getValue()).append('\n');
      }
    }
    // One pass, so that a placeholder within a student's file name stays text.
    String line =
        PLACEHOLDER
            .matcher(command)
            .replaceAll(
                it -> Matcher.quoteReplacement(words.getOrDefault(it.group(2), it.group())));
    return new Invocation(line, Files.writeString(own.resolve("in"), piped));
  }

  /** A student's zip often wraps its files in one folder, which the command then runs in. */
  private File directoryOf(Work student) {
    File directory = student.folder().toFile();
    for (File[] inner = directory.listFiles();
        inner != null
            && inner.length == 1
            && inner[0].isDirectory()
            && !leadsInto(inner[0].getName());
        inner = directory.listFiles()) {
      directory = inner[0];
    }
    return directory;
  }

  private boolean leadsInto(String folderName) {
    return Pattern.compile("(?<![\\w.-])" + Pattern.quote(folderName) + "(?![\\w.-])")
        .matcher(command)
        .find();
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
    Process process =
        children.start(
            shell(line, IS_WINDOWS)
                .directory(directory)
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

  private Reply replyOf(int status, Path out, Path err, LexicalSyntax syntax) throws IOException {
    if (status == 0) {
      return Reply.ofOutput(read(out), syntax);
    }
    // The names of temporary folders differ from run to run, and tell the reader nothing.
    String text =
        (read(err).isBlank() ? read(out) : read(err)).replace(err.getParent() + File.separator, "");
    return Reply.ofCrash(
        NOT_STARTED.contains(status) ? Reply.Ending.NOT_STARTED : Reply.Ending.FAILED,
        status,
        Complaint.linesOf(work == null ? text : text.replace(work.folder() + File.separator, "")));
  }

  private static String read(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }

  private synchronized void cleanUp() {
    children.close();
    delete(folder);
  }

  /** Another thread may be deleting a part of it, so a file that has gone is no fault. */
  private static void delete(Path path) {
    File[] parts =
        Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS) ? path.toFile().listFiles() : null;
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

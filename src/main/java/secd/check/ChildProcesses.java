package secd.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import secd.vm.Vm;

/**
 * The processes that a check has started. Starting one and recording it happen under one lock, so
 * none is left running, even after Ctrl-C.
 */
final class ChildProcesses {
  /** Gives a command a process group of its own, which can be ended whole. */
  private static final Path SETSID = Path.of("/usr/bin/setsid");

  /** A process that a signal has ended has a status above this. */
  private static final int SIGNALLED = 128;

  private final Set<Process> running = new HashSet<>();
  private boolean isClosed;

  /** {@code words} as a command that leads a group of its own, where the system allows that. */
  static List<String> inOwnGroup(String... words) {
    return Stream.concat(
            Files.isExecutable(SETSID) ? Stream.of(SETSID.toString()) : Stream.empty(),
            Stream.of(words))
        .toList();
  }

  synchronized Process start(ProcessBuilder builder) throws IOException {
    if (isClosed) {
      throw Vm.interrupted();
    }
    Process process = builder.start();
    running.add(process);
    return process;
  }

  /** Kills a process, its descendants, and the rest of its process group. */
  void end(Process process) {
    List<ProcessHandle> descendants =
        process.isAlive() ? process.descendants().toList() : List.of();
    process.destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
    process.onExit().join();
    // Ctrl-C can kill the kill command itself, so it gets a few tries.
    for (int tries = 0; Files.isExecutable(SETSID) && tries < 3 && !killGroup(process); tries++) {
      Thread.onSpinWait();
    }
    synchronized (this) {
      running.remove(process);
    }
  }

  private static boolean killGroup(Process leader) {
    try {
      return new ProcessBuilder(inOwnGroup("sh", "-c", "kill -s KILL -- -" + leader.pid()))
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start()
              .onExit()
              .join()
              .exitValue()
          < SIGNALLED;
    } catch (IOException e) {
      return false;
    }
  }

  synchronized boolean isClosed() {
    return isClosed;
  }

  /** Ends all that run, and starts no more. */
  synchronized void close() {
    isClosed = true;
    List.copyOf(running).forEach(this::end);
  }
}

package secd.host;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import secd.diagnostic.Fault;

/** Failures of the computer, as faults in plain words. */
public final class HostFaults {
  private HostFaults() {}

  /** A failed read or write. */
  public static Fault ofFile(String action, IOException cause) {
    return new Fault(Fault.Kind.FILE, action + ": " + reason(cause));
  }

  /** The Java heap is full, which can happen before the machine's own memory is. */
  public static Fault ofJavaHeap() {
    return new Fault(
        Fault.Kind.OUT_OF_MEMORY,
        "out of memory: the Java heap of "
            + (Runtime.getRuntime().maxMemory() >> 20)
            + " MiB is full",
        "give Java more, as in JAVA_OPTS=-Xmx4g, or lower --cells; a cell takes 8 bytes");
  }

  private static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof java.nio.file.NotDirectoryException) {
      return "it is not a folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    return String.valueOf(
        cause instanceof FileSystemException e ? e.getReason() : cause.getMessage());
  }
}

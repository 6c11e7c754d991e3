package secd.console;

/** A line on a terminal that says how far some long work has come. Elsewhere it writes nothing. */
public final class Progress implements AutoCloseable {
  private static final long NANOSECONDS_BETWEEN_LINES = 250_000_000;

  private final Streams streams;
  private final boolean isSeen;
  private long lastShown = System.nanoTime();
  private int width;

  public Progress(Streams streams) {
    this.streams = streams;
    this.isSeen = streams.isErrorTerminal();
  }

  public void show(String text) {
    if (isSeen && System.nanoTime() - lastShown > NANOSECONDS_BETWEEN_LINES) {
      lastShown = System.nanoTime();
      replace(text);
    }
  }

  private void replace(String text) {
    streams.err.print("\r" + " ".repeat(width) + "\r" + text);
    streams.err.flush();
    width = text.length();
  }

  @Override
  public void close() {
    if (width > 0) {
      replace("");
    }
  }
}

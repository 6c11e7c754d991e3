package secd.web;

import java.time.Duration;

/** The moment at which a request stops running a program, and answers with what it has. */
record Deadline(long nanoTime) {
  static Deadline after(Duration time) {
    return new Deadline(System.nanoTime() + time.toNanos());
  }

  boolean hasPassed() {
    return System.nanoTime() - nanoTime > 0;
  }
}

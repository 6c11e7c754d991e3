package secd.memory;

/** Sees what happens to a memory, for the views of a run. */
public interface Watcher {
  /** Sees nothing. */
  Watcher NONE = new Watcher() {};

  /** A cell was taken from the free list and filled. */
  default void allocated(int address) {
    wrote(address);
  }

  /** A cell was changed. */
  default void wrote(int address) {}

  /** A collection is about to mark. */
  default void collecting() {}

  /** A collection has swept. */
  default void collected() {}
}

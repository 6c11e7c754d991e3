package secd.memory;

/** Sees what happens to a memory, for the views of a run. */
public interface Watcher {
  /** A cell was allocated or changed. */
  void wrote(int address);

  /** A collection is about to mark. */
  void collecting();

  /** A collection has swept. */
  void collected();
}

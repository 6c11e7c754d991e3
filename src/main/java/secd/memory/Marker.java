package secd.memory;

/**
 * Finds the cells that some roots reach, and changes nothing. The {@link Collector} marks with one,
 * and so does whoever asks what is reachable.
 */
public final class Marker {
  private final Memory memory;
  private final MarkBits marks;
  private int markedCells;

  /** Marked cells whose car and cdr are still to be looked at. */
  private final WorkList conses = new WorkList();

  /** Marked vectors and records whose elements are still to be looked at. */
  private final WorkList objects = new WorkList();

  public Marker(Memory memory) {
    this.memory = memory;
    this.marks = new MarkBits(memory.size());
  }

  /** Marks all that {@code root} reaches. Recursion would overflow on a long list. */
  public void markFrom(int root) {
    mark(root);
    followConses();
    while (!objects.isEmpty()) {
      for (int element : memory.scheme().elements(objects.pop())) {
        mark(element);
        followConses();
      }
    }
  }

  private void followConses() {
    while (!conses.isEmpty()) {
      int cell = conses.pop();
      mark(memory.cdr(cell));
      mark(memory.car(cell));
    }
  }

  /** A cell joins a work list only when it is first marked, so a cycle is followed once. */
  private void mark(int cell) {
    if (!marks.isMarked(cell)) {
      marks.set(cell);
      markedCells++;
      if (memory.isCons(cell)) {
        conses.push(cell);
      } else if (memory.tag(cell) == Tag.OBJECT && memory.scheme().holdsCells(cell)) {
        objects.push(cell);
      }
    }
  }

  /** What has been marked so far. */
  public MarkBits marks() {
    return marks;
  }

  public int markedCells() {
    return markedCells;
  }
}

package secd.memory;

import java.util.ArrayList;
import java.util.List;

/**
 * The free cells, linked through the cells themselves. Neighbours form a run, whose first cell
 * holds where the run ends and where the next one starts. So taking a cell is usually an increment.
 */
public final class FreeList {
  private final Cells cells;

  // The first run is described by these fields, and not by its first cell.
  public int head;
  int runEnd;
  int nextRun;

  /** Translated code takes cells in a row up to here, which is never past the first run's end. */
  public int limit;

  /** Whether a released cell is tagged as free, as views and the audit need. */
  boolean wipes = true;

  /** Neighbouring free cells, from {@code start} up to {@code end}. */
  public record Run(int start, int end) {}

  FreeList(Cells cells) {
    this.cells = cells;
  }

  /** The same list as {@code original}, in a copy of its cells. */
  FreeList(Cells cells, FreeList original) {
    this(cells);
    head = original.head;
    runEnd = original.runEnd;
    nextRun = original.nextRun;
  }

  /** The register FF: the cell that is taken next, or NIL if none is free. */
  public int head() {
    return head;
  }

  /** Removes the head of the list, which must not be empty. */
  int take() {
    int address = head;
    head = address + 1 == runEnd ? enterRun(nextRun) : address + 1;
    return address;
  }

  /** NIL's word is 0, so entering it as a run leaves the list empty. */
  private int enterRun(int start) {
    runEnd = cells.car(start);
    nextRun = cells.cdr(start);
    limit = Math.min(runEnd, start + BumpAllocator.PAGE);
    return start;
  }

  void clear() {
    head = enterRun(Cells.NIL);
  }

  /** Puts the cells from {@code start} up to {@code end} at the front. */
  void prepend(int start, int end) {
    if (head != Cells.NIL) {
      describeRun(head, runEnd, nextRun);
    }
    if (wipes) {
      cells.wipe(start, end);
    }
    nextRun = head;
    head = start;
    runEnd = end;
    limit = start;
  }

  /** Puts the cells that the heap has just grown by, from {@code start} on, at the end. */
  void appendNewCells(int start) {
    int end = cells.size();
    if (head == Cells.NIL) {
      prepend(start, end);
      return;
    }
    describeRun(head, runEnd, nextRun);
    int last = head;
    while (cells.cdr(last) != Cells.NIL) {
      last = cells.cdr(last);
    }
    if (cells.car(last) == start) {
      describeRun(last, end, Cells.NIL);
    } else {
      describeRun(last, cells.car(last), start);
      describeRun(start, end, Cells.NIL);
    }
    enterRun(head);
  }

  private void describeRun(int start, int end, int next) {
    cells.set(start, Tag.FREE, Cells.halves(end, next));
  }

  /** The whole list, in order. */
  public List<Run> runs() {
    var runs = new ArrayList<Run>();
    if (head != Cells.NIL) {
      runs.add(new Run(head, runEnd));
      for (int start = nextRun; start != Cells.NIL; start = cells.cdr(start)) {
        runs.add(new Run(start, cells.car(start)));
      }
    }
    return runs;
  }

  /** Counts the free cells, but stops once it has found {@code enough}. */
  int count(int enough) {
    int count = runEnd - head;
    for (int start = nextRun; start != Cells.NIL && count < enough; start = cells.cdr(start)) {
      count += cells.car(start) - start;
    }
    return count;
  }
}

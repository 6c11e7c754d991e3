package org.teavm.classlib.java.util.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Stands in for the array that Jackson uses and TeaVM lacks. A worker has one thread. */
public final class TAtomicReferenceArray<E> {
  private final List<E> items;

  public TAtomicReferenceArray(int length) {
    items = new ArrayList<>(Collections.nCopies(length, null));
  }

  public E get(int index) {
    return items.get(index);
  }

  public void set(int index, E item) {
    items.set(index, item);
  }

  public E getAndSet(int index, E item) {
    return items.set(index, item);
  }
}

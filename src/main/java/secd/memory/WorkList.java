package secd.memory;

import java.util.Arrays;

/** A stack of addresses, without the boxing of {@code ArrayDeque<Integer>}. */
final class WorkList {
  private int[] addresses = new int[256];
  private int size;

  boolean isEmpty() {
    return size == 0;
  }

  void push(int address) {
    if (size == addresses.length) {
      addresses = Arrays.copyOf(addresses, 2 * size);
    }
    addresses[size++] = address;
  }

  int pop() {
    return addresses[--size];
  }
}

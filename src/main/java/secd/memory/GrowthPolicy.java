package secd.memory;

/**
 * How large the heap should be. The size follows from the old size and the live cells alone, so a
 * run that is replayed grows at the same steps.
 *
 * @param limit the most cells
 * @param stress whether every allocation collects, which a small heap makes quicker
 */
record GrowthPolicy(int limit, boolean stress) {
  /** A heap below this size doubles at each collection, since collecting it often saves nothing. */
  private static final int SMALL = 1 << 18;

  /** Up to this size the heap is kept at 8 times the live cells; beyond it, at twice. */
  private static final int LARGE = 1 << 23;

  /** The size after a collection which has found that {@code needed} cells must fit. */
  int sizeFor(int size, long needed) {
    long wanted = stress ? 2 * needed : Math.max(2 * needed, Math.min(8 * needed, LARGE));
    if (size >= wanted && (stress || size >= SMALL)) {
      return size;
    }
    long doubled = 2L * size;
    while (doubled < wanted) {
      doubled *= 2;
    }
    // Growing holds both heaps at once, so a last small step is joined to the one before it.
    return (int) (doubled > limit * 3L / 5 ? limit : doubled);
  }

  /** The size to grow to without a collection. */
  int doubled(int size) {
    return (int) Math.min(limit, 2L * size);
  }

  /** A large heap that is all but full would collect again and again for a few cells each time. */
  boolean wouldThrash(long live) {
    return limit > LARGE && live > limit - limit / 8;
  }
}

package secd.syntax;

import org.jspecify.annotations.Nullable;

/** S-expressions as the printer sees them: numbered nodes, which may be shared or form cycles. */
public interface Graph {
  /** The text of a node that prints as a whole, or null for a pair that is to be opened. */
  @Nullable String leaf(int node);

  /** Whether a list that reaches {@code node} has ended. */
  boolean isNil(int node);

  /** The elements of a node that is a vector; else null. It is asked before {@link #leaf}. */
  default int @Nullable [] elements(int node) {
    return null;
  }

  int car(int pair);

  int cdr(int pair);
}

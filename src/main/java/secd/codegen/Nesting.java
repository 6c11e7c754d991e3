package secd.codegen;

import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;

/** Counts how deeply the compiler has recursed, and refuses to pass a limit. */
public final class Nesting {
  private final int limit;
  private int depth;

  public Nesting(int limit) {
    this.limit = limit;
  }

  public void enter(int levels, Position at) {
    depth += levels;
    require(depth, at);
  }

  public void leave(int levels) {
    depth -= levels;
  }

  /** Checks a depth that the caller counts itself. */
  public void require(int levels, Position at) {
    if (levels > limit) {
      throw new Fault(
          Fault.Kind.COMPILE,
          at,
          "expressions are nested deeper than the limit of " + Diagnostic.count(limit, "level"));
    }
  }
}

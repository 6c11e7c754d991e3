package secd.isa;

import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;

/**
 * What is known of one instruction beside the code itself.
 *
 * @param at the form that it was compiled from, or its place in an object file
 * @param names the names of E when it runs
 * @param call the call that returns to this instruction, if one does
 * @param endsLet whether that call is only the body of a LET or LETREC
 */
public record SourceInfo(
    Position at, @Nullable Names names, @Nullable Position call, boolean endsLet) {
  public SourceInfo(Position at, @Nullable Names names) {
    this(at, names, null, false);
  }

  public SourceInfo withCall(@Nullable Position otherCall, boolean isLet) {
    return new SourceInfo(at, names, otherCall, isLet);
  }

  /** The name of the function that the instruction is in. */
  public String function() {
    return names == null ? Names.TOP_LEVEL : names.function();
  }
}

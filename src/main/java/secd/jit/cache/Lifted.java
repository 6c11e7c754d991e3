package secd.jit.cache;

import java.util.List;
import secd.isa.Index;

/**
 * How a local function that has no closure is given its environment. The frames that its caller had
 * not built in cells are left out, and the variables that it needs of them are passed as further
 * arguments, before its own. This is known as lambda lifting.
 *
 * @param frameSizes the frames that are left out, starting with that of the function's own LETREC
 * @param variables those that are passed; frame 0 is the LETREC's
 */
public record Lifted(List<Integer> frameSizes, List<Index> variables) {}

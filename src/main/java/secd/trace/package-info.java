/** Traces of a run, and their comparison with another machine's. */
@NullMarked
package secd.trace;

import org.jspecify.annotations.NullMarked;

/** Builds the intermediate form from object code, and the passes over it. */
@NullMarked
package secd.jit.front;

import org.jspecify.annotations.NullMarked;

/** Writes JVM bytecode from the intermediate form. */
@NullMarked
package secd.jit.emit;

import org.jspecify.annotations.NullMarked;

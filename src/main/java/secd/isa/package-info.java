/**
 * The instruction set: each instruction and primitive, defined once, and object code as the
 * compiler hands it to the machine.
 */
@NullMarked
package secd.isa;

import org.jspecify.annotations.NullMarked;

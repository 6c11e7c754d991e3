/** Views of a run: replay, snapshot, trace and disassembly. All of them use the stepper. */
@NullMarked
package secd.inspect;

import org.jspecify.annotations.NullMarked;

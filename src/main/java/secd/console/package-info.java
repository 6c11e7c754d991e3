/** Standard streams, the line editor, and the loop that reads commands. */
@NullMarked
package secd.console;

import org.jspecify.annotations.NullMarked;

/** The read-eval-print loop and its definitions. */
@NullMarked
package secd.repl;

import org.jspecify.annotations.NullMarked;

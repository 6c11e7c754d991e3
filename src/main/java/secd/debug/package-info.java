/** The debugger's commands and their answers. */
@NullMarked
package secd.debug;

import org.jspecify.annotations.NullMarked;

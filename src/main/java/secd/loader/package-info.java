/** Makes machines: the registers at the start of a run, in each dialect and notation. */
@NullMarked
package secd.loader;

import org.jspecify.annotations.NullMarked;

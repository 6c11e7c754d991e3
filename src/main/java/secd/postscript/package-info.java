/**
 * Writes a program as a PostScript document that computes its result when it is printed. The
 * machine itself is PostScript, in this package's resources.
 */
@NullMarked
package secd.postscript;

import org.jspecify.annotations.NullMarked;

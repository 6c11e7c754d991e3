/** Where something is in a user's file, and how a problem there is reported. */
@NullMarked
package secd.diagnostic;

import org.jspecify.annotations.NullMarked;

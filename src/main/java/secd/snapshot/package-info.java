/** A whole machine as JSON, out and in. */
@NullMarked
package secd.snapshot;

import org.jspecify.annotations.NullMarked;

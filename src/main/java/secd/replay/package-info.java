/** Moving through a run in both directions, by checkpoints and stepping. */
@NullMarked
package secd.replay;

import org.jspecify.annotations.NullMarked;

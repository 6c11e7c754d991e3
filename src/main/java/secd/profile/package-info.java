/** The exact costs of a run, counted on the stepper. */
@NullMarked
package secd.profile;

import org.jspecify.annotations.NullMarked;

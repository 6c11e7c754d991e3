/**
 * The second tier. It translates hot code to JVM bytecode, which uses the same cells and the same
 * collector as the stepper. Read {@code docs/tier.md} first. {@link secd.jit.TieredRun} is the way
 * in, {@code Dispatcher} takes calls over from the stepper, {@code Driver} runs them, and {@code
 * Translator.translate} lists the passes.
 *
 * <p>These words recur in all its packages:
 *
 * <ul>
 *   <li>A <b>shape</b> is what is known of an environment: the sizes of its frames, and which
 *       functions they hold.
 *   <li>A <b>unit</b> is one function or recipe, for one shape and one number of arguments. It
 *       becomes one JVM class.
 *   <li>A <b>shadow frame</b> holds the values that a translated call still needs, in an array that
 *       the collector reads.
 *   <li>A <b>site</b> is a point in translated code that pushes a shadow frame, such as a call.
 *   <li>A <b>resumption</b> is a unit made from the code after a call. It goes on from the shadow
 *       frame if the JVM frame has gone.
 *   <li>An <b>entry cell</b> is a copy of the first cell of some code, by whose address a closure
 *       finds its translation.
 * </ul>
 */
@NullMarked
package secd.jit;

import org.jspecify.annotations.NullMarked;

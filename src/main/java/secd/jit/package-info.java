/**
 * The second tier. It translates hot code to JVM bytecode, which uses the same cells and the same
 * collector as the stepper. {@link secd.jit.TieredRun} is the way in, {@code Dispatcher} takes
 * calls over from the stepper, {@code Driver} runs them, and {@code Translator.translate} lists the
 * passes.
 */
@NullMarked
package secd.jit;

import org.jspecify.annotations.NullMarked;

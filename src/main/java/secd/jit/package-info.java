/**
 * Translates hot code to JVM bytecode, which uses the same cells and the same collector as the
 * stepper. {@link secd.jit.TieredRun} is the way in, {@code Dispatcher} passes calls between the
 * tiers, and {@code Translator.translate} names the passes.
 */
@NullMarked
package secd.jit;

import org.jspecify.annotations.NullMarked;

/**
 * Translates hot code to JVM bytecode, which uses the same cells and the same collector as the
 * stepper. {@link secd.jit.TieredRun} is the way in.
 *
 * <p>{@code Dispatcher} passes calls between the tiers, and {@code CodeCache} decides what is hot.
 * {@code IrBuilder} turns object code into statements, {@code Liveness} analyses and splits them,
 * and {@code Emitter} writes bytecode, which calls {@code RuntimeHelpers} at run time. Some types
 * are public only because the generated classes, in a loader of their own, must reach them.
 */
@NullMarked
package secd.jit;

import org.jspecify.annotations.NullMarked;

/**
 * Checks source and emits code lists into memory. {@link secd.compiler.Compiler} is the way in.
 * Source passes through the parser, the linker and a dialect's generator; object code passes
 * through the assembler.
 */
@NullMarked
package secd.compiler;

import org.jspecify.annotations.NullMarked;

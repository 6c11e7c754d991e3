/**
 * Checks source and emits code lists into memory. {@link secd.compiler.Compiler} is the way in.
 * Source passes through a parser, the linker and a dialect's generator; object code passes through
 * the assembler. They recurse, so a caller that allows the full nesting gives them a deep stack.
 */
@NullMarked
package secd.compiler;

import org.jspecify.annotations.NullMarked;

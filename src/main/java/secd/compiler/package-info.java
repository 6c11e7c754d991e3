/**
 * Turns a file into object code; {@link secd.compiler.Compiler} is the way in. LispKit source
 * passes through the parser, the linker, the review and a generator. Scheme source goes to {@code
 * secd.scheme}, and object code to the assembler. They all recurse, so a caller that allows the
 * full nesting gives them a deep stack.
 */
@NullMarked
package secd.compiler;

import org.jspecify.annotations.NullMarked;

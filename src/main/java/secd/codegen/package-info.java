/**
 * The core that both source languages are reduced to, {@link secd.codegen.Expr}, and the one
 * generator that turns it into code lists.
 */
@NullMarked
package secd.codegen;

import org.jspecify.annotations.NullMarked;

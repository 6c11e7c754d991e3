/**
 * Scheme source. The {@link secd.scheme.Expander} rewrites macros and resolves names, which leaves
 * a small core of {@link secd.scheme.Node}s. The {@link secd.scheme.Linker} adds the library
 * definitions that the program needs, and {@link secd.scheme.Lowering} hands the result to the code
 * generator. Derived forms and most procedures are written in Scheme, in this package's resources.
 * {@link secd.scheme.SchemeCompiler} is the way in.
 */
@NullMarked
package secd.scheme;

import org.jspecify.annotations.NullMarked;

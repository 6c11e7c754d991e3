/**
 * What generated code calls and extends. Its types are public since that code has a class loader of
 * its own.
 */
@NullMarked
package secd.jit.runtime;

import org.jspecify.annotations.NullMarked;

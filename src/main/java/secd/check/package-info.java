/**
 * Judges other people's work: a machine or a compiler by the conformance suite, and a program by
 * its own tests. {@link secd.check.Checker} and {@link secd.check.TestFile} are the ways in.
 */
@NullMarked
package secd.check;

import org.jspecify.annotations.NullMarked;

/**
 * Judges someone's machine or compiler by its results on a suite of cases. {@link
 * secd.check.Checker} runs the cases, and a {@link secd.check.Protocol} says how each is put.
 */
@NullMarked
package secd.check;

import org.jspecify.annotations.NullMarked;

/**
 * Scheme's numbers as Java values, and their text. A number is a {@link java.math.BigInteger}, a
 * {@link secd.number.Ratio} or a {@link java.lang.Double}; the first two are exact.
 */
@NullMarked
package secd.number;

import org.jspecify.annotations.NullMarked;

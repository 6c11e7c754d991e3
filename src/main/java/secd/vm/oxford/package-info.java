/** What the lazy machine of 1983 adds to the book's: input, output, and its own STOP. */
@NullMarked
package secd.vm.oxford;

import org.jspecify.annotations.NullMarked;

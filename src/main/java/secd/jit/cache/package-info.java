/** The code cache: which code is hot, and what its translation may assume of its environment. */
@NullMarked
package secd.jit.cache;

import org.jspecify.annotations.NullMarked;

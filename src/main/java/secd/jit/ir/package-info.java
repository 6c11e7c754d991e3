/** The intermediate form that object code is translated to, and its printer. */
@NullMarked
package secd.jit.ir;

import org.jspecify.annotations.NullMarked;

/**
 * The flat memory: Int, Symbol and Cons cells, the free list, and mark-and-sweep collection. A cell
 * never moves. The memory knows nothing of registers; it is handed its {@link secd.memory.Roots}.
 */
@NullMarked
package secd.memory;

import org.jspecify.annotations.NullMarked;

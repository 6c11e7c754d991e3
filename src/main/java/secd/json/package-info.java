/** JSON text to and from maps, lists, strings and numbers, without reflection. */
@NullMarked
package secd.json;

import org.jspecify.annotations.NullMarked;

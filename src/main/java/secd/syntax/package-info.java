/** Text to S-expressions and back. Nothing here recurses, so data may be of any depth. */
@NullMarked
package secd.syntax;

import org.jspecify.annotations.NullMarked;

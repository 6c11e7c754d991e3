/**
 * The page's engine. It is compiled to WebAssembly with all that it uses, and answers the page's
 * script in JSON.
 */
@NullMarked
package secd.web.engine;

import org.jspecify.annotations.NullMarked;

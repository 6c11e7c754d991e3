/**
 * The view model: what code, values, frames, rules, cells and collections look like. The terminal
 * tools and the page render it.
 */
@NullMarked
package secd.view;

import org.jspecify.annotations.NullMarked;

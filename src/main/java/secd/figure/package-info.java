/** Figures for slides and handouts: the view model as Graphviz DOT, in black and white. */
@NullMarked
package secd.figure;

import org.jspecify.annotations.NullMarked;

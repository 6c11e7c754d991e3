/**
 * The rules that a course writes in its notation file. {@link secd.rules.RuleReader} reads one,
 * {@link secd.rules.Match} tries it on a state without changing anything, and {@link
 * secd.rules.CellBuilder} makes the cells of the next state.
 */
@NullMarked
package secd.rules;

import org.jspecify.annotations.NullMarked;

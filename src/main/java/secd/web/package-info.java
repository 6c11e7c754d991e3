/**
 * The visual machine: one page, which shows the states of a replay. It asks a {@link
 * secd.web.Server} for each state, or carries them all as a {@link secd.web.Handout}.
 */
@NullMarked
package secd.web;

import org.jspecify.annotations.NullMarked;

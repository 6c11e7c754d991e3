/** The {@code secd} command: one class for each subcommand, and the options that they share. */
@NullMarked
package secd.cli;

import org.jspecify.annotations.NullMarked;

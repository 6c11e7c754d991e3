/**
 * Work done on paper. {@link secd.paper.ProblemSheet} prints the numbered problems, and a {@link
 * secd.paper.PaperJudge} marks the tables, the code and the sheets that come back.
 */
@NullMarked
package secd.paper;

import org.jspecify.annotations.NullMarked;

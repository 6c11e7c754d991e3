/**
 * Marks a class. {@link secd.marking.Download} finds each student's files, a {@link
 * secd.marking.Judge} gives verdicts on the work among them, and the rest of the package writes
 * those verdicts as marks, feedback and reports.
 */
@NullMarked
package secd.marking;

import org.jspecify.annotations.NullMarked;

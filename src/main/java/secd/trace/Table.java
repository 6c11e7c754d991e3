package secd.trace;

import java.util.List;

/**
 * A trace as the textbooks print one. A {@link Markup} writes it.
 *
 * @param rows each is a step's number and then a cell for each further heading
 * @param shown of the rows after these, only the numbers appear, with room to write the rest
 * @param notes the result of the run, and the course's own rules that applied
 * @param legend the definitions of the short names
 */
public record Table(
    List<String> headings,
    List<List<String>> rows,
    int shown,
    List<String> notes,
    List<String> legend) {}

package secd.isa;

import java.util.List;
import java.util.Map;
import secd.rules.CourseRule;

/**
 * What the RULEs and FORMs of a notation file add to the machine, in the order of the file.
 *
 * @param instructions those that are new, by mnemonic
 * @param rules by the mnemonic of their instruction, which may be new or built in
 * @param forms by name
 */
public record Extension(
    Map<String, CourseOp> instructions,
    Map<String, List<CourseRule>> rules,
    Map<String, SourceForm> forms) {
  public static final Extension NONE = new Extension(Map.of(), Map.of(), Map.of());
}

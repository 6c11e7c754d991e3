package secd.marking;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the name of an entry at the top of a download says. Moodle and Canvas put the student's name
 * and number before the name that the student gave the file, and may write several entries for one
 * student.
 *
 * @param id empty if the name holds none
 * @param upload Canvas's number for the file, or else empty
 * @param file the student's own name for the file
 */
record EntryName(String student, String id, String upload, String file) {
  /**
   * The student's name is matched reluctantly, so nothing in the file's own name can change whose
   * the file is.
   */
  private static final Pattern PREFIXED =
      Pattern.compile(
          """
          (?: (?:LATE_)? anon_ (?<anonymous>[A-Za-z0-9]{5})  # Canvas, when marking is anonymous
            | (?<student>.*?) (?:_LATE|_late)? _ (?<id>\\d+)
          ) _
          (?: assignsubmission_ [a-z]+ (?: _ (?<moodle>.*) )?  # Ada King_17_assignsubmission_file
            | (?<upload>\\d+) _ (?<canvas>.+)                  # kingada_LATE_17_5012_sort.lsp
            | (?:text|link) \\.html                            # kingada_17_text.html
          )
          """,
          Pattern.COMMENTS | Pattern.DOTALL);

  static EntryName of(String name, boolean isFolder) {
    Matcher parts = PREFIXED.matcher(composed(name));
    if (!parts.matches() || (isFolder && parts.group("upload") != null)) {
      return plain(name);
    }
    String file =
        requireNonNullElse(parts.group("moodle"), requireNonNullElse(parts.group("canvas"), ""));
    return new EntryName(
        requireNonNullElse(parts.group("student"), "anon"),
        requireNonNullElse(parts.group("id"), requireNonNullElse(parts.group("anonymous"), "")),
        requireNonNullElse(parts.group("upload"), ""),
        file.isEmpty() || file.equals(".") || file.equals("..") ? name : file);
  }

  /** A name that is only the student's. */
  static EntryName plain(String name) {
    return new EntryName(composed(name), "", "", name);
  }

  /** A Mac writes a letter and its accent as two characters. */
  private static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }
}

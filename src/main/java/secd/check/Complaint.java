package secd.check;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Picks the lines worth showing from what a crashed program wrote. Python gives the cause last;
 * Java, Node, Haskell and Rust give it before a stack trace. So both ends are kept, without the
 * bulk of any stack trace.
 */
final class Complaint {
  private static final int FIRST_LINES = 4;
  private static final int LAST_LINES = 8;
  private static final int LONGEST_LINE = 200;

  private static final Pattern FRAME =
      Pattern.compile("\\s+(at |from |[0-9]+: |#[0-9]+ |\\.\\.\\. [0-9]+ more)");

  private Complaint() {}

  static List<String> linesOf(String text) {
    var lines = new ArrayList<String>();
    boolean isInTrace = false;
    for (String line : text.lines().filter(it -> !it.isBlank()).toList()) {
      boolean isFrame = FRAME.matcher(line).lookingAt();
      if (!isFrame || !isInTrace) {
        String plain = line.replace("\t", "  ").stripTrailing();
        lines.add(plain.length() > LONGEST_LINE ? plain.substring(0, LONGEST_LINE) + "…" : plain);
      }
      isInTrace = isFrame;
    }
    if (lines.size() > FIRST_LINES + LAST_LINES + 1) {
      List<String> middle = lines.subList(FIRST_LINES, lines.size() - LAST_LINES);
      middle.clear();
      middle.add("…");
    }
    return List.copyOf(lines);
  }
}

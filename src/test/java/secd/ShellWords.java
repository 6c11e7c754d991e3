package secd;

import java.util.List;
import java.util.regex.Pattern;

/** Splits a command line as a shell would, for the headers of examples and test programs. */
public final class ShellWords {
  private static final Pattern WORD = Pattern.compile("'[^']*'|\"[^\"]*\"|\\S+");

  private ShellWords() {}

  public static List<String> split(String line) {
    return WORD.matcher(line).results().map(word -> unquoted(word.group())).toList();
  }

  private static String unquoted(String word) {
    boolean isQuoted = word.startsWith("'") || word.startsWith("\"");
    return isQuoted ? word.substring(1, word.length() - 1) : word;
  }
}

package secd.compiler;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Strategy;

/**
 * The comment lines that may start a file, {@code ; notation: NAME} and {@code ; strategy: NAME},
 * in either order. A known strategy also counts below other opening comments, such as a title. It
 * uses no regular expression, since compiling one adds a tenth to a short run.
 *
 * @param notation where the notation's name stands; null if the file has no such line
 * @param strategy the same, of the strategy's
 */
record Header(@Nullable Position notation, @Nullable Position strategy) {
  /** What people write before the name of a strategy. */
  private static final List<String> LEAD_INS = List.of("call by ", "call-by-", "by ", "by-");

  static Header of(Source source) {
    Position notation = null;
    Position strategy = null;
    String text = source.text();
    boolean isAtTop = true;
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = text.indexOf('\n', start);
      end = end < 0 ? text.length() : end;
      String line = text.substring(start, end).replace('\u00a0', ' ');
      String notationName = notation == null && isAtTop ? valueOf("notation", line) : null;
      String strategyName = strategy == null ? valueOf("strategy", line) : null;
      if (notationName != null) {
        notation = lastIn(line, notationName, source, start);
      } else if (strategyName != null && (isAtTop || Strategy.named(strategyName) != null)) {
        strategy = lastIn(line, strategyName, source, start);
      } else if (line.stripLeading().startsWith(";")) {
        isAtTop = false;
      } else if (!line.isBlank()) {
        break;
      }
    }
    return new Header(notation, strategy);
  }

  /** The NAME of a line {@code ; key: NAME}, or null. A line with several words is a comment. */
  private static @Nullable String valueOf(String key, String line) {
    int colon = line.indexOf(':');
    if (colon < 0
        || !line.stripLeading().startsWith(";")
        || !line.substring(0, colon).replace(';', ' ').strip().equalsIgnoreCase(key)) {
      return null;
    }
    String name = line.substring(colon + 1).strip();
    for (String leadIn : key.equals("strategy") ? LEAD_INS : List.<String>of()) {
      name =
          name.toLowerCase(Locale.ROOT).startsWith(leadIn) ? name.substring(leadIn.length()) : name;
    }
    return name.isEmpty() || name.contains(" ") ? null : name;
  }

  private static Position lastIn(String line, String word, Source source, int lineStart) {
    int start = lineStart + line.lastIndexOf(word);
    return new Position(source, start, start + word.length());
  }
}

package secd.syntax;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.syntax.Lexer.Token;

/**
 * Finds where a parenthesis is missing or surplus, from the indentation. Each line that is indented
 * against its parentheses suggests a repair at the end of the line before. The repair that leaves
 * the fewest such lines is the likeliest. Flat text, whose lines all start in one or two columns,
 * is indented against its parentheses everywhere, so it needs stronger evidence.
 */
public final class Parentheses {
  private static final int MOST_TOKENS = 200_000;
  private static final int MOST_REPAIRS_TRIED = 200;
  private static final int TAB = 8;
  private static final int NONE = -1;

  private final List<Word> words = new ArrayList<>();

  /** A token, with the column that an editor shows it in. */
  private record Word(Token token, Position at, int column, boolean startsLine) {
    boolean is(String text) {
      return at.text().equalsIgnoreCase(text);
    }
  }

  /** The words that start a line too far left for their list, and those too far right. */
  private record Misfits(List<Integer> outdented, List<Integer> indented) {
    int count() {
      return outdented.size() + indented.size();
    }
  }

  private Parentheses(Source source, LexicalSyntax syntax) {
    var lexer = new Lexer(source, syntax);
    int offset = 0;
    int column = 0;
    for (Token token = lexer.advance(false);
        token != Token.END && words.size() < MOST_TOKENS;
        token = lexer.advance(false)) {
      boolean startsLine = false;
      for (; offset < lexer.position().start(); offset++) {
        char c = source.text().charAt(offset);
        startsLine |= c == '\n';
        column = c == '\n' ? 0 : c == '\t' ? column + TAB - column % TAB : column + 1;
      }
      words.add(new Word(token, lexer.position(), column, startsLine));
    }
  }

  /** The last token of the line that most likely lacks a {@code )}, if the indentation tells. */
  static @Nullable Position likelyMissing(Source source, LexicalSyntax syntax) {
    var text = new Parentheses(source, syntax);
    List<Integer> outdented = text.misfits(NONE, true).outdented();
    return text.bestRepair(
        text.isFlat()
            ? outdented.stream().limit(MOST_REPAIRS_TRIED).filter(text::isCertainStart).toList()
            : outdented,
        true);
  }

  /** The {@code )} that is most likely one too many, if the indentation tells. */
  static @Nullable Position likelySurplus(Source source, LexicalSyntax syntax) {
    var text = new Parentheses(source, syntax);
    return text.bestRepair(text.misfits(NONE, false).indented(), false);
  }

  private boolean isFlat() {
    return words.stream()
            .filter(word -> word.startsLine() && word.column() > 0)
            .map(Word::column)
            .distinct()
            .count()
        < 2;
  }

  /**
   * Whether, even in flat text, the line that starts at a word must follow the missing parenthesis.
   * The repair must leave no line too far left. And the line must step back to the left, or it and
   * the line before must each be a definition.
   */
  private boolean isCertainStart(int lineStart) {
    int previous = lineStart - 1;
    while (previous > 0 && !words.get(previous).startsLine()) {
      previous--;
    }
    return misfits(lineStart - 1, true).outdented().isEmpty()
        && (words.get(lineStart).column() < words.get(previous).column()
            || (startsDefinition(previous) && startsDefinition(lineStart)));
  }

  /** As in {@code (DEFINE ...}, {@code (F LAMBDA ...} and {@code (X . ...}. */
  private boolean startsDefinition(int index) {
    return index + 2 < words.size()
        && words.get(index).token() == Token.OPEN
        && (words.get(index + 1).is("DEFINE")
            || words.get(index + 2).is("LAMBDA")
            || words.get(index + 2).is("."));
  }

  private @Nullable Position bestRepair(List<Integer> lineStarts, boolean inserts) {
    Position best = null;
    int fewest = misfits(NONE, inserts).count();
    for (int lineStart : lineStarts.subList(0, Math.min(lineStarts.size(), MOST_REPAIRS_TRIED))) {
      Word last = words.get(lineStart - 1);
      int left = misfits(lineStart - 1, inserts).count();
      if (left < fewest && (inserts || last.token() == Token.CLOSE)) {
        fewest = left;
        best = last.at();
      }
    }
    return best;
  }

  /** The misfits once a {@code )} is put after the word {@code repaired}, or that word removed. */
  private Misfits misfits(int repaired, boolean inserts) {
    var misfits = new Misfits(new ArrayList<>(), new ArrayList<>());
    var openColumns = new ArrayDeque<Integer>();
    Integer justClosed = null;
    for (int i = 0; i < words.size(); i++) {
      Word word = words.get(i);
      if (word.startsLine() && word.token() != Token.CLOSE) {
        if (!openColumns.isEmpty() && word.column() <= openColumns.element()) {
          misfits.outdented().add(i);
        } else if (justClosed != null && word.column() > justClosed) {
          misfits.indented().add(i);
        }
      }
      if (word.token() != Token.CLOSE) {
        justClosed = null;
      } else if (inserts || i != repaired) {
        justClosed = openColumns.poll();
      }
      if (word.token() == Token.OPEN) {
        openColumns.push(word.column());
      }
      if (inserts && i == repaired) {
        justClosed = openColumns.poll();
      }
    }
    return misfits;
  }
}

package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import secd.compiler.CompiledFile;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.json.Field;
import secd.syntax.Reader;

/**
 * Finds the line that lacks a {@code )} by trying each place and asking the compiler. The editor
 * indents by the parentheses, so its indentation cannot tell, as that of other text can.
 */
record MissingParenthesis(Draft draft, Source source, Field libraries) {
  /** The search is given up after this long, since it delays the message. */
  private static final long NANOSECONDS = 1_500_000_000;

  private static final int MOST_LINES_NAMED = 3;

  /** The cost of a text with an error; that of any other is its number of warnings. */
  private static final int ERROR = 1000;

  /** The diagnostics of {@code fault}, or a better one if it is about a missing parenthesis. */
  List<Diagnostic> explain(Fault fault) {
    Position blamed = fault.first().at();
    if (fault.kind() != Fault.Kind.UNFINISHED
        || blamed == null
        || blamed.source() != source
        || draft.objectCode()) {
      return fault.diagnostics();
    }
    List<Position> places = likeliestPlaces();
    List<Integer> lines = places.stream().map(Position::line).distinct().toList();
    // The reader blames the ( that is still open at the end, unless the indentation tells more.
    boolean agreesWithIndentation = !blamed.text().equals("(") && lines.contains(blamed.line());
    if (lines.isEmpty() || lines.size() > MOST_LINES_NAMED || agreesWithIndentation) {
      return fault.diagnostics();
    }
    String where =
        lines.size() == 1
            ? "this line"
            : "line " + Diagnostic.anyOf(lines.stream().map(String::valueOf).toList());
    return List.of(
        Diagnostic.error(
            places.get(0),
            "unclosed parenthesis: a ) is missing on " + where,
            "with one more ) there, the program compiles"));
  }

  /** The tokens after which a {@code )} makes the program compile with the fewest warnings. */
  private List<Position> likeliestPlaces() {
    long start = System.nanoTime();
    List<Position> tokens = tokens();
    if (tokens.isEmpty() || cost(tokens.get(tokens.size() - 1)) == Integer.MAX_VALUE) {
      return List.of();
    }
    var best = new ArrayList<Position>();
    int least = ERROR - 1;
    // Most are missing at the end of a line, so the other places are tried only if those fail.
    for (boolean atLineEnds : new boolean[] {true, false}) {
      for (int i = 0; i < tokens.size(); i++) {
        if (System.nanoTime() - start > NANOSECONDS) {
          return atLineEnds ? List.of() : best;
        }
        boolean endsLine =
            i + 1 == tokens.size() || tokens.get(i + 1).line() > tokens.get(i).line();
        int cost = endsLine == atLineEnds ? cost(tokens.get(i)) : Integer.MAX_VALUE;
        if (cost < least) {
          best.clear();
          least = cost;
        }
        if (cost == least) {
          best.add(tokens.get(i));
        }
      }
      if (least == 0) {
        break;
      }
    }
    return upToDefinition(best, tokens);
  }

  /**
   * A body may hold a DEFINE, but one that could stand at the top level most likely does. That
   * rules out the places after it.
   */
  private static List<Position> upToDefinition(List<Position> places, List<Position> tokens) {
    for (Position place : places) {
      int head = tokens.indexOf(place) + 2;
      if (head < tokens.size()
          && tokens.get(head).text().toUpperCase(Locale.ROOT).startsWith("DEFINE")) {
        return places.subList(0, places.indexOf(place) + 1);
      }
    }
    return places;
  }

  private List<Position> tokens() {
    var tokens = new ArrayList<Position>();
    try {
      Supplier<Position> next = Reader.tokens(source, draft.language(source).syntax());
      for (Position token = next.get(); !token.text().isEmpty(); token = next.get()) {
        tokens.add(token);
      }
      return tokens;
    } catch (Fault unclosedStringOrComment) {
      return List.of();
    }
  }

  /** How wrong the program is with a {@code )} after {@code token}. */
  private int cost(Position token) {
    String text = source.text();
    var repaired =
        new Source(
            source.name(), text.substring(0, token.end()) + ")" + text.substring(token.end()));
    try {
      CompiledFile file = Job.compilerFor(draft, repaired, libraries).compileFile(repaired);
      return (file.size() == 0 ? file.warnings() : file.last(false).warnings()).size();
    } catch (Fault fault) {
      return fault.kind() == Fault.Kind.UNFINISHED ? Integer.MAX_VALUE : ERROR;
    }
  }
}

package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.IntStream;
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
  /** How many characters may be compiled in one search, which delays the message. */
  private static final long MOST_WORK = 800_000;

  /** What starting the compiler costs, in characters. */
  private static final int WORK_TO_START = 2000;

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
    if (lines.isEmpty() || agreesWithIndentation) {
      return fault.diagnostics();
    }
    return List.of(
        Diagnostic.error(
            places.get(0),
            "unclosed parenthesis: a ) is missing on " + inWords(lines),
            "with one more ) there, the program compiles"));
  }

  private static String inWords(List<Integer> lines) {
    if (lines.size() == 1) {
      return "this line";
    }
    return lines.size() > MOST_LINES_NAMED
        ? "one of the lines from line " + lines.get(0) + " to line " + lines.get(lines.size() - 1)
        : "line " + Diagnostic.anyOf(lines.stream().map(String::valueOf).toList());
  }

  /** The tokens after which a {@code )} makes the program compile with the fewest warnings. */
  private List<Position> likeliestPlaces() {
    List<Position> tokens = tokensOfUnclosedForm();
    if (tokens.isEmpty() || cost(tokens.get(tokens.size() - 1)) == Integer.MAX_VALUE) {
      return List.of();
    }
    List<Position> lineEnds =
        IntStream.range(0, tokens.size())
            .filter(i -> i + 1 == tokens.size() || tokens.get(i + 1).line() > tokens.get(i).line())
            .mapToObj(tokens::get)
            .toList();
    // Most are missing at the end of a line, so the other places are tried only if those fail.
    List<Position> best = cheapest(lineEnds);
    return upToDefinition(best.isEmpty() ? cheapest(tokens) : best, tokens);
  }

  /** None if each leaves an error, or if there are too many to try. */
  private List<Position> cheapest(List<Position> places) {
    var best = new ArrayList<Position>();
    if ((long) places.size() * (source.text().length() + WORK_TO_START) > MOST_WORK) {
      return best;
    }
    int least = ERROR - 1;
    for (Position place : places) {
      int cost = cost(place);
      if (cost < least) {
        best.clear();
        least = cost;
      }
      if (cost == least) {
        best.add(place);
      }
    }
    return best;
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

  private List<Position> tokensOfUnclosedForm() {
    int depth = 0;
    var tokens = new ArrayList<Position>();
    try {
      Supplier<Position> next = Reader.tokens(source, draft.language(source).syntax());
      for (Position token = next.get(); !token.text().isEmpty(); token = next.get()) {
        tokens.add(token);
        depth += List.of("(", "[", "#(").contains(token.text()) ? 1 : 0;
        depth -= List.of(")", "]").contains(token.text()) ? 1 : 0;
        if (depth == 0) {
          tokens.clear();
        }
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

package secd.syntax;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.syntax.Lexer.Token;

/** Reads S-expressions from a source, or from several that form one stream. */
public final class Reader {
  private final LexicalSyntax syntax;
  private final Supplier<@Nullable Source> sources;
  private final boolean isStream;
  private final Deque<Unfinished> open = new ArrayDeque<>();
  private Lexer lexer;

  /** Whether a bad token is passed over, and the faults of the present expression noted. */
  private boolean isLenient;

  private final List<Fault> noted = new ArrayList<>();

  /**
   * One top-level expression of a file.
   *
   * @param faults what could not be read in it; a symbol stands for each bad token
   */
  public record Form(Datum datum, List<Fault> faults) {}

  /** A list, or a quotation, that is still being read. */
  private static final class Unfinished {
    final Position at;
    final boolean isQuotation;
    final List<Datum> items = new ArrayList<>();
    @Nullable Position dot;
    @Nullable Datum tail;

    Unfinished(Position at, boolean isQuotation) {
      this.at = at;
      this.isQuotation = isQuotation;
    }

    boolean isVector() {
      return at.end() - at.start() > 1;
    }
  }

  private Reader(
      Source first, Supplier<@Nullable Source> sources, LexicalSyntax syntax, boolean isStream) {
    this.lexer = new Lexer(first, syntax);
    this.sources = sources;
    this.syntax = syntax;
    this.isStream = isStream;
  }

  /**
   * The input of the Oxford machine. The next source is asked for only when a token is needed, and
   * a stray {@code )} or dot is a symbol, so that a slip does not end a dialogue.
   */
  public static Reader stream(Supplier<@Nullable Source> sources) {
    return new Reader(new Source("", ""), sources, LexicalSyntax.OXFORD, true);
  }

  /** After a fault, forgets the rest of the present source and the expression that was begun. */
  public void skipSource() {
    open.clear();
    lexer = new Lexer(new Source("", ""), syntax);
  }

  /** Every expression of {@code source}. */
  public static List<Datum> readAll(Source source, LexicalSyntax syntax) {
    var reader = new Reader(source, () -> null, syntax, false);
    var all = new ArrayList<Datum>();
    for (Datum datum = reader.next(); datum != null; datum = reader.next()) {
      all.add(datum);
    }
    return all;
  }

  /** The same, but a bad token or dot spoils only its own expression. Parentheses must balance. */
  public static List<Form> readEach(Source source, LexicalSyntax syntax) {
    var reader = new Reader(source, () -> null, syntax, false);
    reader.isLenient = true;
    var all = new ArrayList<Form>();
    for (Datum datum = reader.next(); datum != null; datum = reader.next()) {
      all.add(new Form(datum, List.copyOf(reader.noted)));
      reader.noted.clear();
    }
    return all;
  }

  /** The expression that starts at {@code offset} in {@code source}. */
  public static Datum readAt(Source source, int offset, LexicalSyntax syntax) {
    var reader = new Reader(source, () -> null, syntax, false);
    reader.lexer.skipTo(offset);
    return requireNonNull(reader.next());
  }

  /** Gives the place of each token of {@code source} in turn, and then empty places. */
  public static Supplier<Position> tokens(Source source, LexicalSyntax syntax) {
    var lexer = new Lexer(source, syntax);
    return () -> {
      lexer.advance(false);
      return lexer.position();
    };
  }

  /** The one expression of {@code source}; {@code remedy} says what to do about a second. */
  public static Datum readOne(Source source, LexicalSyntax syntax, String remedy) {
    return only(readAll(source, syntax), source, remedy);
  }

  /** The same, of {@code all} that has been read from {@code source}. */
  public static Datum only(List<Datum> all, Source source, String remedy) {
    if (all.isEmpty()) {
      throw new Fault(Fault.Kind.SYNTAX, source.name() + " is empty: it holds no expression");
    } else if (all.size() > 1) {
      throw new Fault(
          Fault.Kind.SYNTAX, all.get(1).at(), "a second expression starts here", remedy);
    }
    return all.get(0);
  }

  /** The next expression, or null at the end of the input. */
  public @Nullable Datum next() {
    while (true) {
      Token token =
          lexer.advance(open.isEmpty() || (open.size() == 1 && open.element().isQuotation));
      if (token == Token.END) {
        if (!nextSource()) {
          return null;
        }
        continue;
      }
      Datum datum = accept(token);
      while (datum != null && !open.isEmpty()) {
        datum = addToInnermost(datum);
      }
      if (datum != null) {
        return datum;
      }
    }
  }

  private boolean nextSource() {
    Source source = sources.get();
    if (source != null) {
      lexer = new Lexer(source, syntax);
    } else if (!open.isEmpty()) {
      throw unclosed();
    }
    return source != null;
  }

  /** Takes in one token, and gives the expression that it completes, if any. */
  private @Nullable Datum accept(Token token) {
    Position at = lexer.position();
    if (token == Token.OPEN || token == Token.QUOTE) {
      open.push(new Unfinished(at, token == Token.QUOTE));
      return null;
    } else if (token == Token.ATOM || (open.isEmpty() && isStream)) {
      return atom();
    }
    while (!open.isEmpty() && open.element().isQuotation) {
      refuse(fault(open.element().at, "nothing follows this quote mark"));
      open.pop();
    }
    return token == Token.DOT ? dot(open.peek(), at) : close(open.peek(), at);
  }

  private Datum atom() {
    try {
      return lexer.atom();
    } catch (Fault fault) {
      refuse(fault);
      return new Datum.Symbol(lexer.position().text(), lexer.position());
    }
  }

  private void refuse(Fault fault) {
    if (!isLenient) {
      throw fault;
    }
    noted.add(fault);
  }

  private @Nullable Datum dot(@Nullable Unfinished list, Position at) {
    if (list == null) {
      refuse(fault(at, "a dot stands outside any list", "a pair is written (A . B)"));
      return new Datum.Symbol(at.text(), at);
    } else if (list.items.isEmpty() || list.isVector()) {
      refuse(
          fault(
              at,
              list.isVector() ? "a vector has no dot" : "nothing comes before this dot",
              "a pair is written (A . B)"));
    } else if (list.dot != null) {
      refuse(
          fault(
              at, "a second dot in one list", "a dot comes once, before the last item: (A B . C)"));
    } else {
      list.dot = at;
    }
    return null;
  }

  private Datum close(@Nullable Unfinished list, Position at) {
    if (list == null) {
      throw surplus(at);
    } else if (list.dot != null && list.tail == null) {
      refuse(fault(list.dot, "nothing follows this dot", "a pair is written (A . B)"));
    }
    open.pop();
    Position whole = span(list.at, at);
    if (list.isVector()) {
      return new Datum.Vector(list.items, whole);
    }
    Datum nil = new Datum.Symbol("NIL", list.items.isEmpty() ? whole : at);
    return Datum.list(list.items, list.tail == null ? nil : list.tail, whole);
  }

  private @Nullable Datum addToInnermost(Datum datum) {
    Unfinished list = open.element();
    if (list.isQuotation) {
      open.pop();
      return quotation(list.at, datum);
    } else if (list.dot == null) {
      list.items.add(datum);
    } else if (list.tail == null) {
      list.tail = datum;
    } else {
      refuse(
          fault(
              datum.at(),
              "a second item follows the dot",
              "one item ends a dotted list, as in (A B . C)"));
    }
    return null;
  }

  /** The list that a mark and a datum stand for; null for {@code #;}, which drops the datum. */
  private @Nullable Datum quotation(Position mark, Datum datum) {
    String keyword =
        switch (mark.text()) {
          case "'" -> "quote";
          case "`" -> "quasiquote";
          case "," -> "unquote";
          case ",@" -> "unquote-splicing";
          default -> null;
        };
    if (keyword == null) {
      return null;
    }
    List<Datum> form = List.of(new Datum.Symbol(syntax.fold(keyword), mark), datum);
    return Datum.list(form, new Datum.Symbol("NIL", mark), span(mark, datum.at()));
  }

  private Fault unclosed() {
    Unfinished innermost = open.element();
    Position missing =
        isStream || innermost.isQuotation
            ? null
            : Parentheses.likelyMissing(innermost.at.source(), syntax);
    if (missing != null) {
      return new Fault(
          Fault.Kind.UNFINISHED,
          missing,
          "unclosed parenthesis: by the indentation, a ) is missing on this line",
          "the text ends inside "
              + Diagnostic.count(open.size(), "expression")
              + "; the innermost opens at "
              + innermost.at);
    }
    String message =
        innermost.isQuotation
            ? "nothing follows this quote mark"
            : "unclosed parenthesis: the list that opens here has no )";
    String remedy = "the text ends inside " + Diagnostic.count(open.size(), "expression");
    return new Fault(Fault.Kind.UNFINISHED, innermost.at, message, remedy);
  }

  private Fault surplus(Position last) {
    Position likely = Parentheses.likelySurplus(last.source(), syntax);
    return likely == null || likely.start() >= last.start()
        ? fault(last, "this ) closes nothing", "remove it, or look above for a missing (")
        : fault(
            likely,
            "by the indentation, this line has a ) too many",
            "so the ) at " + last + " closes nothing");
  }

  private static Position span(Position first, Position last) {
    return first.source() == last.source()
        ? new Position(first.source(), first.start(), last.end())
        : first;
  }

  private static Fault fault(Position at, String message, String... remedy) {
    return new Fault(Fault.Kind.SYNTAX, at, message, remedy);
  }
}

package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Remedy;
import secd.diagnostic.Spelling;
import secd.isa.CourseOp;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.scheme.SchemeCompiler;
import secd.syntax.Datum;

/** Advice on mistakes in LispKit source. */
final class Remedies {
  private static final String NO_COMMENTS =
      "the Oxford dialect has no comments: there ; is a letter";
  private static final Remedy USE_OXFORD =
      new Remedy.UseDialect(
          "head and tail belong to the lazy dialect: ", "oxford", ", or write CAR and CDR");

  /** What other Lisps, and the other dialect, call things. */
  private static final Map<String, Remedy> FOREIGN =
      Map.ofEntries(
          Map.entry("HEAD", USE_OXFORD),
          Map.entry("TAIL", USE_OXFORD),
          Map.entry("car", useBook("head")),
          Map.entry("cdr", useBook("tail")),
          advice("+", "LispKit writes ADD"),
          advice("-", "LispKit writes SUB"),
          advice("*", "LispKit writes MUL"),
          advice("/", "LispKit writes DIV"),
          advice("=", "LispKit writes EQ"),
          Map.entry("LDC", Remedy.Action.READ_AS_OBJECT_CODE),
          Map.entry("LDF", Remedy.Action.READ_AS_OBJECT_CODE),
          advice(
              "DEFINE",
              "a DEFINE stands only at the top of a file; within an expression, write (LETREC body"
                  + " (name . value) ...)"),
          advice("ELSE", "for the last test of a COND, write 'T"),
          advice("HELP", "if you mean the REPL's command, write :help"),
          advice("QUIT", "if you mean the REPL's command, write :quit"),
          advice("DEFUN", "LispKit writes (DEFINE (name x ...) body)"));

  private Remedies() {}

  private static Map.Entry<String, Remedy> advice(String name, String words) {
    return Map.entry(name, new Remedy.Words(words));
  }

  private static Remedy useBook(String oxfordName) {
    return new Remedy.UseDialect(
        "the Oxford dialect calls it " + oxfordName + "; for the book's language, ", "book", "");
  }

  /** {@code isCalled} says whether the name stands at the head of a list. */
  static List<Remedy> forUnbound(
      Datum atom, boolean isCalled, Language language, Set<String> bound) {
    String name = requireNonNull(atom.atomText());
    Set<String> forms = Grammar.of(language).formNames();
    forms.addAll(language.notation().extension().forms().keySet());
    if (forms.contains(name)) {
      return Remedy.words(name + " is a form, not a value; wrap it in a LAMBDA to pass it");
    } else if (language.notation().instructionNamed(name) instanceof CourseOp) {
      return Remedy.words(
          name + " is an instruction; a FORM in the notation file lets source use it");
    } else if (name.startsWith(";")) {
      return Remedy.words(NO_COMMENTS);
    } else if (name.startsWith("\"")) {
      return orScheme("LispKit has no strings: write a symbol, as in 'HELLO", language);
    }
    var candidates = new LinkedHashSet<>(bound);
    candidates.addAll(forms);
    String nearest = atom instanceof Datum.Symbol ? Spelling.nearest(name, candidates) : null;
    Remedy remedy = FOREIGN.get(name);
    if (remedy == null && nearest != null) {
      remedy = new Remedy.Words("the nearest name is " + nearest);
    } else if (remedy == null) {
      remedy =
          isCalled
              ? new Remedy.DefineOrImport(
                  "a function is bound by "
                      + language.dialect().spell("DEFINE")
                      + " or "
                      + language.dialect().spell("LETREC"))
              : new Remedy.Words(
                  "if it is a constant, write ("
                      + language.dialect().spell("QUOTE")
                      + " "
                      + Diagnostic.cut(name)
                      + ")");
    }
    return isSchemeWord(name) || name.startsWith("#")
        ? orScheme(remedy, language)
        : List.of(remedy);
  }

  /** A remedy, and then the notations whose source is Scheme. */
  static List<Remedy> orScheme(String words, Language language) {
    return orScheme(new Remedy.Words(words), language);
  }

  private static List<Remedy> orScheme(Remedy remedy, Language language) {
    if (!language.notation().isDefault()) {
      return List.of(
          remedy, new Remedy.Words("if this is Scheme, add (SOURCE SCHEME) to the notation"));
    }
    List<Remedy> notations =
        language.dialect().isLazy()
            ? List.of()
            : Notations.remedies(language.notation(), Notation::hasSchemeSource).stream()
                .limit(1)
                .toList(); // The order of operands matters only in object code.
    return Stream.concat(Stream.of(remedy), notations.stream()).toList();
  }

  static List<Remedy> forSecondExpression(List<Datum> forms, Language language) {
    Datum first = forms.get(0);
    String text = first.at().source().text();
    if (text.startsWith("{")) {
      return List.of(Remedy.Action.RESUME_SNAPSHOT);
    } else if (!language.syntax().hasComments() && text.contains(";")) {
      return Remedy.words(NO_COMMENTS);
    }
    return isForeignComment(first, language)
        ? orScheme(
            "#| comments and #lang lines belong to Scheme; here a comment starts with ;", language)
        : Remedy.words(
            "a file without a "
                + language.dialect().spell("DEFINE")
                + " is one expression; look above for a ) too many");
  }

  /** Whether a file's {@code first} form is the start of a comment that its language lacks. */
  static boolean isForeignComment(Datum first, Language language) {
    return first instanceof Datum.Symbol word
        && (word.is("#LANG")
            || word.name().startsWith("#|")
            || (!language.syntax().hasComments() && word.name().startsWith(";")));
  }

  private static boolean isSchemeWord(String name) {
    return SchemeCompiler.vocabulary(Notation.BOOK).contains(name);
  }
}

package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import secd.codegen.Findings;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Spelling;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.syntax.Datum;

/** Advice on mistakes in LispKit source. */
public final class Remedies {
  static final String FILE_OF_DEFINES =
      "a file of definitions is a library: give it to --lib, as in secd run --lib FILE -e '(name"
          + " ...)', or to secd test";

  private static final String NO_COMMENTS =
      "the Oxford dialect has no comments: there ; is a letter";
  private static final String USE_OXFORD =
      "head and tail belong to the lazy dialect: add --dialect oxford, or write CAR and CDR";

  /** What other Lisps, and the other dialect, call things. */
  private static final Map<String, String> FOREIGN =
      Map.ofEntries(
          Map.entry("HEAD", USE_OXFORD),
          Map.entry("TAIL", USE_OXFORD),
          Map.entry(
              "car",
              "the Oxford dialect calls it head; for the book's language, add --dialect book"),
          Map.entry(
              "cdr",
              "the Oxford dialect calls it tail; for the book's language, add --dialect book"),
          Map.entry("+", "LispKit writes ADD"),
          Map.entry("-", "LispKit writes SUB"),
          Map.entry("*", "LispKit writes MUL"),
          Map.entry("/", "LispKit writes DIV"),
          Map.entry("=", "LispKit writes EQ"),
          Map.entry("<=", "LispKit writes LEQ"),
          Map.entry("LDC", Findings.RENAME_OBJECT_CODE),
          Map.entry("LDF", Findings.RENAME_OBJECT_CODE),
          Map.entry("AND", "write (IF a b F)"),
          Map.entry(
              "DEFINE",
              "a program is one expression, (LETREC body (name . value) ...); a file of DEFINEs is"
                  + " for --lib or secd test"),
          Map.entry(
              "DEFUN", "a program is one expression: (LETREC body (name LAMBDA (x) ...) ...)"));

  private Remedies() {}

  /** {@code isCalled} says whether the name stands at the head of a list. */
  static String[] forUnbound(Datum atom, boolean isCalled, Language language, Set<String> bound) {
    String name = requireNonNull(atom.atomText());
    Set<String> forms = Grammar.of(language).formNames();
    if (forms.contains(name)) {
      return new String[] {name + " is a form, not a value; wrap it in a LAMBDA to pass it"};
    } else if (name.startsWith(";")) {
      return new String[] {NO_COMMENTS};
    }
    var candidates = new LinkedHashSet<>(bound);
    candidates.addAll(forms);
    String nearest = atom instanceof Datum.Symbol ? Spelling.nearest(name, candidates) : null;
    String remedy = FOREIGN.get(name);
    if (remedy == null && nearest != null) {
      remedy = "the nearest name is " + nearest;
    } else if (remedy == null) {
      remedy =
          isCalled
              ? "a function is bound by "
                  + language.dialect().spell("LETREC")
                  + ", or comes from --lib"
              : "if it is a constant, write ("
                  + language.dialect().spell("QUOTE")
                  + " "
                  + Diagnostic.cut(name)
                  + ")";
    }
    return SchemeParser.words().contains(name) || name.startsWith("#")
        ? orScheme(remedy, language)
        : new String[] {remedy};
  }

  /** A remedy, and then the notations whose source is Scheme. */
  static String[] orScheme(String remedy, Language language) {
    String[] notations =
        language.dialect().isLazy()
            ? new String[0]
            : Notations.advice(language.notation(), Notation::hasSchemeSource);
    return Stream.concat(Stream.of(remedy), Stream.of(notations)).toArray(String[]::new);
  }

  static String[] forSecondExpression(List<Datum> forms, Language language) {
    Datum first = forms.get(0);
    String text = first.at().source().text();
    if (text.startsWith("{")) {
      return new String[] {"if this is a snapshot, secd resume runs on from it"};
    } else if (!language.syntax().hasComments() && text.contains(";")) {
      return new String[] {NO_COMMENTS};
    }
    String remedy = "a program is one expression; bind several functions with LETREC";
    if (forms.stream().allMatch(form -> DefineForm.is(form, language))) {
      return orScheme(FILE_OF_DEFINES, language);
    } else if (first.is("#LANG") || first.at().text().startsWith("#|")) {
      return orScheme(
          "#| comments and #lang lines belong to Scheme; here a comment starts with ;", language);
    }
    return forms.stream().anyMatch(form -> DefineForm.is(form, language))
        ? orScheme(remedy, language)
        : new String[] {remedy + ", and look above for a ) too many"};
  }
}

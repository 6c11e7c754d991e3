package secd.compiler;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Language;
import secd.syntax.Datum;

/** {@code (DEFINE name value)} and {@code (DEFINE (name x ...) body)}. */
public final class DefineForm {
  /** The keyword of the function that a Scheme define makes. No binding can hide it. */
  static final String HIDDEN_LAMBDA = "#LAMBDA";

  private DefineForm() {}

  /** Whether a form is Scheme's {@code (import …)}, which has nothing to bring in here. */
  public static boolean isImport(Datum form, Language language) {
    return language.notation().hasSchemeSource() && form.startsWith("IMPORT");
  }

  public static List<Datum> withoutImports(List<Datum> forms, Language language) {
    int first = 0;
    while (first < forms.size() && isImport(forms.get(first), language)) {
      first++;
    }
    return forms.subList(first, forms.size());
  }

  /** Whether a Scheme entry makes a function, and so computes nothing. */
  public static boolean isFunction(Datum.Pair entry) {
    return entry.cdr().startsWith(HIDDEN_LAMBDA) || entry.cdr().startsWith("LAMBDA");
  }

  public static boolean is(Datum form, Language language) {
    return form.startsWith(language.dialect().spell("DEFINE"));
  }

  public static boolean isWellFormed(Datum form, Language language) {
    return parse(form, language) != null;
  }

  private static Datum.@Nullable Pair parse(Datum form, Language language) {
    List<Datum> items = is(form, language) && form.isList() ? form.items() : List.of();
    Position at = form.at();
    if (items.size() == 3 && items.get(1) instanceof Datum.Symbol name) {
      return new Datum.Pair(name, items.get(2), at);
    } else if ((items.size() == 3 || (items.size() > 3 && language.notation().hasSchemeSource()))
        && items.get(1) instanceof Datum.Pair call
        && call.car() instanceof Datum.Symbol) {
      return new Datum.Pair(
          call.car(), lambda(call.cdr(), items.subList(2, items.size()), at, language), at);
    }
    return null;
  }

  /** The library entry, {@code (name . expression)}, that a DEFINE makes. */
  public static Datum.Pair entry(Datum form, Language language) {
    Datum.Pair entry = parse(form, language);
    if (entry != null) {
      return entry;
    }
    String define = language.dialect().spell("DEFINE");
    throw new Fault(
        Fault.Kind.COMPILE,
        form.at(),
        "this is not a definition",
        "write (" + define + " name value) or (" + define + " (name x ...) body)");
  }

  public static Datum lambda(Datum parameters, List<Datum> body, Position at, Language language) {
    Datum keyword =
        new Datum.Symbol(
            language.notation().hasSchemeSource()
                ? HIDDEN_LAMBDA
                : language.dialect().spell("LAMBDA"),
            at);
    return Datum.list(List.of(keyword, parameters), Datum.list(body, at), at);
  }
}

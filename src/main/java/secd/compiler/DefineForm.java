package secd.compiler;

import java.util.List;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Language;
import secd.syntax.Datum;

/** {@code (DEFINE name value)} and {@code (DEFINE (name x ...) body)}. */
public final class DefineForm {
  private DefineForm() {}

  public static boolean is(Datum form, Language language) {
    return form.startsWith(language.dialect().spell("DEFINE"));
  }

  /** The library entry, {@code (name . expression)}, that a DEFINE makes. */
  public static Datum.Pair entry(Datum form, Language language) {
    List<Datum> items = is(form, language) && form.isList() ? form.items() : List.of();
    Position at = form.at();
    if (items.size() == 3 && items.get(1) instanceof Datum.Symbol name) {
      return new Datum.Pair(name, items.get(2), at);
    } else if (items.size() == 3
        && items.get(1) instanceof Datum.Pair call
        && call.car() instanceof Datum.Symbol) {
      Datum lambda = new Datum.Symbol(language.dialect().spell("LAMBDA"), at);
      return new Datum.Pair(
          call.car(), Datum.list(List.of(lambda, call.cdr(), items.get(2)), at), at);
    }
    String define = language.dialect().spell("DEFINE");
    throw new Fault(
        Fault.Kind.COMPILE,
        at,
        "this is not a definition",
        "write (" + define + " name value) or (" + define + " (name x ...) body)");
  }
}

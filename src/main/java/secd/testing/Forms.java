package secd.testing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import secd.compiler.DefineForm;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;
import secd.syntax.Reader;

/**
 * The top-level forms of a file, read so that a bad token spoils only the definition that holds it.
 * That definition gets a body which cannot be compiled, so exactly the tests that need it fail.
 */
final class Forms {
  private final Language language;
  private final List<Datum> all = new ArrayList<>();
  private final List<Fault> faults = new ArrayList<>();

  /** The faults of reading, by their offsets in the file. */
  private final TreeMap<Integer, Fault> unreadable = new TreeMap<>();

  /** The fault that each spoilt body stands for, by that body's position. */
  private final Map<Position, Fault> spoilt = new HashMap<>();

  /** Throws a fault if the file is no text, or if its parentheses do not balance. */
  Forms(Source source, Language language) {
    this.language = language;
    String text = source.text();
    if (text.contains("\0") || text.startsWith("{\\rtf") || text.startsWith("%PDF")) {
      throw new Fault(
          Fault.Kind.FILE, source.name() + " is not plain text", "save it as plain UTF-8 text");
    }
    List<Reader.Form> forms = Reader.readEach(source, language.syntax());
    for (Reader.Form form : forms) {
      for (Fault fault : form.faults()) {
        Position at = fault.first().at();
        unreadable.putIfAbsent((at == null ? form.datum().at() : at).start(), fault);
      }
    }
    faults.addAll(unreadable.values());
    forms.forEach(form -> all.add(mended(form.datum(), forms.size() == 1)));
  }

  /** Every form. One that is no definition may still hold a bad token: see {@link #faultIn}. */
  List<Datum> all() {
    return all;
  }

  /** Why a form could not be read; null if it could, or if it has been given spoilt bodies. */
  @Nullable Fault faultIn(Datum form) {
    return holdsDefinitions(form, all.size() == 1) ? null : faultWithin(form.at());
  }

  /** All that could not be read. */
  List<Fault> faults() {
    return faults;
  }

  /** The cause of a compile error: the fault of reading if that is behind it, and else itself. */
  Diagnostic cause(Diagnostic error) {
    Fault fault = spoilt.get(error.at());
    return fault == null ? error : fault.first();
  }

  private @Nullable Fault faultWithin(Position span) {
    Map.Entry<Integer, Fault> next = unreadable.ceilingEntry(span.start());
    return next != null && next.getKey() < span.end() ? next.getValue() : null;
  }

  private boolean holdsDefinitions(Datum form, boolean isOnlyForm) {
    return definedName(form) != null
        || Library.isBlock(form, language)
        || (isOnlyForm && form instanceof Datum.Pair list && list.car() instanceof Datum.Pair);
  }

  private Datum mended(Datum form, boolean isOnlyForm) {
    Fault fault = faultWithin(form.at());
    Datum name = definedName(form);
    if (name != null) {
      fault = fault == null ? faultOfShape(form) : fault;
      return fault == null
          ? form
          : Datum.list(List.of(form.items().get(0), name, spoiltBody(form, fault)), form.at());
    } else if (fault == null || !holdsDefinitions(form, isOnlyForm)) {
      return form;
    }
    var items = new ArrayList<>(form.items());
    boolean isBlock = Library.isBlock(form, language);
    if (isBlock) {
      items.set(1, mended(items.get(1), false));
    }
    items.subList(isBlock ? 2 : 0, items.size()).replaceAll(this::mendedBinding);
    return Datum.list(items, form.at());
  }

  private Datum mendedBinding(Datum binding) {
    Fault fault = faultWithin(binding.at());
    return fault != null && binding instanceof Datum.Pair pair
        ? new Datum.Pair(pair.car(), spoiltBody(binding, fault), binding.at())
        : binding;
  }

  /** The name in {@code (DEFINE name ...)} or {@code (DEFINE (name ...) ...)}. */
  @Nullable Datum definedName(Datum form) {
    if (!DefineForm.is(form, language) || form.items().size() < 2) {
      return null;
    }
    Datum head = form.items().get(1);
    while (head instanceof Datum.Pair call) {
      head = call.car();
    }
    return head instanceof Datum.Symbol && !head.isNil() ? head : null;
  }

  /**
   * A malformed DEFINE is spoilt too. If it were skipped, the prelude's function might stand in.
   */
  private @Nullable Fault faultOfShape(Datum define) {
    try {
      DefineForm.entry(define, language);
      return null;
    } catch (Fault fault) {
      faults.add(fault);
      return fault;
    }
  }

  /** {@code (LAMBDA)}, which no language compiles. */
  private Datum spoiltBody(Datum definition, Fault fault) {
    Position at = definition.at();
    spoilt.put(at, fault);
    String lambda = language.dialect().spell("LAMBDA");
    return Datum.list(List.of(new Datum.Symbol(lambda, at)), at);
  }
}

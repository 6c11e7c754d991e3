package secd.testing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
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

  /** The forms that hold no bad token, and the spoilt definitions. */
  List<Datum> readable() {
    return all.stream().filter(form -> faultIn(form) == null).toList();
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
    return definedName(form, language) != null
        || Library.isBlock(form, language)
        || (isOnlyForm
            && !language.notation().hasSchemeSource()
            && form instanceof Datum.Pair list
            && list.car() instanceof Datum.Pair);
  }

  private Datum mended(Datum form, boolean isOnlyForm) {
    Fault fault = faultWithin(form.at());
    if (definedName(form, language) != null) {
      fault = fault == null && !language.notation().hasSchemeSource() ? faultOfShape(form) : fault;
      return fault == null ? form : spoilt(form, fault);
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

  /** A definition of the same name that fails with {@code fault} in each test that needs it. */
  Datum spoilt(Datum definition, Fault fault) {
    Position at = definition.at();
    return Datum.list(
        List.of(
            new Datum.Symbol(spell("DEFINE", language), at),
            requireNonNull(definedName(definition, language)),
            spoiltBody(definition, fault)),
        at);
  }

  private Datum mendedBinding(Datum binding) {
    Fault fault = faultWithin(binding.at());
    return fault != null && binding instanceof Datum.Pair pair
        ? new Datum.Pair(pair.car(), spoiltBody(binding, fault), binding.at())
        : binding;
  }

  /** The name in {@code (DEFINE name ...)}, {@code (DEFINE (name ...) ...)} or a macro's form. */
  static @Nullable Datum definedName(Datum form, Language language) {
    boolean isMacro = language.notation().hasSchemeSource() && form.startsWithWord("define-syntax");
    if (!(isMacro || is("DEFINE", form, language)) || form.items().size() < 2) {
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
    return Datum.list(List.of(new Datum.Symbol(spell("LAMBDA", language), at)), at);
  }

  static boolean isTest(Datum form, Language language) {
    return Stream.of("EXPECT", "EXPECT-ERROR", "UNDER-TEST")
        .anyMatch(keyword -> is(keyword, form, language));
  }

  /** Whether a form starts with a keyword, which Scheme takes in any case. */
  static boolean is(String keyword, Datum form, Language language) {
    return language.notation().hasSchemeSource()
        ? form.startsWithWord(keyword)
        : form.startsWith(spell(keyword, language));
  }

  static String spell(String keyword, Language language) {
    return language.notation().hasSchemeSource()
        ? keyword.toLowerCase(Locale.ROOT)
        : language.dialect().spell(keyword);
  }
}

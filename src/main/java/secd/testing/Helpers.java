package secd.testing;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import secd.compiler.Library;
import secd.isa.Language;
import secd.syntax.Datum;

/**
 * The forms of a test file that are no tests. A test sees those above it. Of those below, it sees
 * the first definition of each name that has none above.
 */
final class Helpers {
  private final Language language;
  private final List<Datum> forms = new ArrayList<>();
  private final Set<String> names = new HashSet<>();

  /** The forms that a test above them sees. */
  private final BitSet seenFromAbove = new BitSet();

  /** First definitions of Scheme that compute something, which might change the state. */
  private final BitSet seenIfNamed = new BitSet();

  Helpers(Language language) {
    this.language = language;
  }

  int size() {
    return forms.size();
  }

  void add(Datum form) {
    Datum name = Forms.definedName(form, language);
    if (name != null && names.add(requireNonNull(name.atomText()))) {
      (isScheme() && computes(form) ? seenIfNamed : seenFromAbove).set(forms.size());
    } else if (Library.isBlock(form, language) || form.startsWithWord("define-record-type")) {
      seenFromAbove.set(forms.size());
    }
    forms.add(form);
  }

  private static boolean computes(Datum define) {
    List<Datum> items = define.items();
    return items.get(1) instanceof Datum.Symbol
        && items.get(items.size() - 1) instanceof Datum.Pair value
        && List.of("lambda", "quote", "syntax-rules").stream().noneMatch(value::startsWithWord);
  }

  /** The numbers of the forms that a test sees. */
  BitSet seenBy(Test test) {
    var seen = (BitSet) seenFromAbove.clone();
    seen.set(0, test.helpersAbove());
    if (seenIfNamed.length() > test.helpersAbove()) {
      Set<String> used =
          test.expression().symbols().stream().map(Datum.Symbol::name).collect(toSet());
      seenIfNamed.stream()
          .filter(i -> used.contains(forms.get(i).items().get(1).atomText()))
          .forEach(seen::set);
    }
    return seen;
  }

  /** A new library of the forms with those numbers, for {@code test}. */
  Library library(BitSet numbers, Test test) {
    var chosen = new ArrayList<>(numbers.stream().mapToObj(forms::get).toList());
    if (!isScheme()) {
      // Without a test among them, expressions would be taken for a list of definitions.
      var keyword = new Datum.Symbol(language.dialect().spell("EXPECT"), test.form().at());
      chosen.add(Datum.list(List.of(keyword), keyword.at()));
    }
    return Library.ofForms(chosen, language);
  }

  private boolean isScheme() {
    return language.notation().hasSchemeSource();
  }
}

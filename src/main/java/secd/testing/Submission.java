package secd.testing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.compiler.FileKinds;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.Strategy;
import secd.syntax.Datum;

/** The definitions that a student has handed in. */
final class Submission {
  private static final List<String> DATA_WORDS =
      List.of(
          "quote",
          "quasiquote",
          "list",
          "cons",
          "vector",
          "make-vector",
          "#T",
          "#F",
          "NIL",
          "|nil|",
          "empty",
          "true",
          "false");

  /** The file that was handed in, and those that it loads. */
  private final Map<Source, Forms> files = new LinkedHashMap<>();

  private final List<Fault> faults = new ArrayList<>();
  private final Language language;
  private final @Nullable Fault strategyClash;
  private final List<Datum> kept = new ArrayList<>();
  private Library library;

  /** Throws a fault if nothing in the file can be tested. */
  Submission(Source source, TestFile tests) {
    this.language = tests.language();
    this.strategyClash = strategyClash(source, language);
    if (strategyClash != null) {
      faults.add(strategyClash);
    }
    Forms forms = add(source);
    try {
      this.library = Library.ofForms(kept, language);
      tests.underTest().stream().filter(name -> !defines(name)).forEach(this::defineFromBlock);
    } catch (Fault fault) {
      throw forms.faults().isEmpty() ? fault : forms.faults().get(0);
    }
    if (library.names().isEmpty()) {
      String what = forms.all().isEmpty() ? " is empty: it defines nothing" : " defines nothing";
      throw new Fault(
          Fault.Kind.COMPILE,
          Stream.concat(
                  Stream.of(Diagnostic.error(null, source.name() + what)),
                  warnings().stream().limit(1))
              .toList());
    }
  }

  /** In a file of DEFINEs, a name under test that has none may be bound by a LETREC or a LET. */
  private void defineFromBlock(String name) {
    for (Datum form : List.copyOf(kept)) {
      if (Library.isBlock(form, language) && binds(form, name)) {
        var symbol = new Datum.Symbol(name, form.at());
        var define = new Datum.Symbol(Forms.spell("DEFINE", language), form.at());
        kept.add(Datum.list(List.of(define, symbol, withBody(form, symbol)), form.at()));
        library = Library.ofForms(kept, language);
      }
    }
  }

  private boolean binds(Datum block, String name) {
    return Library.isBlock(block, language)
        && (block.items().stream().skip(2).anyMatch(binding -> binding.startsWith(name))
            || binds(block.items().get(1), name));
  }

  /** The block, and those that are its body, around another body. */
  private Datum withBody(Datum block, Datum body) {
    if (!Library.isBlock(block, language)) {
      return body;
    }
    var items = new ArrayList<>(block.items());
    items.set(1, withBody(items.get(1), body));
    return Datum.list(items, block.at());
  }

  private static @Nullable Fault strategyClash(Source source, Language language) {
    Strategy declared = FileKinds.declaredStrategy(source);
    return declared == null || declared == language.strategy()
        ? null
        : new Fault(
            Fault.Kind.FILE,
            source.name()
                + " asks to be run by "
                + declared
                + ", but the tests run by "
                + language.strategy());
  }

  /** Work that was written for another strategy may fail for that reason alone. */
  void requireStrategyOfTests() {
    if (strategyClash != null) {
      throw strategyClash;
    }
  }

  private Forms add(Source source) {
    var forms = new Forms(source, language);
    files.put(source, forms);
    faults.addAll(forms.faults());
    for (Datum form : forms.readable()) {
      if (!language.notation().hasSchemeSource()) {
        kept.add(form);
      } else if (form.startsWith("load")
          && form.items().size() == 2
          && form.items().get(1) instanceof Datum.Text name) {
        load(source, name);
      } else if (!Forms.isTest(form, language)) { // Scheme would run a student's test as a call.
        kept.add(form);
      }
    }
    return forms;
  }

  /** A loaded file stands in place of its first load, so it is treated as kindly as the rest. */
  private void load(Source from, Datum.Text name) {
    try {
      Source loaded = from.neighbour(name.text());
      if (files.keySet().stream().noneMatch(other -> other.text().equals(loaded.text()))) {
        add(loaded);
      }
    } catch (Fault fault) {
      Diagnostic why = fault.first();
      faults.add(
          why.at() == null
              ? new Fault(fault.kind(), name.at(), why.message(), why.remedies())
              : fault);
    }
  }

  /** Scheme finds a name in another case too. */
  boolean defines(String name) {
    return language.notation().hasSchemeSource()
        ? library.names().stream().anyMatch(name::equalsIgnoreCase)
        : library.names().contains(name);
  }

  /**
   * Gives the submission its own variable for each procedure of the {@code course} that it might
   * {@code set!}, so that the tests keep the course's. Names under test are left alone.
   */
  void copyProceduresOf(List<Library> course, Set<String> underTest) {
    Set<String> words = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    kept.forEach(form -> form.symbols().forEach(symbol -> words.add(symbol.name())));
    if (!language.notation().hasSchemeSource() || !words.contains("set!")) {
      return;
    }
    for (Library given : course) {
      given
          .definitions()
          .forEach(
              (name, form) -> {
                if (words.contains(name)
                    && mayMakeProcedure(form)
                    && !defines(name)
                    && underTest.stream().noneMatch(name::equalsIgnoreCase)) {
                  var copy = new Datum.Symbol(name, form.at());
                  var define = new Datum.Symbol("define", form.at());
                  kept.add(0, Datum.list(List.of(define, copy, copy), form.at()));
                }
              });
    }
    library = Library.ofForms(kept, language);
  }

  /** False for what is plainly data, such as a counter or a list, which the two may share. */
  private static boolean mayMakeProcedure(Datum definition) {
    List<Datum> items = definition.items();
    Datum value = items.get(items.size() - 1);
    Datum head = value instanceof Datum.Pair list ? list.car() : value;
    boolean isData =
        !(head instanceof Datum.Pair || head instanceof Datum.Symbol)
            || DATA_WORDS.stream().anyMatch(head::isWord);
    return definition.startsWithWord("define-record-type")
        || (definition.startsWithWord("define") && (items.get(1) instanceof Datum.Pair || !isData));
  }

  Library library() {
    return library;
  }

  /** See {@link Forms#cause}. */
  Diagnostic cause(Diagnostic error) {
    Position at = error.at();
    Forms forms = at == null ? null : files.get(at.source());
    return forms == null ? error : forms.cause(error);
  }

  /**
   * Leaves out the top-level form at {@code place}, which has failed while the file was loaded.
   * Says whether there was one.
   */
  boolean leaveOut(Position place, Fault fault) {
    for (int i = 0; i < kept.size(); i++) {
      Datum form = kept.get(i);
      if (form.at().source() == place.source()
          && form.at().start() <= place.start()
          && place.start() < form.at().end()) {
        kept.remove(i);
        Datum name = Forms.definedName(form, language);
        if (name != null && !isDefinedFrom(i, name)) {
          kept.add(i, requireNonNull(files.get(place.source())).spoilt(form, fault));
        }
        library = Library.ofForms(kept, language);
        return true;
      }
    }
    return false;
  }

  private boolean isDefinedFrom(int start, Datum name) {
    return kept.stream()
        .skip(start)
        .map(form -> Forms.definedName(form, language))
        .anyMatch(other -> other != null && Objects.equals(other.atomText(), name.atomText()));
  }

  /** Whether code from {@code other} is the student's. */
  boolean holds(Source other) {
    return files.containsKey(other);
  }

  /** What could not be read, or was passed over. */
  List<Diagnostic> warnings() {
    return Stream.concat(
            faults.stream().map(fault -> asWarning(fault.first())), library.warnings().stream())
        .toList();
  }

  static Diagnostic asWarning(Diagnostic error) {
    return Diagnostic.warning(error.at(), error.message(), error.remedies());
  }
}

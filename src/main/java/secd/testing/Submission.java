package secd.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;

/** The definitions that a student has handed in. */
final class Submission {
  private final Source source;
  private final Forms forms;
  private final Language language;
  private final List<Datum> kept;
  private Library library;

  /** Throws a fault if nothing in the file can be tested. */
  Submission(Source source, Language language) {
    this.source = source;
    this.forms = new Forms(source, language);
    this.language = language;
    this.kept = new ArrayList<>(forms.readable());
    if (language.notation().hasSchemeSource()) {
      // Scheme would run the student's own tests as calls.
      kept.removeIf(form -> Forms.isTest(form, language));
    }
    try {
      this.library = Library.ofForms(kept, language);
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

  Library library() {
    return library;
  }

  Forms forms() {
    return forms;
  }

  /**
   * Leaves out the top-level form at {@code place}, which has failed while the file was loaded.
   * Says whether there was one.
   */
  boolean leaveOut(Position place, Fault fault) {
    for (int i = 0; i < kept.size(); i++) {
      Datum form = kept.get(i);
      if (form.at().start() <= place.start() && place.start() < form.at().end()) {
        kept.remove(i);
        if (Forms.definedName(form, language) != null) {
          kept.add(i, forms.spoilt(form, fault));
        }
        library = Library.ofForms(kept, language);
        return true;
      }
    }
    return false;
  }

  /** Whether code from {@code other} is the student's. */
  boolean holds(Source other) {
    return other == source;
  }

  /** What could not be read, or was passed over. */
  List<Diagnostic> warnings() {
    return Stream.concat(
            forms.faults().stream().map(fault -> asWarning(fault.first())),
            library.warnings().stream())
        .toList();
  }

  static Diagnostic asWarning(Diagnostic error) {
    return Diagnostic.warning(error.at(), error.message(), error.remedies());
  }
}

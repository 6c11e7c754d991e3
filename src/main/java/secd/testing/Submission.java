package secd.testing;

import java.util.List;
import java.util.stream.Stream;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.syntax.Datum;

/** The definitions that a student has handed in. */
final class Submission {
  private final Source source;
  private final Forms forms;
  private final Library library;

  /** Throws a fault if nothing in the file can be tested. */
  Submission(Source source, Language language) {
    this.source = source;
    this.forms = new Forms(source, language);
    List<Datum> readable = forms.all().stream().filter(f -> forms.faultIn(f) == null).toList();
    try {
      this.library = Library.ofForms(readable, language);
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

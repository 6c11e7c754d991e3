package secd.testing;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.syntax.Datum;

/**
 * Decides whose definition each name means, for one test file and one submission. With UNDER-TEST,
 * the tests and the course's libraries take the listed names from the submission, and the tests
 * take nothing else from it.
 */
final class TestScopes {
  private static final String REMEDY =
      "list what the submission is to define, as in (UNDER-TEST name ...), and the tests take"
          + " nothing else from it";

  private final TestFile file;
  private final Compiler base;
  private final List<Source> courseFiles;
  private final Library submission;
  private final Set<String> underTest;

  /** The course's libraries as the tests see them. */
  private final List<Library> course;

  private @Nullable BitSet currentHelpers;
  private Compiler current;

  TestScopes(TestFile file, @Nullable Submission handedIn, List<Source> courseFiles) {
    this.file = file;
    this.base = new Compiler(file.language());
    this.current = base;
    this.courseFiles = courseFiles;
    courseFiles.forEach(source -> FileKinds.requireStrategy(source, file.language()));
    if (handedIn != null && !file.underTest().isEmpty() && !courseFiles.isEmpty()) {
      handedIn.copyProceduresOf(readCourse(), file.underTest());
    }
    this.submission =
        handedIn == null ? Library.ofForms(List.of(), file.language()) : handedIn.library();
    this.underTest = handedIn == null ? Set.of() : file.underTest();
    this.course = courseTaking(underTest);
    // A name under test that the student has left out is missing for the tests. The student's other
    // functions may still use the course's, directly or through the libraries.
    List<String> supplied =
        handedIn == null ? List.of() : underTest.stream().filter(handedIn::defines).toList();
    List<Library> given = supplied.size() == underTest.size() ? course : courseTaking(supplied);
    submission.see(new Library.View(joined(List.of(submission), given), List.of(), Map.of()));
  }

  private List<Library> readCourse() {
    return courseFiles.stream().map(source -> Library.read(source, file.language())).toList();
  }

  /** Reads the course's libraries, in which {@code names} mean the submission's. */
  private List<Library> courseTaking(Collection<String> names) {
    List<Library> libraries = readCourse();
    var view = new Library.View(libraries, List.of(submission), ownedBySubmission(names));
    libraries.forEach(library -> library.see(view));
    return libraries;
  }

  private Map<String, Library> ownedBySubmission(Collection<String> names) {
    return names.stream().collect(toMap(name -> name, name -> submission));
  }

  /** The compiler of a test, which is good until that of another is asked for. */
  Compiler compilerOf(Test test) {
    BitSet helpers = file.helpers().seenBy(test);
    if (!helpers.equals(currentHelpers)) {
      current = connect(file.helpers().library(helpers, test));
      currentHelpers = helpers;
    }
    return current;
  }

  private Compiler connect(Library helpers) {
    var view =
        new Library.View(joined(List.of(helpers), course), List.of(), ownedBySubmission(underTest));
    if (underTest.isEmpty()) {
      // The files are then one program, in which each prefers its own definitions.
      view = Library.View.of(joined(List.of(helpers, submission), course));
      submission.see(
          new Library.View(joined(List.of(submission), course), List.of(helpers), Map.of()));
      course.forEach(
          library -> library.see(new Library.View(course, List.of(helpers, submission), Map.of())));
    }
    helpers.see(view);
    return base.with(view);
  }

  private static List<Library> joined(List<Library> first, List<Library> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }

  /** What reading the course's libraries has passed over. */
  List<Diagnostic> warningsOfCourse() {
    return course.stream().flatMap(library -> library.warnings().stream()).toList();
  }

  /** The compiler's errors and warnings on the submission, whether or not a test comes to them. */
  List<Diagnostic> findingsInSubmission() {
    compilerOf(lastTest());
    try {
      return base.check(submission, 0, false);
    } catch (Fault fault) {
      return fault.diagnostics();
    }
  }

  /** Without UNDER-TEST, the names by which the tests and the submission may mislead each other. */
  List<Diagnostic> clashes() {
    if (!underTest.isEmpty() || submission.names().isEmpty()) {
      return List.of();
    }
    Library helpers = compilerOf(lastTest()).libraries().first().get(0);
    var warnings = new LinkedHashMap<String, Diagnostic>();
    var ours = new ArrayList<Datum>();
    file.tests().forEach(test -> ours.add(test.expression()));
    helpers.entries().forEach(entry -> ours.add(entry.cdr()));
    namesFrom(submission, joined(List.of(helpers, submission), course), ours.stream())
        .forEach(
            (name, at) -> {
              if (isPredefined(name)) {
                warnings.put(name, clash(at, "submission's", name, "hides the predefined one"));
              }
            });
    namesFrom(helpers, List.of(helpers), submission.entries().stream().map(Datum.Pair::cdr))
        .forEach(
            (name, at) -> {
              if (submission.names().contains(name) || isPredefined(name)) {
                String what = "does not replace the one that the submission calls";
                warnings.put(name, clash(at, "test file's", name, what));
              }
            });
    return List.copyOf(warnings.values());
  }

  private static Diagnostic clash(Position at, String whose, String name, String what) {
    return Diagnostic.warning(
        at, "the " + whose + " " + Diagnostic.cut(name) + " " + what + " here", REMEDY);
  }

  private Map<String, Position> namesFrom(
      Library library, List<Library> view, Stream<Datum> expressions) {
    var names = new LinkedHashMap<String, Position>();
    Compiler compiler = base.with(Library.View.of(view));
    expressions.forEach(
        expression -> compiler.namesFrom(library, expression).forEach(names::putIfAbsent));
    return names;
  }

  private boolean isPredefined(String name) {
    return base.isPredefined(name)
        || course.stream().anyMatch(library -> library.names().contains(name));
  }

  private Test lastTest() {
    return file.tests().get(file.tests().size() - 1);
  }
}

package secd.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.host.DeepStack;
import secd.syntax.Datum;

/**
 * Whose name it is. The tests and the submission each have a scope of their own, and the course's
 * libraries count as a part of the prelude.
 *
 * @param underTest the names that the tests take from the submission; null if they do not say
 */
record TestScopes(
    Compiler base,
    Library helpers,
    Library submission,
    List<Library> course,
    @Nullable Set<String> underTest) {
  private static final String REMEDY =
      "list what the submission is to define, as in (UNDER-TEST name ...), and the tests take"
          + " nothing else from it";

  /** Sets what each library sees, and gives the compiler of the tests. */
  Compiler connect() {
    var owners = new HashMap<String, Library>();
    List<Library> fallback = underTest == null ? List.of(helpers) : List.of();
    submission.see(new Library.View(before(submission), fallback, Map.of()));
    course.forEach(
        library ->
            library.see(
                new Library.View(
                    course,
                    underTest == null ? List.of(helpers, submission) : List.of(submission),
                    Map.of())));
    Library.View tests = Library.View.of(before(helpers, submission));
    if (underTest != null) {
      underTest.forEach(name -> owners.put(name, submission));
      tests = new Library.View(before(helpers), List.of(), owners);
    }
    helpers.see(tests);
    return base.with(tests);
  }

  private List<Library> before(Library... own) {
    return Stream.concat(Stream.of(own), course.stream()).toList();
  }

  /** All that is wrong with the submission, whether or not a test would come to it. */
  List<Diagnostic> faultsOfSubmission() {
    var found = new ArrayList<>(submission.warnings());
    try {
      found.addAll(DeepStack.compile(() -> base.check(submission, 0, false)));
    } catch (Fault fault) {
      fault
          .diagnostics()
          .forEach(
              error ->
                  found.add(new Diagnostic(false, error.at(), error.message(), error.details())));
    }
    return found;
  }

  /** Where a test file that does not say what is under test may be misled. */
  List<Diagnostic> clashes(List<Datum> testedExpressions) {
    var warnings = new LinkedHashMap<String, Diagnostic>();
    if (underTest != null || submission.entries().isEmpty()) {
      return List.of();
    }
    Stream<Datum> ours =
        Stream.concat(testedExpressions.stream(), helpers.entries().stream().map(Datum.Pair::cdr));
    namesFrom(submission, before(helpers, submission), ours)
        .forEach(
            (name, at) -> {
              if (isPredefined(name)) {
                warnings.put(
                    name,
                    Diagnostic.warning(
                        at,
                        "the submission's "
                            + Diagnostic.cut(name)
                            + " hides the predefined one here",
                        REMEDY));
              }
            });
    namesFrom(helpers, List.of(helpers), submission.entries().stream().map(Datum.Pair::cdr))
        .forEach(
            (name, at) -> {
              if (submission.names().contains(name) || isPredefined(name)) {
                warnings.put(
                    name,
                    Diagnostic.warning(
                        at,
                        "the test file's "
                            + Diagnostic.cut(name)
                            + " does not replace the one that the submission calls here",
                        REMEDY));
              }
            });
    return List.copyOf(warnings.values());
  }

  private Map<String, Position> namesFrom(
      Library library, List<Library> view, Stream<Datum> expressions) {
    var names = new LinkedHashMap<String, Position>();
    Compiler compiler = base.with(Library.View.of(view));
    expressions.forEach(
        expression ->
            DeepStack.compile(() -> compiler.namesFrom(library, expression))
                .forEach(names::putIfAbsent));
    return names;
  }

  private boolean isPredefined(String name) {
    return base.isPredefined(name)
        || course.stream().anyMatch(library -> library.names().contains(name));
  }
}

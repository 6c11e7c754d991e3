package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;

/** The errors and warnings of one compilation, gathered so that all are reported at once. */
final class Findings {
  private static final int MOST_SHOWN = 20;

  private final List<Diagnostic> errors = new ArrayList<>();
  private final List<Diagnostic> warnings = new ArrayList<>();

  void error(Position at, String message, String... remedy) {
    errors.add(Diagnostic.error(at, message, remedy));
  }

  void warning(Position at, String message, String... remedy) {
    warnings.add(Diagnostic.warning(at, message, remedy));
  }

  /** Whether another error would still be shown, and so deserves the search for a remedy. */
  boolean hasRoom() {
    return errors.size() < MOST_SHOWN;
  }

  /** The warnings; if there were errors, throws those instead. */
  List<Diagnostic> finish() {
    if (!errors.isEmpty()) {
      throw new Fault(Fault.Kind.COMPILE, shown(errors, "more error"));
    }
    return shown(warnings, "more warning");
  }

  private static List<Diagnostic> shown(List<Diagnostic> all, String noun) {
    var shown = new ArrayList<>(all.subList(0, Math.min(all.size(), MOST_SHOWN)));
    if (shown.size() > 1) {
      shown.sort(Comparator.comparingInt(diagnostic -> requireNonNull(diagnostic.at()).start()));
    }
    if (all.size() > MOST_SHOWN) {
      String more = "and " + Diagnostic.count(all.size() - MOST_SHOWN, noun);
      shown.add(new Diagnostic(all.get(0).isError(), null, more, List.of()));
    }
    return shown;
  }
}

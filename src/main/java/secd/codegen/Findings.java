package secd.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.syntax.Datum;

/** The errors and warnings of one compilation, gathered so that all are reported at once. */
public final class Findings {
  private static final int MOST_SHOWN = 20;

  private final List<Diagnostic> errors = new ArrayList<>();
  private final List<Diagnostic> warnings = new ArrayList<>();

  /** Warnings that may explain an error, and so are shown beside errors too. */
  private final List<Diagnostic> suspicions = new ArrayList<>();

  private final Set<Position> warned = new HashSet<>();
  private final Set<String> reported = new HashSet<>();
  private final boolean allowsUnbound;

  /** {@code allowsUnbound} is for a definition that may use names which are defined later. */
  public Findings(boolean allowsUnbound) {
    this.allowsUnbound = allowsUnbound;
  }

  /** Notes an error, and gives an expression to go on with. */
  public Expr wrong(Datum datum, String message, String... remedy) {
    return wrong(datum, message, Remedy.words(remedy));
  }

  public Expr wrong(Datum datum, String message, List<Remedy> remedies) {
    error(datum.at(), message, remedies);
    return Expr.nil(datum.at());
  }

  /** Finding a remedy takes a search, which is spared for an error that will not be shown. */
  public Expr notDefined(Datum name, Supplier<List<Remedy>> remedy) {
    if (!allowsUnbound) {
      error(
          name.at(),
          Diagnostic.cut(requireNonNull(name.atomText())) + " is not defined",
          errors.size() < MOST_SHOWN ? remedy.get() : List.of());
    }
    return Expr.nil(name.at());
  }

  /** A name under test, which the submission does not have. */
  public Expr missing(Datum name) {
    return wrong(
        name, "the submission does not define " + Diagnostic.cut(requireNonNull(name.atomText())));
  }

  /** A warning that may explain an error. */
  public void add(Diagnostic warning) {
    warnings.add(warning);
    suspicions.add(warning);
  }

  /** Notes a warning that is shown beside any errors, since it may explain them. */
  public void suspect(Position at, String message, String... remedy) {
    suspect(at, message, Remedy.words(remedy));
  }

  public void suspect(Position at, String message, List<Remedy> remedies) {
    Diagnostic warning = Diagnostic.warning(at, message, remedies);
    if (warned.add(at)) {
      warnings.add(warning);
    }
    suspicions.add(warning);
  }

  public void error(Position at, String message, String... remedy) {
    error(at, message, Remedy.words(remedy));
  }

  private void error(Position at, String message, List<Remedy> remedy) {
    // A definition is parsed again after each redefinition in its file.
    if (reported.add(at.source().name() + at.start() + message)) {
      errors.add(Diagnostic.error(at, message, remedy));
    }
  }

  public void error(Diagnostic error) {
    error(requireNonNull(error.at()), error.message(), error.remedies());
  }

  /** Another warning has explained what is wrong at {@code at}. */
  public void explained(Position at) {
    warned.add(at);
  }

  /** One place gets one warning, the first. */
  public void warning(Position at, String message, String... remedy) {
    if (warned.add(at)) {
      warnings.add(Diagnostic.warning(at, message, remedy));
    }
  }

  /** The warnings; if there were errors, throws those instead. */
  public List<Diagnostic> finish() {
    for (Diagnostic error : errors) {
      // Object code that is read as source gets one error, not one for each instruction.
      if (error.remedies().contains(Remedy.Action.READ_AS_OBJECT_CODE)) {
        throw new Fault(Fault.Kind.COMPILE, List.of(error));
      }
    }
    if (!errors.isEmpty()) {
      List<Diagnostic> shown = shown(errors, "more error");
      shown.addAll(shown(suspicions, "more warning"));
      throw new Fault(Fault.Kind.COMPILE, shown);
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
      shown.add(new Diagnostic(all.get(0).isError(), null, more, List.of(), List.of()));
    }
    return shown;
  }
}

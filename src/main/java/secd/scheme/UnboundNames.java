package secd.scheme;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.diagnostic.Position;
import secd.diagnostic.Spelling;
import secd.isa.Builtin;
import secd.isa.Notation;
import secd.syntax.Datum;

/**
 * A name that nothing defines is a warning at its first use, and a fault wherever it is reached.
 */
final class UnboundNames {
  /**
   * Finding the nearest name takes a search, which is spared for a warning that will not be shown.
   */
  private static final int MOST_ADVISED = 20;

  private final Notation notation;
  private final Findings findings;
  private final Set<String> warned = new HashSet<>();

  UnboundNames(Notation notation, Findings findings) {
    this.notation = notation;
    this.findings = findings;
  }

  Expr use(Variable variable, Position at) {
    if (variable.file instanceof SourceFile file && file.owner(variable.identifier) != null) {
      return findings.missing(new Datum.Symbol(notation.symbol(variable.name()), at));
    } else if (notation.symbol(variable.name()).equals(notation.trueValue())) {
      return Expr.atom(notation.trueValue(), at); // A course's T stands for itself.
    }
    Expr text = new Expr.Constant(new Datum.Text(warn(variable, at), at), at);
    return new Expr.Operation(Builtin.FAIL, List.of(Expr.list(List.of(text), at)), at);
  }

  /** Warns, unless it has done so for this name, and gives the message. */
  String warn(Variable variable, Position at) {
    String name = Identifiers.shown(variable.identifier);
    String refusal = Refusals.remedy(name);
    String message =
        name
            + (refusal == null
                ? " is not defined"
                : name.equals("load")
                    ? " cannot be used inside an expression"
                    : " is outside the part of Scheme that secd has");
    if (warned.add(name)) {
      findings.suspect(
          at,
          message,
          refusal != null
              ? new String[] {refusal}
              : warned.size() <= MOST_ADVISED ? advice(variable) : new String[0]);
    }
    return message;
  }

  private static String[] advice(Variable variable) {
    String name = variable.name().toLowerCase(Locale.ROOT);
    if (name.equals("null")) {
      return new String[] {
        "null is the empty list in some Schemes, and the test for it in others: write '() or null?"
      };
    } else if (name.equals("t") || name.equals("f")) {
      return new String[] {"Scheme writes the truth values as #t and #f"};
    }
    var names = new TreeSet<>(variable.localsNearby);
    String nearest = Spelling.nearest(variable.identifier, names);
    if (nearest == null && variable.file != null) {
      variable.file.addNamesTo(names);
      names.remove(variable.identifier);
      nearest = Spelling.nearest(variable.identifier, names);
    }
    return nearest == null
        ? new String[0]
        : new String[] {"the nearest name is " + Identifiers.shown(nearest)};
  }
}

package secd.compiler;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import secd.diagnostic.Position;
import secd.diagnostic.Spelling;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Op;
import secd.syntax.Datum;

/**
 * Rewrites the pure part of Scheme into the expressions that LispKit has, each at the position of
 * what was typed. A temporary is a {@link Binding} that is in no scope, so it captures nothing.
 */
final class SchemeParser implements Frontend {
  private static final Set<String> FORMS =
      Set.of(
          "QUOTE", "IF", "COND", "AND", "OR", "LAMBDA", "LET", "LET*", "LETREC", "LETREC*", "DELAY",
          "DEFINE");

  private final Notation notation;
  private final Scope scope;
  private final Findings findings;
  private final Nesting nesting;
  private final SchemeOperators operators;
  private final SchemeBindings bindings;

  SchemeParser(Notation notation, Scope scope, Findings findings, Nesting nesting) {
    this.notation = notation;
    this.scope = scope;
    this.findings = findings;
    this.nesting = nesting;
    operators = new SchemeOperators(notation, scope, findings);
    bindings =
        new SchemeBindings(
            this::parse, new Language(Dialect.BOOK, notation), scope, findings, nesting);
  }

  /** The forms and operators. */
  static Set<String> words() {
    var words = new TreeSet<>(FORMS);
    words.addAll(SchemeOperators.names());
    return words;
  }

  @Override
  public Expr parseProgram(List<Datum> forms) {
    return bindings.body(forms, forms.get(0));
  }

  @Override
  public void define(Binding binding, Datum value) {
    binding.define(parse(value));
  }

  private Expr parse(Datum datum) {
    // Each operand of a form such as AND or + comes to lie inside the one before.
    int levels = datum.startsWith("QUOTE") ? 1 : Math.max(1, datum.items().size() - 2);
    nesting.enter(levels, datum.at());
    Expr expr = datum instanceof Datum.Pair list ? list(list) : atom(datum);
    nesting.leave(levels);
    return expr;
  }

  private Expr atom(Datum atom) {
    if (!(atom instanceof Datum.Symbol symbol)
        || symbol.name().startsWith("#")
        || (atom.isNil() && (!scope.binds("NIL") || !atom.at().text().equalsIgnoreCase("NIL")))) {
      return new Expr.Constant(withTruthValues(atom), atom.at());
    }
    String name = symbol.name();
    if (!scope.binds(name) && name.equals("NULL")) {
      return findings.wrong(
          atom,
          "null is the empty list in some Schemes, and the test for it in others",
          "write '() or null?");
    } else if (!scope.binds(name) && SchemeOperators.has(name)) {
      return operators.asValue(name, atom);
    }
    Binding binding = scope.resolve(name);
    if (binding != null) {
      return bindings.use(binding, atom);
    } else if (name.equals(notation.trueValue())) {
      return new Expr.Constant(atom, atom.at());
    } else if (SchemeRefusals.isRefused(name)) {
      return findings.wrong(
          atom,
          atom.at().text() + " is outside the part of Scheme that secd has",
          SchemeRefusals.remedy(name));
    }
    return findings.unbound(atom, () -> remedyForUnbound(name));
  }

  private String[] remedyForUnbound(String name) {
    if (FORMS.contains(name)) {
      return new String[] {name + " is a form, not a value"};
    } else if (notation.instructionNamed(name) instanceof Op op && op.operands().count() > 0) {
      return new String[] {Remedies.RENAME_OBJECT_CODE};
    } else if (List.of("T", "F", "TRUE", "FALSE").contains(name)) {
      return new String[] {"Scheme writes #t and #f"};
    }
    Set<String> names = scope.names();
    names.addAll(words());
    String nearest = Spelling.nearest(name, names);
    return nearest == null ? new String[0] : new String[] {"the nearest name is " + nearest};
  }

  /** Quoted data, with the notation's truth values for {@code #t} and {@code #f}. */
  private Datum withTruthValues(Datum datum) {
    return Booleans.respell(datum, notation);
  }

  private Expr list(Datum.Pair list) {
    List<Datum> operands = list.cdr().items();
    String head =
        list.car() instanceof Datum.Symbol symbol && !scope.binds(symbol.name())
            ? symbol.name()
            : "";
    if (!list.isList()) {
      return findings.wrong(
          list, "this list has a dot among its operands", "remove the dot, or quote the list");
    } else if (FORMS.contains(head)) {
      return form(head, operands, list);
    } else if (SchemeRefusals.isRefused(head)) {
      return parse(list.car());
    }
    return SchemeOperators.has(head)
        ? operators.apply(head, parseAll(operands), list)
        : new Expr.Call(parse(list.car()), parseAll(operands), list.at());
  }

  private Expr form(String keyword, List<Datum> operands, Datum whole) {
    Position at = whole.at();
    int count = operands.size();
    return switch (keyword) {
      case "QUOTE" ->
          count == 1
              ? new Expr.Constant(withTruthValues(operands.get(0)), at)
              : malformed(whole, "(quote datum)");
      case "IF" ->
          count == 3
              ? new Expr.If(
                  parse(operands.get(0)), parse(operands.get(1)), parse(operands.get(2)), at)
              : malformed(whole, "(if test then else)");
      case "DELAY" ->
          count == 1
              ? new Expr.Delay(bindings.deferred(() -> parse(operands.get(0))), at)
              : malformed(whole, "(delay expression)");
      case "AND" -> and(parseAll(operands), at);
      case "OR" -> or(parseAll(operands), at);
      case "COND" -> cond(operands, at);
      case "LAMBDA" ->
          count >= 2
              ? bindings.lambda(operands.get(0), operands.subList(1, count), whole)
              : malformed(whole, "(lambda (name ...) body)");
      case "DEFINE" ->
          findings.wrong(whole, "a define stands only at the start of a file or of a body");
      default -> bindings.let(keyword, operands, whole);
    };
  }

  private Expr malformed(Datum form, String shape) {
    return findings.wrong(
        form,
        "this " + form.items().get(0).at().text() + " has the wrong number of parts",
        "write " + shape);
  }

  private Expr and(List<Expr> tests, Position at) {
    Expr rest = tests.isEmpty() ? operators.truth(true, at) : tests.get(tests.size() - 1);
    for (int i = tests.size() - 2; i >= 0; i--) {
      rest = new Expr.If(tests.get(i), rest, operators.truth(false, at), at);
    }
    return rest;
  }

  private Expr or(List<Expr> tests, Position at) {
    Expr rest = tests.isEmpty() ? operators.truth(false, at) : tests.get(tests.size() - 1);
    for (int i = tests.size() - 2; i >= 0; i--) {
      rest = orElse(tests.get(i), rest, at);
    }
    return rest;
  }

  /** The value of {@code test} if that is true, and else that of {@code rest}. */
  private static Expr orElse(Expr test, Expr rest, Position at) {
    return SchemeOperators.withTemporaries(
        List.of(test), at, values -> new Expr.If(values.get(0), values.get(0), rest, at));
  }

  private Expr cond(List<Datum> clauses, Position at) {
    Expr rest = operators.truth(false, at);
    for (int i = clauses.size() - 1; i >= 0; i--) {
      Datum clause = clauses.get(i);
      List<Datum> parts = clause.items();
      if (parts.isEmpty() || !clause.isList()) {
        rest =
            findings.wrong(
                clause,
                "a clause of cond is a test and a value",
                "write (cond (test value) ... (else value))");
      } else if (clause.startsWith("ELSE") && !scope.binds("ELSE")) {
        rest =
            i == clauses.size() - 1
                ? bindings.body(parts.subList(1, parts.size()), clause)
                : findings.wrong(clause, "else must be the last clause");
      } else if (parts.size() == 1) {
        rest = orElse(parse(parts.get(0)), rest, clause.at());
      } else {
        Expr value =
            parts.get(1).is("=>")
                ? parse(parts.get(1))
                : bindings.body(parts.subList(1, parts.size()), clause);
        rest = new Expr.If(parse(parts.get(0)), value, rest, clause.at());
      }
    }
    return rest;
  }

  private List<Expr> parseAll(List<Datum> data) {
    var exprs = new ArrayList<Expr>();
    for (Datum datum : data) {
      exprs.add(parse(datum));
    }
    return exprs;
  }
}

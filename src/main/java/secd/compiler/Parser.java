package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Primitive;
import secd.syntax.Datum;

/** Turns an S-expression into an {@link Expr}, noting each mistake and going on after it. */
final class Parser {
  static final int MAX_NESTING = 100_000;

  private static final String ANONYMOUS = "LAMBDA";

  private final Grammar grammar;
  private final Scope scope;
  private final Findings findings;
  private final Review review;
  private int depth;

  Parser(Grammar grammar, Scope scope, Findings findings, Review review) {
    this.grammar = grammar;
    this.scope = scope;
    this.findings = findings;
    this.review = review;
  }

  static void requireShallow(int depth, Position at) {
    if (depth > MAX_NESTING) {
      throw new Fault(
          Fault.Kind.COMPILE,
          at,
          "expressions are nested deeper than the limit of "
              + Diagnostic.count(MAX_NESTING, "level"));
    }
  }

  Expr parse(Datum datum) {
    requireShallow(++depth, datum.at());
    Expr expr = datum instanceof Datum.Pair list ? list(list) : atom(datum);
    depth--;
    review.see(expr);
    return expr;
  }

  /** Parses the value of a binding. A LAMBDA takes the binding's name. */
  void define(Binding binding, Datum value) {
    Expr expr = parse(value);
    binding.value =
        expr instanceof Expr.Lambda f
            ? new Expr.Lambda(binding.name, f.parameters(), f.body(), f.at())
            : expr;
  }

  private Expr atom(Datum atom) {
    boolean isConstant = grammar.isBareConstant(atom);
    String name = requireNonNull(Binding.nameOf(atom));
    if (isConstant && !scope.binds(name)) {
      return new Expr.Constant(atom, atom.at());
    }
    Binding binding = scope.resolve(name);
    if (binding == null) {
      String remedy =
          findings.hasRoom() ? Remedies.forUnbound(atom, name, grammar, scope.names()) : "";
      return wrong(atom, Diagnostic.cut(name) + " is not defined", remedy);
    }
    return new Expr.Variable(binding, atom.at());
  }

  private Expr list(Datum.Pair list) {
    String head = list.car() instanceof Datum.Symbol symbol ? symbol.name() : "";
    Form form = formCalled(head);
    List<Datum> operands = list.cdr().items();
    if (!list.isList()) {
      return wrong(
          list,
          "this " + (form == null ? "call" : head) + " has a dot among its operands",
          "remove the dot; numbers are integers");
    } else if (form == null) {
      return new Expr.Call(parse(list.car()), parseAll(operands), list.at());
    } else if (form.hasFixedOperands() && operands.size() != form.operands().size()) {
      String takes = Diagnostic.count(form.operands().size(), "operand");
      String shape = (head + " " + String.join(" ", form.operands())).strip();
      return wrong(
          list, head + " takes " + takes + " but has " + operands.size(), "write (" + shape + ")");
    }
    return form(form, head, operands, list);
  }

  private @Nullable Form formCalled(String name) {
    Form addition = grammar.additions().get(name);
    return grammar
        .keywords()
        .getOrDefault(name, addition == null || scope.binds(name) ? null : addition);
  }

  private Expr form(Form form, String keyword, List<Datum> operands, Datum whole) {
    Position at = whole.at();
    return switch (form.kind()) {
      case QUOTE -> new Expr.Constant(operands.get(0), at);
      case OPERATION ->
          new Expr.Operation(requireNonNull(form.instruction()), parseAll(operands), at);
      case CONS -> new Expr.Cons(parse(operands.get(0)), parse(operands.get(1)), at);
      case IF ->
          new Expr.If(parse(operands.get(0)), parse(operands.get(1)), parse(operands.get(2)), at);
      case LAMBDA -> lambda(keyword, operands.get(0), operands.get(1), at);
      case LET, LETREC -> let(keyword, form.kind() == Form.Kind.LETREC, operands, whole);
      case DELAY -> new Expr.Delay(parse(operands.get(0)), at);
      case OR -> new Expr.Choice(parse(operands.get(0)), parse(operands.get(1)), at);
      case COND -> cond(operands, at);
      case LIST -> listOf(operands, at);
    };
  }

  private Expr lambda(String keyword, Datum parameters, Datum body, Position at) {
    if (!parameters.isList()) {
      return wrong(
          parameters,
          "the parameters of " + keyword + " must be a list of names",
          "write (" + keyword + " (name ...) body)");
    }
    List<Binding> frame = frame(keyword, parameters.items());
    scope.enter(frame);
    Expr lambda = new Expr.Lambda(ANONYMOUS, frame, parse(body), at);
    scope.leave(frame);
    return lambda;
  }

  private Expr let(String keyword, boolean recursive, List<Datum> operands, Datum whole) {
    String shape =
        "write ("
            + keyword
            + " body (name . value) ...): the body comes first, and each binding is a pair";
    if (operands.isEmpty()) {
      return wrong(whole, keyword + " has no body", shape);
    }
    List<Datum> entries = operands.subList(1, operands.size());
    if (looksLikeScheme(operands.get(0), entries)) {
      return wrong(whole, "this " + keyword + " has its bindings first, as in Scheme", shape);
    }
    var names = new ArrayList<Datum>();
    for (Datum entry : entries) {
      if (!(entry instanceof Datum.Pair pair)) {
        return wrong(entry, "this binding of " + keyword + " is not a pair", shape);
      }
      names.add(pair.car());
    }
    List<Binding> frame = frame(keyword, names);
    if (!recursive) {
      defineAll(frame, entries);
    }
    scope.enter(frame);
    Expr body = parse(operands.get(0));
    if (recursive) {
      defineAll(frame, entries);
    }
    scope.leave(frame);
    return new Expr.Let(recursive, frame, body, whole.at());
  }

  private void defineAll(List<Binding> frame, List<Datum> entries) {
    for (int i = 0; i < frame.size(); i++) {
      Binding binding = frame.get(i);
      define(binding, ((Datum.Pair) entries.get(i)).cdr());
      if (binding.value instanceof Expr.Call call
          && call.arguments().isEmpty()
          && isNeverAFunction(call.function())) {
        findings.warning(
            entries.get(i).at(),
            "this binding calls its value as a function",
            "a binding is a pair: write (" + Diagnostic.cut(binding.name) + " . value)");
      }
    }
  }

  private static boolean isNeverAFunction(Expr expr) {
    return (expr instanceof Expr.Constant constant && !(constant.value() instanceof Datum.Pair))
        || (expr instanceof Expr.Operation operation
            && operation.instruction() instanceof Primitive);
  }

  /** Whether the body starts like {@code ((X 1) ...)}, where X could not be a function to call. */
  private boolean looksLikeScheme(Datum body, List<Datum> entries) {
    if (!(body instanceof Datum.Pair list
        && list.car() instanceof Datum.Pair first
        && first.car() instanceof Datum.Symbol name)) {
      return false;
    }
    return !entries.isEmpty()
        && entries.stream()
            .noneMatch(entry -> entry instanceof Datum.Pair pair && pair.car().is(name.name()))
        && formCalled(name.name()) == null
        && scope.resolve(name.name()) == null;
  }

  private List<Binding> frame(String keyword, List<Datum> names) {
    var frame = new ArrayList<Binding>();
    var seen = new HashSet<String>();
    for (Datum datum : names) {
      String name = Binding.nameOf(datum);
      if (name == null) {
        findings.error(datum.at(), keyword + " needs a name here, not a list");
      } else if (!seen.add(name)) {
        findings.warning(
            datum.at(),
            Diagnostic.cut(name)
                + " is bound twice in this "
                + keyword
                + "; the first binding wins");
      }
      frame.add(new Binding(name == null ? "" : name));
    }
    return frame;
  }

  private Expr cond(List<Datum> clauses, Position at) {
    depth += clauses.size(); // Each clause lies inside the one before.
    Expr rest = nil(at);
    for (int i = clauses.size() - 1; i >= 0; i--) {
      Datum clause = clauses.get(i);
      List<Datum> parts = clause.items();
      rest =
          parts.size() == 2 && clause.isList()
              ? new Expr.If(parse(parts.get(0)), parse(parts.get(1)), rest, clause.at())
              : wrong(
                  clause,
                  "a clause of COND is a test and a value",
                  "write (COND (test value) ... (T value))");
    }
    depth -= clauses.size();
    return rest;
  }

  private Expr listOf(List<Datum> items, Position at) {
    depth += items.size(); // Each CONS lies inside the one before.
    List<Expr> values = parseAll(items);
    depth -= items.size();
    Expr list = nil(at);
    for (int i = values.size() - 1; i >= 0; i--) {
      list = new Expr.Cons(values.get(i), list, at);
    }
    return list;
  }

  private List<Expr> parseAll(List<Datum> data) {
    var exprs = new ArrayList<Expr>();
    for (Datum datum : data) {
      exprs.add(parse(datum));
    }
    return exprs;
  }

  private Expr wrong(Datum datum, String message, String remedy) {
    findings.error(datum.at(), message, remedy);
    return nil(datum.at());
  }

  private static Expr nil(Position at) {
    return new Expr.Constant(new Datum.Symbol("NIL", at), at);
  }
}

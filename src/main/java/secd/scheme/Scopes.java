package secd.scheme;

import static secd.scheme.Identifiers.error;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.syntax.Datum;

/**
 * Expands the forms that bind names: {@code lambda}, the {@code let}s, and bodies with definitions.
 */
final class Scopes {
  private final Expander expander;
  private final Expansion expansion;
  private final Environment environment;

  /** One binding of a {@code let}. */
  private record Clause(Datum name, Datum value) {}

  Scopes(Expander expander) {
    this.expander = expander;
    this.expansion = expander.expansion;
    this.environment = expansion.environment;
  }

  Node lambda(Datum formals, List<Datum> body, Datum form) {
    int outside = environment.depth();
    environment.open();
    var parameters = new ArrayList<Variable>();
    Datum rest = formals;
    for (; rest instanceof Datum.Pair pair; rest = pair.cdr()) {
      parameters.add(bindVariable(pair.car()));
    }
    Variable further = rest.isNil() ? null : bindVariable(rest);
    Node lambda = new Node.Lambda(parameters, further, body(body, form), form.at());
    environment.closeTo(outside);
    return lambda;
  }

  private Variable bindVariable(Datum name) {
    var variable = new Variable(Identifiers.of(name), null);
    variable.isTemporary = environment.isFromLibrary(variable.identifier);
    bind(name, variable);
    return variable;
  }

  private void bind(Datum name, Meaning meaning) {
    if (!environment.bind(Identifiers.of(name), meaning)) {
      throw error(name, Identifiers.shown(Identifiers.of(name)) + " is bound twice here");
    }
  }

  /** The name that a {@code define} form defines. */
  static Datum definedName(Datum define) {
    List<Datum> parts = define.items();
    if (parts.size() < 2 || !define.isList()) {
      throw Expander.malformed(Keyword.DEFINE, define);
    }
    Datum name = parts.get(1);
    while (name instanceof Datum.Pair call) {
      name = call.car();
    }
    Identifiers.of(name);
    return name;
  }

  /** {@code (define ((f a) b) body)} is a function that gives a function. */
  Node definedValue(Datum define) {
    List<Datum> parts = define.items();
    Datum target = parts.get(1);
    List<Datum> body = parts.subList(2, parts.size());
    if (target instanceof Datum.Pair ? body.isEmpty() : body.size() > 1) {
      return Expansion.invalid(Expander.malformed(Keyword.DEFINE, define), define);
    }
    for (; target instanceof Datum.Pair call; target = call.car()) {
      List<Datum> head = List.of(expansion.fromLibrary("lambda", define.at()), call.cdr());
      body = List.of(Datum.list(head, Datum.list(body, define.at()), define.at()));
    }
    return body.isEmpty() ? Node.unspecified(define.at()) : expander.expand(body.get(0));
  }

  /** The macro that {@code spec} gives to a name. */
  static Meaning transformer(Datum name, Datum spec, Environment.Place place, Expansion expansion) {
    Datum rules = Expander.expandHead(spec, expansion);
    if (Expander.headOf(rules, expansion) != Keyword.SYNTAX_RULES) {
      throw error(
          spec, "the only kind of macro is syntax-rules", "write " + Keyword.SYNTAX_RULES.shape);
    }
    return Macro.parse(Identifiers.of(name), rules, place, expansion);
  }

  /** The macro of a {@code define-syntax} form. */
  static Meaning transformer(Datum define, Expansion expansion) {
    List<Datum> parts = define.items();
    if (parts.size() != 3 || !define.isList() || !Identifiers.isIdentifier(parts.get(1))) {
      throw Expander.malformed(Keyword.DEFINE_SYNTAX, define);
    }
    return transformer(parts.get(1), parts.get(2), expansion.here(), expansion);
  }

  /** All the definitions are found first, since each is in force in the whole body. */
  Node body(List<Datum> forms, Datum whole) {
    int outside = environment.depth();
    expander.deeper(whole);
    environment.open();
    var steps = new ArrayList<Step>();
    var expanded = new ArrayList<Step>();
    Datum last = whole;
    for (var waiting = new ArrayDeque<>(forms); !waiting.isEmpty(); ) {
      last = expandHead(waiting.pop());
      Meaning head = Expander.headOf(last, expansion);
      expansion.spend(1);
      if (head == Keyword.BEGIN && last.isList()) {
        List<Datum> parts = last.items();
        for (int i = parts.size() - 1; i > 0; i--) {
          waiting.push(parts.get(i));
        }
      } else if (head == Keyword.DEFINE_SYNTAX) {
        Meaning macro = transformer(last, expansion);
        bind(last.items().get(1), macro);
      } else {
        Variable variable = head == Keyword.DEFINE ? bindVariable(definedName(last)) : null;
        steps.add(new Step(variable, last));
        if (variable != null) {
          variable.body = expanded;
        }
      }
    }
    if (steps.isEmpty() || steps.get(steps.size() - 1).variable != null) {
      throw error(last, "an expression must follow here, to give the value");
    }
    for (Step step : steps) {
      expanded.add(step);
      step.value = step.variable == null ? expander.expand(step.form) : definedValue(step.form);
    }
    environment.closeTo(outside);
    Node result = steps.remove(steps.size() - 1).value;
    return steps.isEmpty() ? result : new Node.Body(steps, List.of(), result, whole.at());
  }

  /** A mistake is left for the expander to meet again, so that it spoils only its own form. */
  private Datum expandHead(Datum form) {
    Meaning head = Expander.headOf(form, expansion);
    try {
      // A later definition of the body may yet hide a procedure whose calls are rewritten.
      return head instanceof Macro macro && macro.procedure() != null
          ? form
          : Expander.expandHead(form, expansion);
    } catch (Fault fault) {
      return form;
    }
  }

  /** Null if the operands have no shape of a {@code let}. */
  @Nullable Node let(Keyword keyword, List<Datum> operands, Datum form) {
    boolean isNamed =
        keyword == Keyword.LET && !operands.isEmpty() && Identifiers.isIdentifier(operands.get(0));
    List<Datum> parts = operands.subList(isNamed ? 1 : 0, operands.size());
    boolean isKogges = isNamesValuesBody(parts);
    List<Clause> clauses =
        parts.size() < 2
            ? null
            : isKogges ? zip(parts.get(0), parts.get(1)) : clauses(parts.get(0));
    if (clauses == null) {
      return null;
    }
    List<Datum> body = parts.subList(isKogges ? 2 : 1, parts.size());
    if (isNamed) {
      return namedLet(operands.get(0), clauses, body, form);
    }
    return keyword == Keyword.LET
        ? plainLet(clauses, body, form)
        : letrec(keyword, clauses, body, form);
  }

  private Node plainLet(List<Clause> clauses, List<Datum> body, Datum form) {
    List<Node> values = values(clauses);
    environment.open();
    var steps = new ArrayList<Step>();
    for (Clause clause : clauses) {
      var step = new Step(bindVariable(clause.name()), clause.value());
      step.value = values.get(steps.size());
      steps.add(step);
    }
    return new Node.Let(false, steps, body(body, form), form.at());
  }

  private List<Node> values(List<Clause> clauses) {
    var values = new ArrayList<Node>();
    for (Clause clause : clauses) {
      values.add(expander.expand(clause.value()));
    }
    return values;
  }

  /** The values of a {@code letrec*} are computed in order, like the definitions of a body. */
  private Node letrec(Keyword keyword, List<Clause> clauses, List<Datum> body, Datum form) {
    environment.open();
    var steps = new ArrayList<Step>();
    var expanded = new ArrayList<Step>();
    for (Clause clause : clauses) {
      Variable variable = bindVariable(clause.name());
      variable.body = expanded;
      steps.add(new Step(variable, clause.value()));
    }
    for (Step step : steps) {
      expanded.add(step);
      step.value = expander.expand(step.form);
    }
    expanded.clear();
    Node result = body(body, form);
    return keyword == Keyword.LETREC
        ? new Node.Let(true, steps, result, form.at())
        : new Node.Body(steps, List.of(), result, form.at());
  }

  /**
   * {@code (letrec ((name (lambda (x ...) body))) (name value ...))}; the values do not see name.
   */
  private Node namedLet(Datum name, List<Clause> clauses, List<Datum> body, Datum form) {
    Position at = form.at();
    List<Node> values = values(clauses);
    environment.open();
    Variable variable = bindVariable(name);
    var step = new Step(variable, form);
    step.value = lambda(Datum.list(clauses.stream().map(Clause::name).toList(), at), body, form);
    variable.argumentCounts.set(values.size());
    Node call = new Node.Call(expander.reference(variable, name.at()), values, at);
    return new Node.Let(true, List.of(step), call, at);
  }

  @Nullable Node letSyntax(Keyword keyword, List<Datum> operands, Datum form) {
    List<Clause> clauses = operands.size() < 2 ? null : clauses(operands.get(0));
    if (clauses == null) {
      return null;
    }
    var place =
        new Environment.Place(
            expansion.file, environment.depth() + (keyword == Keyword.LETREC_SYNTAX ? 1 : 0));
    var macros = new ArrayList<Meaning>();
    for (Clause clause : clauses) {
      macros.add(transformer(clause.name(), clause.value(), place, expansion));
    }
    environment.open();
    for (int i = 0; i < macros.size(); i++) {
      bind(clauses.get(i).name(), macros.get(i));
    }
    return body(operands.subList(1, operands.size()), form);
  }

  /** Null unless the list is {@code ((name value) ...)}. */
  private static @Nullable List<Clause> clauses(Datum list) {
    var clauses = new ArrayList<Clause>();
    for (Datum item : list.items()) {
      List<Datum> parts = item.items();
      if (parts.size() != 2 || !item.isList()) {
        return null;
      }
      clauses.add(new Clause(parts.get(0), parts.get(1)));
    }
    return list.isList() ? clauses : null;
  }

  /** Whether the operands are {@code (x y) (1 2) body}, as in Kogge's textbook. */
  private static boolean isNamesValuesBody(List<Datum> operands) {
    return operands.size() == 3
        && operands.get(0) instanceof Datum.Pair names
        && Identifiers.isIdentifier(names.car())
        && names.isList()
        && operands.get(1).isList()
        && operands.get(1).items().size() == names.items().size();
  }

  private static List<Clause> zip(Datum names, Datum values) {
    var clauses = new ArrayList<Clause>();
    List<Datum> expressions = values.items();
    for (Datum name : names.items()) {
      clauses.add(new Clause(name, expressions.get(clauses.size())));
    }
    return clauses;
  }
}

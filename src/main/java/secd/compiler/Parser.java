package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.FormUses;
import secd.codegen.Nesting;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Names;
import secd.isa.Op;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/** Parses LispKit Lisp, in either dialect. It notes each mistake, and goes on after it. */
final class Parser {
  private static final String OFFER_EITHER = "for any of several tests, write (EITHER a b ...)";

  private final Language language;
  private final Grammar grammar;
  private final Scope scope;
  private final Findings findings;
  private final Nesting nesting;

  /** The frames of the LETs whose values are being parsed, which those values cannot see. */
  private final Deque<List<Binding>> unseenFrames = new ArrayDeque<>();

  /** The bindings {@code (T QUOTE T)}, which programs for the book's own compiler need. */
  private final Set<Binding> boundToTrue = new HashSet<>();

  Parser(Language language, Grammar grammar, Scope scope, Findings findings, Nesting nesting) {
    this.language = language;
    this.grammar = grammar;
    this.scope = scope;
    this.findings = findings;
    this.nesting = nesting;
  }

  Expr parse(Datum datum) {
    return parse(datum, false);
  }

  private Expr parse(Datum datum, boolean isCalled) {
    nesting.enter(1, datum.at());
    Expr expr = datum instanceof Datum.Pair list ? list(list) : atom(datum, isCalled);
    nesting.leave(1);
    return expr;
  }

  private Expr atom(Datum atom, boolean isCalled) {
    String name = requireNonNull(atom.atomText());
    if (grammar.isBareConstant(atom) && !scope.binds(atom)) {
      String value = grammar.constants().getOrDefault(name, name);
      return value.equals(name) ? new Expr.Constant(atom, atom.at()) : Expr.atom(value, atom.at());
    }
    Binding binding = scope.resolve(atom);
    if (binding != null) {
      return new Expr.Variable(binding, atom.at());
    } else if (scope.isUnderTest(name)) {
      return findings.missing(atom);
    }
    Form operator = formCalled(atom);
    return operator != null && !operator.parameters().isEmpty()
        ? asFunction(operator, atom)
        : findings.notDefined(atom, () -> remedyForUnbound(atom, isCalled));
  }

  /** An operator as a value: {@code ADD} is {@code (LAMBDA (A B) (ADD A B))}. */
  private Expr asFunction(Form operator, Datum word) {
    String name = requireNonNull(word.atomText());
    var frame = new ArrayList<Binding>();
    var operands = new ArrayList<Datum>();
    for (String parameter : operator.parameters()) {
      var binding = new Binding(parameter.toUpperCase(Locale.ROOT));
      frame.add(binding);
      operands.add(new Datum.Symbol(binding.name, word.at()));
    }
    scope.enter(frame);
    Expr body = form(operator, name, operands, word);
    scope.leave(frame);
    return new Expr.Lambda(name, frame, body, word.at());
  }

  private List<Remedy> remedyForUnbound(Datum atom, boolean isCalled) {
    if (unseenFrames.stream()
        .flatMap(List::stream)
        .anyMatch(binding -> binding.name.equals(atom.atomText()))) {
      Dialect dialect = language.dialect();
      return Remedy.words(
          "the values of a "
              + dialect.spell("LET")
              + " cannot see its names: for recursion write "
              + dialect.spell("LETREC")
              + ", and for a sequence nest them");
    }
    return Remedies.forUnbound(atom, isCalled, language, scope.names());
  }

  private Expr list(Datum.Pair list) {
    String head = list.car() instanceof Datum.Symbol symbol ? symbol.name() : "";
    SourceForm own = scope.isInPrelude() ? null : language.notation().form(head);
    if (own != null && list.isList() && !scope.binds(list.car())) {
      return courseForm(own, head, list);
    }
    Form form = formCalled(list.car());
    List<Datum> operands = list.cdr().items();
    if (!list.isList()) {
      return findings.wrong(
          list,
          "this " + (form == null ? "call" : head) + " has a dot among its operands",
          "remove the dot; numbers are integers");
    } else if (form == null) {
      return new Expr.Call(parse(list.car(), true), parseAll(operands), list.at());
    } else if (form.hasFixedOperands() && operands.size() != form.operands().size()) {
      String takes = Diagnostic.count(form.operands().size(), "operand");
      String shape = (head + " " + String.join(" ", form.operands())).strip();
      return findings.wrong(
          list,
          head + " takes " + takes + " but has " + operands.size(),
          "write (" + shape + ")" + (form.kind() == Form.Kind.OR ? "; " + OFFER_EITHER : ""));
    }
    return form(form, head, operands, list);
  }

  /** Only by value does a frame hold the value that a form's instruction would expect there. */
  private Expr courseForm(SourceForm form, String name, Datum.Pair use) {
    if (language.isLazy()
        && form.holes().stream().anyMatch(hole -> hole.use() == SourceForm.Use.INDEX)) {
      return findings.wrong(
          use,
          Diagnostic.cut(name)
              + " reaches into a variable's frame, which works only by value, not by "
              + language.strategy());
    }
    return FormUses.parse(form, use, this::parse, findings);
  }

  private @Nullable Form formCalled(Datum word) {
    String name = word instanceof Datum.Symbol symbol ? symbol.name() : "";
    Form addition = grammar.additions().get(name);
    return grammar
        .keywords()
        .getOrDefault(name, addition == null || scope.binds(word) ? null : addition);
  }

  private Expr form(Form form, String keyword, List<Datum> operands, Datum whole) {
    Position at = whole.at();
    return switch (form.kind()) {
      case QUOTE -> new Expr.Constant(operands.get(0), at);
      case OPERATION ->
          new Expr.Operation(requireNonNull(form.instruction()), parseAll(operands), at);
      case PATH -> path(keyword, parse(operands.get(0)), at);
      case CONS -> new Expr.Cons(parse(operands.get(0)), parse(operands.get(1)), at);
      case IF ->
          new Expr.If(parse(operands.get(0)), parse(operands.get(1)), parse(operands.get(2)), at);
      case LAMBDA -> lambda(keyword, operands.get(0), operands.get(1), at);
      case LET, LETREC -> let(keyword, form.kind() == Form.Kind.LETREC, operands, whole);
      case DELAY -> new Expr.Delay(parse(operands.get(0)), at);
      case OR -> choice(operands, whole);
      case AND, EITHER -> connective(form.kind() == Form.Kind.AND, operands, at);
      case COND -> cond(operands, whole);
      case LIST -> listOf(operands, at);
      case ERROR -> new Expr.Operation(Op.ERROR, List.of(listOf(operands, at)), at);
    };
  }

  /** {@code (CADR x)} is {@code (CAR (CDR x))}. */
  private static Expr path(String name, Expr pair, Position at) {
    Expr part = pair;
    for (int i = name.length() - 2; i > 0; i--) {
      part = new Expr.Operation(name.charAt(i) == 'A' ? Op.CAR : Op.CDR, List.of(part), at);
    }
    return part;
  }

  /** Going back on a choice could not undo a recipe that has been forced since. */
  private Expr choice(List<Datum> operands, Datum whole) {
    if (language.isLazy()) {
      return findings.wrong(
          whole,
          "OR is a backtracking choice, which works only by value, not by " + language.strategy(),
          OFFER_EITHER);
    }
    return new Expr.Choice(parse(operands.get(0)), parse(operands.get(1)), whole.at());
  }

  /** {@code (AND a b)} is {@code (IF a b F)}, and {@code (EITHER a b)} is {@code (IF a T b)}. */
  private Expr connective(boolean isAnd, List<Datum> operands, Position at) {
    Expr yes = Expr.atom(language.notation().trueValue(), at);
    Expr no = Expr.atom(language.notation().falseValue(), at);
    if (operands.isEmpty()) {
      return isAnd ? yes : no;
    }
    List<Expr> tests = parseNested(operands, at);
    Expr rest = tests.get(tests.size() - 1);
    for (int i = tests.size() - 2; i >= 0; i--) {
      rest = new Expr.If(tests.get(i), isAnd ? rest : yes, isAnd ? no : rest, at);
    }
    return rest;
  }

  private Expr lambda(String keyword, Datum parameters, Datum body, Position at) {
    if (!parameters.isList()) {
      return findings.wrong(
          parameters,
          "the parameters of " + keyword + " must be a list of names",
          "write (" + keyword + " (name ...) body)");
    }
    List<Binding> frame = frame(keyword, parameters.items());
    scope.enter(frame);
    Expr lambda = new Expr.Lambda(Names.ANONYMOUS, frame, parse(body), at);
    scope.leave(frame);
    return lambda;
  }

  private Expr let(String keyword, boolean recursive, List<Datum> operands, Datum whole) {
    String shape =
        "write ("
            + keyword
            + " body (name . value) ...): the body comes first, and each binding is a pair";
    if (operands.isEmpty()) {
      return findings.wrong(whole, keyword + " has no body", shape);
    }
    List<Datum> entries = operands.subList(1, operands.size());
    String bindingsFirst = "this " + keyword + " has its bindings first, as in Scheme";
    String schemeName = entries.isEmpty() ? null : LetShapes.firstSchemeName(operands.get(0));
    if (schemeName != null && isFree(new Datum.Symbol(schemeName, whole.at()), entries)) {
      return findings.wrong(whole, bindingsFirst, Remedies.orScheme(shape, language));
    } else if (LetShapes.isNamesValuesBody(operands)
        && isFree(operands.get(0).items().get(0), entries)) {
      return findings.wrong(
          whole,
          "this " + keyword + " has its names, then their values, then its body",
          Remedies.orScheme(shape, language));
    }
    var names = new ArrayList<Datum>();
    for (Datum entry : entries) {
      if (!(entry instanceof Datum.Pair pair)) {
        return findings.wrong(entry, "this binding of " + keyword + " is not a pair", shape);
      }
      names.add(pair.car());
    }
    List<Binding> frame = frame(keyword, names);
    for (int i = 0; i < frame.size(); i++) {
      if (isQuotedT(((Datum.Pair) entries.get(i)).cdr())) {
        boundToTrue.add(frame.get(i));
      }
    }
    if (!recursive) {
      unseenFrames.push(frame);
      defineAll(frame, entries);
      unseenFrames.pop();
    }
    scope.enter(frame);
    Expr body = parse(operands.get(0));
    if (recursive) {
      defineAll(frame, entries);
    }
    scope.leave(frame);
    if (frame.size() == 1
        && frame.get(0).name.equals(schemeName)
        && LetShapes.couldBeSchemeBody(frame.get(0))) {
      findings.suspect(whole.at(), bindingsFirst, Remedies.orScheme(shape, language));
    } else {
      warnOfCalledValues(frame, entries);
    }
    return new Expr.Let(recursive, frame, body, whole.at());
  }

  /** Whether nothing, the {@code entries} of a LET included, gives {@code name} a meaning. */
  private boolean isFree(Datum name, List<Datum> entries) {
    return entries.stream().noneMatch(entry -> entry.startsWith(requireNonNull(name.atomText())))
        && formCalled(name) == null
        && scope.resolve(name) == null;
  }

  private void defineAll(List<Binding> frame, List<Datum> entries) {
    for (int i = 0; i < frame.size(); i++) {
      frame.get(i).define(parse(((Datum.Pair) entries.get(i)).cdr()));
    }
  }

  private void warnOfCalledValues(List<Binding> frame, List<Datum> entries) {
    for (int i = 0; i < frame.size(); i++) {
      Binding binding = frame.get(i);
      if (binding.value instanceof Expr.Call call && LetShapes.callsItsValue(binding)) {
        String value =
            call.function() instanceof Expr.Lambda
                ? language.dialect().spell("LAMBDA") + " (name ...) body"
                : ". value";
        findings.suspect(
            entries.get(i).at(),
            "this binding calls its value as a function",
            "a binding is a pair: write (" + Diagnostic.cut(binding.name) + " " + value + ")");
        findings.explained(call.at());
      }
    }
  }

  private List<Binding> frame(String keyword, List<Datum> names) {
    var frame = new ArrayList<Binding>();
    var seen = new HashSet<String>();
    for (Datum datum : names) {
      String name = datum.atomText();
      if (name == null) {
        findings.error(datum.at(), keyword + " needs a name here, not a list");
      } else if (!seen.add(name)) {
        findings.warning(
            datum.at(),
            Diagnostic.cut(name)
                + " is bound twice in this "
                + keyword
                + "; the first binding wins");
      } else if (datum instanceof Datum.Int && !language.dialect().isPermissive()) {
        findings.warning(
            datum.at(),
            "the number " + Diagnostic.cut(name) + " is bound as a name in this " + keyword,
            "a parameter is a name, not a pattern; to test for a value, write (IF (EQ x "
                + Diagnostic.cut(name)
                + ") ...)");
      }
      frame.add(new Binding(name == null ? "" : name));
    }
    return frame;
  }

  private Expr cond(List<Datum> clauses, Datum whole) {
    if (clauses.size() == 3 && !isClause(clauses.get(0))) {
      return findings.wrong(
          whole,
          "this COND has a test and two values, not clauses",
          "write (IF test then else), or (COND (test value) ... (T value))");
    }
    nesting.enter(clauses.size(), whole.at()); // Each clause lies inside the one before.
    Expr rest = Expr.nil(whole.at());
    for (int i = clauses.size() - 1; i >= 0; i--) {
      Datum clause = clauses.get(i);
      List<Datum> parts = clause.items();
      rest =
          parts.size() == 2 && clause.isList()
              ? new Expr.If(
                  i == clauses.size() - 1 ? lastTest(parts.get(0)) : parse(parts.get(0)),
                  parse(parts.get(1)),
                  rest,
                  clause.at())
              : findings.wrong(
                  clause,
                  "a clause of COND is a test and a value",
                  "write (COND (test value) ... (T value)), or (IF test then else)");
    }
    nesting.leave(clauses.size());
    return rest;
  }

  /** A last clause that starts with T is meant to be taken always, which a bound T undoes. */
  private Expr lastTest(Datum test) {
    Expr parsed = parse(test);
    Definition defined = scope.definitionOf("T");
    if (test.is("T")
        && parsed instanceof Expr.Variable name
        && !boundToTrue.contains(name.binding())
        && (defined == null || !isQuotedT(defined.expression))) {
      findings.error(
          test.at(),
          "T is a variable here, so this last clause is not always taken",
          "write 'T for the truth value, or rename the variable");
    }
    return parsed;
  }

  private static boolean isQuotedT(Datum value) {
    return value.startsWith("QUOTE") && value.items().size() == 2 && value.items().get(1).is("T");
  }

  /** A list such as {@code (ATOM X)} is a test, and no clause, since a form is not a value. */
  private boolean isClause(Datum datum) {
    List<Datum> parts = datum.items();
    return parts.size() == 2
        && !(parts.get(0) instanceof Datum.Symbol head
            && formCalled(head) != null
            && !scope.binds(head));
  }

  private Expr listOf(List<Datum> items, Position at) {
    return Expr.list(parseNested(items, at), at);
  }

  /** Parses operands whose code will lie each inside that of the one before. */
  private List<Expr> parseNested(List<Datum> operands, Position at) {
    nesting.enter(operands.size(), at);
    List<Expr> values = parseAll(operands);
    nesting.leave(operands.size());
    return values;
  }

  private List<Expr> parseAll(List<Datum> data) {
    var exprs = new Expr[data.size()];
    for (int i = 0; i < exprs.length; i++) {
      exprs[i] = parse(data.get(i));
    }
    return List.of(exprs);
  }
}

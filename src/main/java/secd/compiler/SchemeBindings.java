package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Language;
import secd.isa.Names;
import secd.syntax.Datum;

/** Rewrites Scheme's binding forms, and the defines that may start a body, to LET and LETREC. */
final class SchemeBindings {
  private final Function<Datum, Expr> parser;
  private final Language language;
  private final Scope scope;
  private final Findings findings;
  private final Nesting nesting;

  /** The body that each defined name belongs to, while that body's defines are being parsed. */
  private final Map<Binding, Defines> owners = new HashMap<>();

  /** How many lambdas and delays enclose the expression being parsed. */
  private int deferrals;

  /** The defines of one body: which of them each uses. */
  private static final class Defines {
    final int deferrals;
    final Map<Binding, Set<Binding>> uses = new HashMap<>();
    Set<Binding> currentUses = new LinkedHashSet<>();

    Defines(int deferrals) {
      this.deferrals = deferrals;
    }
  }

  SchemeBindings(
      Function<Datum, Expr> parser,
      Language language,
      Scope scope,
      Findings findings,
      Nesting nesting) {
    this.parser = parser;
    this.language = language;
    this.scope = scope;
    this.findings = findings;
    this.nesting = nesting;
  }

  /** A use of a variable. A defined value sees only those above it, and a function sees all. */
  Expr use(Binding binding, Datum name) {
    Defines owner = owners.get(binding);
    if (owner != null) {
      owner.currentUses.add(binding);
      if (binding.value == null && deferrals == owner.deferrals) {
        findings.error(
            name.at(),
            Diagnostic.cut(binding.name) + " is used before its definition",
            "a value sees only the defines above it");
      }
    }
    return new Expr.Variable(binding, name.at());
  }

  /** Parses something that is not computed at once. */
  Expr deferred(Supplier<Expr> parse) {
    deferrals++;
    Expr expr = parse.get();
    deferrals--;
    return expr;
  }

  /** Any defines, and then one expression. */
  Expr body(List<Datum> forms, Datum whole) {
    int defines = 0;
    while (defines < forms.size()
        && DefineForm.is(forms.get(defines), language)
        && !scope.binds("DEFINE")) {
      defines++;
    }
    if (defines == forms.size()) {
      return findings.wrong(
          defines == 0 ? whole : forms.get(defines - 1),
          "an expression must follow here, to give the value");
    }
    List<Datum> expressions = forms.subList(defines, forms.size());
    return withDefinitions(
        forms.subList(0, defines).stream().map(form -> DefineForm.entry(form, language)).toList(),
        () -> {
          nesting.enter(1, whole.at()); // A body takes as much of the stack as an expression.
          Expr value = parser.apply(expressions.get(0));
          nesting.leave(1);
          if (expressions.size() > 1) {
            findings.error(
                expressions.get(1).at(),
                "a second expression starts here",
                "a file or a body is any defines and then one expression; for several values, write"
                    + " (list a b)");
          }
          return value;
        });
  }

  /** Nests the definitions so that each is made before those that need it. */
  private Expr withDefinitions(List<Datum.Pair> entries, Supplier<Expr> body) {
    List<Binding> frame = frame(entries.stream().map(Datum.Pair::car).toList());
    var defines = new Defines(deferrals);
    frame.forEach(binding -> owners.put(binding, defines));
    scope.enter(frame);
    for (int i = 0; i < frame.size(); i++) {
      defines.currentUses = new LinkedHashSet<>();
      defines.uses.put(frame.get(i), defines.currentUses);
      frame.get(i).define(parser.apply(entries.get(i).cdr()));
    }
    frame.forEach(owners::remove);
    Expr expr = body.get();
    scope.leave(frame);
    List<List<Binding>> groups =
        DependencyOrder.groups(
            frame,
            (binding, depth) -> {
              nesting.require(depth, requireNonNull(binding.value).at());
              return requireNonNull(defines.uses.get(binding));
            });
    nesting.require(groups.size(), expr.at());
    return nest(groups, defines, expr);
  }

  /** Neighbouring groups of functions share a LETREC, and a value that is no cycle gets a LET. */
  private static Expr nest(List<List<Binding>> groups, Defines defines, Expr body) {
    Expr expr = body;
    for (int end = groups.size(); end > 0; ) {
      var frame = new ArrayList<>(groups.get(--end));
      while (end > 0 && areFunctions(frame) && areFunctions(groups.get(end - 1))) {
        frame.addAll(0, groups.get(--end));
      }
      Binding first = frame.get(0);
      boolean isRecursive =
          frame.size() > 1 || requireNonNull(defines.uses.get(first)).contains(first);
      expr = new Expr.Let(isRecursive, frame, expr, requireNonNull(first.value).at());
    }
    return expr;
  }

  private static boolean areFunctions(List<Binding> group) {
    return group.stream().allMatch(binding -> binding.value instanceof Expr.Lambda);
  }

  Expr lambda(Datum parameters, List<Datum> body, Datum whole) {
    if (!parameters.isList()) {
      return findings.wrong(
          parameters,
          "a rest parameter is outside the part of Scheme that secd has",
          "pass a list");
    }
    List<Binding> frame = frame(parameters.items());
    return new Expr.Lambda(
        Names.ANONYMOUS, frame, deferred(() -> within(frame, () -> body(body, whole))), whole.at());
  }

  /** {@code let}, {@code let*}, {@code letrec} or {@code letrec*}, in any of their shapes. */
  Expr let(String keyword, List<Datum> operands, Datum whole) {
    boolean isNamed =
        keyword.equals("LET")
            && !operands.isEmpty()
            && operands.get(0) instanceof Datum.Symbol name
            && !name.isNil();
    List<Datum> parts = operands.subList(isNamed ? 1 : 0, operands.size());
    boolean isKogges = LetShapes.isNamesValuesBody(parts);
    List<Datum.Pair> entries =
        parts.size() < 2
            ? null
            : isKogges ? zip(parts.get(0), parts.get(1)) : entries(parts.get(0));
    if (entries == null) {
      String word = keyword.toLowerCase(Locale.ROOT);
      return findings.wrong(
          whole,
          "this " + word + " is not well formed",
          "write ("
              + word
              + " ((name value) ...) body) or ("
              + word
              + " (name ...) (value ...) body)");
    }
    List<Datum> body = parts.subList(isKogges ? 2 : 1, parts.size());
    if (isNamed) {
      return namedLet(operands.get(0), entries, body, whole);
    }
    return switch (keyword) {
      case "LET" -> let(entries, () -> body(body, whole), whole);
      case "LET*" -> sequentialLet(entries, body, whole);
      case "LETREC" -> letrec(entries, () -> body(body, whole), whole);
      default -> withDefinitions(entries, () -> body(body, whole));
    };
  }

  private Expr let(List<Datum.Pair> entries, Supplier<Expr> body, Datum whole) {
    List<Binding> frame = frame(entries.stream().map(Datum.Pair::car).toList());
    defineAll(frame, entries);
    return new Expr.Let(false, frame, within(frame, body), whole.at());
  }

  private Expr letrec(List<Datum.Pair> entries, Supplier<Expr> body, Datum whole) {
    List<Binding> frame = frame(entries.stream().map(Datum.Pair::car).toList());
    return new Expr.Let(
        true,
        frame,
        within(
            frame,
            () -> {
              defineAll(frame, entries);
              return body.get();
            }),
        whole.at());
  }

  private Expr sequentialLet(List<Datum.Pair> entries, List<Datum> body, Datum whole) {
    if (entries.isEmpty()) {
      return body(body, whole);
    }
    nesting.enter(1, whole.at());
    Expr let =
        let(
            entries.subList(0, 1),
            () -> sequentialLet(entries.subList(1, entries.size()), body, whole),
            whole);
    nesting.leave(1);
    return let;
  }

  /**
   * {@code (letrec ((name (lambda (x ...) body))) (name value ...))}; the values do not see name.
   */
  private Expr namedLet(Datum name, List<Datum.Pair> entries, List<Datum> body, Datum whole) {
    Position at = whole.at();
    List<Expr> values = entries.stream().map(entry -> parser.apply(entry.cdr())).toList();
    List<Binding> frame = frame(List.of(name));
    Datum parameters = Datum.list(entries.stream().map(Datum.Pair::car).toList(), at);
    frame.get(0).define(within(frame, () -> lambda(parameters, body, whole)));
    return new Expr.Let(
        true, frame, new Expr.Call(new Expr.Variable(frame.get(0), name.at()), values, at), at);
  }

  private void defineAll(List<Binding> frame, List<Datum.Pair> entries) {
    for (int i = 0; i < frame.size(); i++) {
      frame.get(i).define(parser.apply(entries.get(i).cdr()));
    }
  }

  private Expr within(List<Binding> frame, Supplier<Expr> parse) {
    scope.enter(frame);
    Expr expr = parse.get();
    scope.leave(frame);
    return expr;
  }

  /**
   * {@code ((name value) ...)} as pairs {@code (name . value)}; null if it is not of that shape.
   */
  private static @Nullable List<Datum.Pair> entries(Datum bindings) {
    List<Datum> items = bindings.items();
    return bindings.isList()
            && items.stream().allMatch(item -> item.isList() && item.items().size() == 2)
        ? items.stream()
            .map(item -> new Datum.Pair(item.items().get(0), item.items().get(1), item.at()))
            .toList()
        : null;
  }

  private static List<Datum.Pair> zip(Datum names, Datum values) {
    Iterator<Datum> value = values.items().iterator();
    return names.items().stream()
        .map(name -> new Datum.Pair(name, value.next(), name.at()))
        .toList();
  }

  private List<Binding> frame(List<Datum> names) {
    var frame = new ArrayList<Binding>();
    var spellings = new HashMap<String, String>();
    for (Datum datum : names) {
      String name =
          datum instanceof Datum.Symbol symbol && !symbol.name().startsWith("#")
              ? symbol.name()
              : "";
      if (name.isEmpty()) {
        findings.error(datum.at(), "a name is needed here");
      } else if (datum.at().text().equals(spellings.get(name))) {
        findings.error(datum.at(), Diagnostic.cut(name) + " is bound twice here");
      } else if (spellings.put(name, datum.at().text()) != null) {
        findings.error(
            datum.at(),
            Diagnostic.cut(name) + " is bound twice here",
            "letter case is ignored, so names must differ in more than that");
      }
      frame.add(new Binding(name));
    }
    return frame;
  }
}

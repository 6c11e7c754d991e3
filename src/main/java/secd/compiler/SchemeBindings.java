package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.DependencyOrder;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Nesting;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Language;
import secd.isa.Names;
import secd.isa.Op;
import secd.syntax.Datum;

/** Rewrites Scheme's binding forms, and the defines that may start a body, to LET and LETREC. */
final class SchemeBindings {
  private final Function<Datum, Expr> parser;
  private final Language language;
  private final Scope scope;
  private final Findings findings;
  private final Nesting nesting;
  private final SchemeReview review;

  /** The body that each defined name belongs to, while that body's defines are being parsed. */
  private final Map<Binding, Defines> owners = new HashMap<>();

  /** How many lambdas, delays and branches enclose the expression being parsed. */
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

  /** Whether this is a define or an expression of a file, which runs in its turn. */
  boolean isInFile;

  SchemeBindings(Function<Datum, Expr> parser, Linker linker, Scope scope) {
    this.parser = parser;
    this.language = linker.language;
    this.scope = scope;
    this.findings = linker.findings;
    this.nesting = linker.nesting;
    this.review = linker.review;
  }

  /** A use of a variable. A defined value sees only those above it, and a function sees all. */
  Expr use(Binding binding, Datum name) {
    Defines owner = owners.get(binding);
    if (owner != null) {
      owner.currentUses.add(binding);
    }
    boolean isEarly =
        owner == null
            ? isInFile && deferrals == 0 && scope.isDefinedLater(binding)
            : binding.value == null && deferrals == owner.deferrals;
    if (isEarly) {
      findings.error(
          name.at(),
          Diagnostic.cut(binding.name) + " is used before its definition",
          "a value sees only the defines above it");
    }
    return new Expr.Variable(binding, name.at());
  }

  /** Parses something that is not computed at once, or perhaps not at all. */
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
        && !scope.binds(forms.get(defines).items().get(0))) {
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
                "a body is any defines and then one expression; for several values, write"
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
    groups.forEach(review::noteKnot);
    return Blocks.nest(
        groups, binding -> requireNonNull(defines.uses.get(binding)).contains(binding), expr);
  }

  Expr lambda(Datum parameters, List<Datum> body, Datum whole) {
    Datum tail = parameters;
    while (tail instanceof Datum.Pair pair) {
      tail = pair.cdr();
    }
    List<Datum> names = parameters.items();
    int fixed = names.size();
    if (!isEmptyList(tail)) {
      names.add(tail);
    }
    List<Binding> frame = frame(names);
    Expr value = deferred(() -> within(frame, () -> body(body, whole)));
    Binding rest = fixed < frame.size() ? frame.get(fixed) : null;
    return new Expr.Lambda(
        Names.ANONYMOUS,
        frame.subList(0, fixed),
        rest,
        rest == null ? value : withRest(rest, fixed, value, tail.at()),
        whole.at());
  }

  /**
   * A frame is a list, and a closure is {@code (code . environment)}, so a function can get at its
   * own.
   */
  private static Expr withRest(Binding rest, int fixed, Expr body, Position at) {
    if (body.withAllParts().stream()
        .noneMatch(part -> part instanceof Expr.Variable variable && variable.binding() == rest)) {
      return body;
    }
    Expr closure = new Expr.Lambda(Names.ANONYMOUS, List.of(), Expr.nil(at), at);
    Expr list =
        new Expr.Operation(Op.CAR, List.of(new Expr.Operation(Op.CDR, List.of(closure), at)), at);
    for (int i = 0; i < fixed; i++) {
      list = new Expr.Operation(Op.CDR, List.of(list), at);
    }
    rest.value = list;
    return new Expr.Let(false, List.of(rest), body, at);
  }

  /** Whether this is {@code ()}, and not the word {@code nil}, which may be a name. */
  static boolean isEmptyList(Datum datum) {
    return datum.isNil() && Binding.spellingOf(datum).equals("()");
  }

  /** {@code let}, {@code let*}, {@code letrec} or {@code letrec*}, in any of their shapes. */
  Expr let(String keyword, List<Datum> operands, Datum whole) {
    boolean isNamed =
        keyword.equals("LET")
            && !operands.isEmpty()
            && operands.get(0) instanceof Datum.Symbol name
            && (!name.isNil()
                || (!isEmptyList(name) && operands.size() > 2 && entries(operands.get(1)) != null));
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
    var spellings = new HashSet<String>();
    for (Datum datum : names) {
      boolean isName = datum instanceof Datum.Symbol symbol && !symbol.name().startsWith("#");
      var binding =
          isName
              ? new Binding(requireNonNull(datum.atomText()), Binding.spellingOf(datum))
              : new Binding("");
      if (!isName) {
        findings.error(datum.at(), "a name is needed here");
      } else if (!spellings.add(binding.spelling)) {
        findings.error(datum.at(), Diagnostic.cut(binding.name) + " is bound twice here");
      }
      frame.add(binding);
    }
    return frame;
  }
}

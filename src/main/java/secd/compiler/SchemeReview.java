package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Op;
import secd.syntax.Datum;

/**
 * What can be settled only once a whole Scheme program has been seen: where the machine may not
 * give Scheme's answer, and which defines must wait until their LETREC is set.
 */
final class SchemeReview {
  private final Linker linker;
  private final List<List<Binding>> knots = new ArrayList<>();
  private final Map<String, Datum.Symbol> symbols = new HashMap<>();

  /** The computed values, each with the last time at which it is used. */
  private final Map<Definition, Integer> values = new LinkedHashMap<>();

  private final Map<Binding, Definition> definitions = new HashMap<>();
  private @Nullable Flow flow;

  SchemeReview(Linker linker) {
    this.linker = linker;
  }

  /** Looks at a constant of the program. */
  void noteData(Datum data) {
    for (Datum.Symbol symbol : data.symbols()) {
      String spelling = Binding.spellingOf(symbol);
      if (symbol.isNil() && !spelling.equals("()")) {
        linker.findings.warning(
            symbol.at(),
            "the symbol " + spelling + " is the empty list here, but not in Scheme",
            "write () for the empty list, or choose another symbol");
      } else if (!symbol.isNil() && !spelling.startsWith("#")) {
        Datum.Symbol first =
            Objects.requireNonNullElse(symbols.putIfAbsent(symbol.name(), symbol), symbol);
        if (!Binding.spellingOf(first).equals(spelling)) {
          linker.findings.warning(
              symbol.at(),
              Diagnostic.cut(spelling)
                  + " and "
                  + Diagnostic.cut(Binding.spellingOf(first))
                  + " are one symbol here, but two in Scheme",
              "the other is at " + first.at() + "; let symbols differ in more than case");
        }
      }
    }
  }

  /** Notes defines that need each other. */
  void noteKnot(List<Binding> group) {
    if (!Blocks.areFunctions(group)) {
      knots.add(group);
    }
  }

  void noteUse(Definition definition, int time) {
    definitions.put(definition.binding, definition);
    if (!(definition.binding.value instanceof Expr.Lambda)) {
      values.merge(definition, time, Math::max);
    }
  }

  void finish(Expr program) {
    if (linker.findings.hasErrors()) {
      return;
    }
    for (List<Binding> knot : knots) {
      delayIfReadEarly(knot, program);
    }
    values.forEach((value, lastUse) -> warnOfOldNames(value, lastUse, program));
    List<Expr> all = program.withAllParts();
    if (all.stream().anyMatch(expr -> expr instanceof Expr.Delay)) {
      warnOfPromises(all, flow(program));
    }
  }

  private Flow flow(Expr program) {
    if (flow == null) {
      flow = new Flow(program);
    }
    return flow;
  }

  /**
   * A LETREC's values cannot read its frame. If one of these may, they all become recipes: then
   * each may use any name that has its value by then, as in {@code letrec*}.
   */
  private void delayIfReadEarly(List<Binding> knot, Expr program) {
    var members = new HashSet<>(knot);
    Predicate<Expr> isMember =
        expr -> expr instanceof Expr.Variable variable && members.contains(variable.binding());
    List<Expr> computed =
        knot.stream()
            .map(binding -> requireNonNull(binding.value))
            .filter(value -> !(value instanceof Expr.Lambda))
            .toList();
    if (computed.stream()
        .anyMatch(
            value ->
                value.withAllParts().stream().anyMatch(isMember)
                    && flow(program).workOf(value).stream().anyMatch(isMember))) {
      knot.forEach(binding -> binding.isDelayed = !(binding.value instanceof Expr.Lambda));
    }
  }

  /**
   * A procedure within a value keeps the names that it was computed with, where Scheme's does not.
   */
  private void warnOfOldNames(Definition value, int lastUse, Expr program) {
    Timeline timeline = linker.timeline(value.library);
    if (!timeline.hasChanges()) {
      return;
    }
    List<Expr> held = flow(program).codeWithin(requireNonNull(value.binding.value));
    for (Definition definition :
        definitions.values().stream()
            .sorted(Comparator.comparingInt(each -> each.number))
            .toList()) {
      if (definition.library != value.library) {
        continue;
      }
      List<Expr> own =
          requireNonNull(definition.binding.value).withAllParts().stream()
              .filter(part -> held.stream().anyMatch(code -> isSame(code, part)))
              .toList();
      for (Scope.Use use : definition.uses) {
        if (timeline.nextChange(use, definition.time) < lastUse
            && own.stream().anyMatch(code -> covers(code.at(), use.at()))) {
          linker.findings.warning(
              use.at(),
              "a procedure within the value of "
                  + Diagnostic.cut(value.binding.name)
                  + " may keep the old "
                  + Diagnostic.cut(use.name())
                  + ", where Scheme would use the later define",
              "define "
                  + Diagnostic.cut(value.binding.name)
                  + " again after that, or give the two different names");
        }
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Comparing records would walk both trees.
  private static boolean isSame(Expr a, Expr b) {
    return a == b;
  }

  private static boolean covers(Position outer, Position inner) {
    return outer.start() <= inner.start() && inner.end() <= outer.end();
  }

  /** A promise that has been forced is its value, so no step of the run could tell. */
  private void warnOfPromises(List<Expr> all, Flow found) {
    Set<Expr> forced = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Expr expr : all) {
      if (expr instanceof Expr.Operation operation && operation.instruction() == Op.AP0) {
        forced.addAll(found.valuesOf(operation.operands().get(0)));
      }
    }
    for (Expr expr : all) {
      for (Expr tested : testedBy(expr)) {
        found.valuesOf(tested).stream()
            .filter(value -> value instanceof Expr.Delay && forced.contains(value))
            .findFirst()
            .ifPresent(
                promise ->
                    linker.findings.warning(
                        expr.at().source().isPrelude() ? promise.at() : expr.at(),
                        "a promise may be tested or compared here; once it is forced, the machine"
                            + " cannot tell it from its value",
                        "force it first"));
      }
    }
  }

  private static List<Expr> testedBy(Expr expr) {
    if (expr instanceof Expr.If test) {
      return List.of(test.test());
    }
    return expr instanceof Expr.Operation operation
            && List.of(Op.ATOM, Op.NULL, Op.NUMBER, Op.SYMBOL, Op.EQ)
                .contains(operation.instruction())
        ? operation.operands()
        : List.of();
  }
}

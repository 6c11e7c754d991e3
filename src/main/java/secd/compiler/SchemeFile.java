package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.codegen.Binding;
import secd.codegen.DependencyOrder;
import secd.codegen.Expr;
import secd.diagnostic.Fault;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.syntax.Datum;

/** A Scheme file: defines and expressions in any order, which become one expression. */
final class SchemeFile {
  private final Linker linker;
  private final Library defines;
  private final List<Step> expressions = new ArrayList<>();
  private final Map<Binding, Definition> definitions = new HashMap<>();
  private final Set<Definition> libraryDefinitions = new LinkedHashSet<>();

  /** What each define, and each expression that is run, needs of the file's defines. */
  private final Map<Binding, List<Binding>> needs = new HashMap<>();

  /** For each binding that stands for an expression, the number of defines above it. */
  private final Map<Binding, Integer> times = new HashMap<>();

  private record Step(Datum expression, int time) {}

  SchemeFile(Linker linker, Library.View view, List<Datum> forms) {
    this.linker = linker;
    var entries = new ArrayList<Datum.Pair>();
    for (Datum form : DefineForm.withoutImports(forms, linker.language)) {
      if (DefineForm.is(form, linker.language)) {
        entries.add(DefineForm.entry(form, linker.language));
      } else {
        expressions.add(new Step(form, entries.size()));
      }
    }
    if (expressions.isEmpty()) {
      throw new Fault(
          Fault.Kind.COMPILE,
          forms.get(forms.size() - 1).at(),
          "an expression must follow here, to give the value",
          Remedies.FILE_OF_DEFINES);
    }
    defines = new Library(entries, true, List.of());
    defines.see(view.behind(defines));
  }

  /** The last expression, within the defines above it and, if {@code runsAll}, the expressions. */
  Expr parse(boolean runsAll) {
    int end = expressions.get(expressions.size() - 1).time();
    var roots = new ArrayList<Binding>();
    int defined = 0;
    for (Step step :
        runsAll ? expressions : expressions.subList(expressions.size() - 1, expressions.size())) {
      for (; defined < step.time(); defined++) {
        roots.add(define(defined, end));
      }
      roots.add(expression(step));
    }
    List<List<Binding>> groups = DependencyOrder.groups(roots, this::needsOf);
    linker.nesting.require(groups.size(), expressions.get(0).expression().at());
    arrange(groups);
    Expr last = requireNonNull(groups.remove(groups.size() - 1).get(0).value);
    for (Binding root : roots.subList(0, roots.size() - 1)) {
      if (times.containsKey(root)) {
        Expr value = requireNonNull(root.value);
        root.value =
            new Expr.Operation(
                Op.TRACE,
                List.of(Expr.atom(ObjectCode.RESULT_LABEL, value.at()), value),
                value.at());
      }
    }
    return Blocks.nest(groups, binding -> needsOf(binding, 0).contains(binding), last);
  }

  /** The definitions of libraries and of the prelude that the file uses. */
  Set<Definition> libraryDefinitions() {
    return libraryDefinitions;
  }

  /** A function is taken in its last state, so that one which nothing uses is still checked. */
  private Binding define(int number, int end) {
    Datum.Pair entry = defines.entries().get(number);
    int until = end;
    for (int version : defines.versions(Library.nameOf(entry), Binding.spellingOf(entry.car()))) {
      until = version > number ? Math.min(until, version) : until;
    }
    Definition definition = linker.definition(defines, number, until);
    definitions.put(definition.binding, definition);
    needsOf(definition.binding, 0);
    return definition.binding;
  }

  private Binding expression(Step step) {
    var binding = new Binding("#");
    times.put(binding, step.time());
    parse(binding, step.expression(), step.time());
    return binding;
  }

  private List<Binding> needsOf(Binding binding, int depth) {
    Definition definition = definitions.get(binding);
    if (definition != null) {
      linker.nesting.require(depth, definition.expression.at());
      if (!needs.containsKey(binding)) {
        definition.uses = parse(binding, definition.expression, definition.time);
      }
    }
    return requireNonNull(needs.get(binding));
  }

  private List<Scope.Use> parse(Binding binding, Datum expression, int time) {
    var scope = new Scope(linker, defines.view(), defines, time);
    Expr value = new SchemeParser(linker, scope).parseInFile(expression);
    if (times.containsKey(binding)) {
      binding.value = value;
    } else {
      binding.define(value);
    }
    var needed = new ArrayList<Binding>();
    for (Definition used : Definition.of(scope.uses())) {
      if (used.library == defines) {
        definitions.put(used.binding, used);
        needed.add(used.binding);
      } else {
        libraryDefinitions.add(used);
      }
    }
    needs.put(binding, needed);
    return scope.uses();
  }

  /**
   * Goes through the groups from the last. A value may have come to lie above an expression that it
   * follows in the file, as that mentions it. Then it must not be computed until it is needed.
   */
  private void arrange(List<List<Binding>> groups) {
    var lastUses = new HashMap<Binding, Integer>();
    int now = 0;
    for (int i = groups.size() - 1; i >= 0; i--) {
      List<Binding> group = groups.get(i);
      now = times.getOrDefault(group.get(0), now);
      int lastUse = times.getOrDefault(group.get(0), -1);
      for (Binding binding : group) {
        Definition definition = definitions.get(binding);
        boolean isValue = definition != null && !(binding.value instanceof Expr.Lambda);
        binding.isDelayed = isValue && requireNonNull(definition).number >= now;
        lastUse =
            Math.max(
                lastUse,
                Math.max(
                    lastUses.getOrDefault(binding, -1),
                    isValue ? requireNonNull(definition).number : -1));
      }
      for (Binding binding : group) {
        for (Binding needed : needsOf(binding, 0)) {
          lastUses.merge(needed, lastUse, Math::max);
        }
        if (definitions.containsKey(binding)) {
          linker.review.noteUse(definitions.get(binding), lastUse);
        }
      }
      linker.review.noteKnot(group);
    }
  }
}

package secd.scheme;

import static secd.scheme.Identifiers.error;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Turns the top-level forms of a file, and of the files that it loads, into steps. */
final class FileExpander {
  private static final int MOST_LOADS = 1000;

  private final Expansion expansion;
  private final SourceFile file;

  /** The names of the files that are being loaded. */
  private final Deque<String> loading = new ArrayDeque<>();

  private final Map<String, Datum> definitions = new LinkedHashMap<>();
  private boolean isOnlyScanning;
  private int loads;

  FileExpander(Expansion expansion, SourceFile file) {
    this.expansion = expansion;
    this.file = file;
  }

  /** Finds what the forms define, without expanding any expression. */
  Map<String, Datum> definitionsIn(List<Datum> forms) {
    isOnlyScanning = true;
    addAll(forms);
    definitions.keySet().removeIf(Identifiers::isAlias);
    return definitions;
  }

  void addAll(List<Datum> forms) {
    for (Datum form : forms) {
      int depth = expansion.environment.depth();
      expansion.file = file;
      expansion.start(form);
      var steps = new ArrayList<Step>();
      try {
        scan(form, steps);
        expandValues(steps);
      } catch (Fault fault) {
        spoil(steps, form, fault.first());
      } catch (Expansion.LimitReached limit) {
        spoil(steps, form, limit.error);
      }
      expansion.environment.closeTo(depth);
      finish(steps);
    }
  }

  /** Finds the definitions of a form, which may be a {@code begin} of several. */
  private void scan(Datum whole, List<Step> steps) {
    for (var waiting = new ArrayDeque<>(List.of(whole)); !waiting.isEmpty(); ) {
      Datum form = Expander.expandHead(waiting.pop(), expansion);
      Meaning head = Expander.headOf(form, expansion);
      expansion.spend(1);
      if (head == Keyword.BEGIN && form.isList()) {
        List<Datum> parts = form.items();
        for (int i = parts.size() - 1; i > 0; i--) {
          waiting.push(parts.get(i));
        }
      } else if (head == Keyword.DEFINE) {
        String identifier = Identifiers.of(Scopes.definedName(form));
        definitions.put(identifier, whole);
        steps.add(new Step(file.define(identifier), form));
      } else if (head == Keyword.DEFINE_SYNTAX) {
        String identifier = Identifiers.of(Scopes.definedName(form));
        definitions.put(identifier, whole);
        file.defineSyntax(identifier, Scopes.transformer(form, expansion));
      } else if (head == Keyword.LOAD) {
        expandValues(steps);
        file.steps.addAll(steps);
        steps.clear();
        load(form);
      } else if (head != Keyword.IMPORT) {
        steps.add(new Step(null, form));
      }
    }
  }

  private void expandValues(List<Step> steps) {
    for (Step step : isOnlyScanning ? List.<Step>of() : steps) {
      var expander = new Expander(expansion, step);
      step.value =
          step.variable == null ? expander.expand(step.form) : expander.definedValue(step.form);
    }
  }

  private static void spoil(List<Step> steps, Datum form, Diagnostic error) {
    if (steps.isEmpty()) {
      steps.add(new Step(null, form));
    }
    steps.forEach(step -> step.value = new Node.Invalid(error, form.at()));
  }

  /** Of a form's steps, the last gives its value, unless the form comes from a loaded file. */
  private void finish(List<Step> steps) {
    if (!steps.isEmpty() && loading.isEmpty()) {
      Step last = steps.get(steps.size() - 1);
      last.isShown = last.variable == null;
    }
    file.steps.addAll(steps);
  }

  private void load(Datum form) {
    List<Datum> parts = form.items();
    if (parts.size() != 2 || !(parts.get(1) instanceof Datum.Text name)) {
      throw error(
          form, "load needs the name of a file, as a string", "write " + Keyword.LOAD.shape);
    } else if (++loads > MOST_LOADS) {
      throw error(form, "a program may load at most " + Diagnostic.count(MOST_LOADS, "file"));
    }
    Source source = read(name);
    if (loading.contains(source.name())) {
      throw error(
          form,
          Diagnostic.cut(name.text()) + " loads itself, so loading would never end",
          "remove this load");
    }
    loading.push(source.name());
    try {
      addAll(Reader.readAll(source, LexicalSyntax.SCHEME));
    } finally {
      loading.pop();
    }
  }

  private static Source read(Datum.Text name) {
    try {
      return name.at().source().neighbour(name.text());
    } catch (Fault fault) {
      throw new Fault(
          Fault.Kind.COMPILE, name.at(), fault.first().message(), fault.first().remedies());
    }
  }
}

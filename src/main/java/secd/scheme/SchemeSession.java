package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Generator;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.DebugInfo;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Datum;

/**
 * Compiles the entries of a REPL into a memory that lasts from one to the next. Every top-level
 * variable, the library's too, has a slot in one frame, and each definition assigns it.
 *
 * <p>Whether a variable has a value yet is read from the memory. So an entry may be compiled into a
 * copy, and may fail half way, without misleading the session.
 */
public final class SchemeSession {
  private final Expansion expansion;
  private final SourceFile file;
  private final InlinedOperators inlined = new InlinedOperators();

  /** The variables in the order of their slots. */
  private final Map<Variable, Binding> frame = new LinkedHashMap<>();

  /**
   * A compiled entry.
   *
   * @param defined the variables and macros that it defines
   * @param computesNothing whether it only defines functions, constants or macros
   * @param isSelfContained whether it touches no top-level variable, and so can run anywhere
   */
  public record Entry(
      Expr expr,
      List<Diagnostic> warnings,
      List<String> defined,
      boolean computesNothing,
      boolean isSelfContained) {}

  public SchemeSession(SchemeCompiler compiler) {
    expansion = new Expansion(compiler.notation(), compiler.maxNesting(), true);
    expansion.expandLibraries(compiler.imports());
    file = new SourceFile(expansion, null, compiler.imports());
    file.isOpen = true;
  }

  /** Makes the environment that all entries run in. The caller keeps it alive between them. */
  public static int newEnvironment(Memory memory) {
    return memory.cons(Cells.NIL, Cells.NIL);
  }

  /**
   * Announces what a file is about to define. Its earlier functions then call its own {@code sqrt},
   * say, and not the built-in one.
   */
  public void declare(List<Datum> forms) {
    file.declare(SchemeCompiler.definitions(forms, expansion.notation).keySet());
  }

  /** Compiles {@code form} for the {@code environment} as it now is in {@code memory}. */
  public Entry compile(Datum form, int environment, Memory memory) {
    Position at = form.at();
    Map<String, Macro> macrosBefore = macros();
    file.steps.clear();
    declare(List.of(form));
    file.expand(List.of(form));
    List<String> defined = definedSince(macrosBefore);
    boolean computesNothing = file.steps.stream().allMatch(step -> step.value.isInert());
    Set<Variable> valued = withValues(environment, memory);
    var program = new Program(file.steps, false, at);
    var linker = new Linker(expansion, file, valued::contains);
    linker.link(program.stepsAndResult());
    var steps = new ArrayList<>(linker.ofPrelude());
    steps.addAll(linker.ofLibraries());
    var findings = new Findings(false);
    var unbound = new UnboundNames(expansion.notation, findings);
    for (Variable variable : List.copyOf(file.variables())) {
      if (!valued.contains(variable) && linker.needs(variable) && variable.predefined != null) {
        steps.add(Step.startAsPredefined(variable, at));
      }
    }
    steps.addAll(program.steps());
    Node entry = inOrder(steps, program, valued, unbound, at);
    Expr expr =
        new Lowering(
                entry, null, EnumSet.allOf(Trait.class), new HashMap<>(frame), expansion, findings)
            .lower(entry);
    boolean isSelfContained =
        program.stepsAndResult().stream()
            .allMatch(step -> step.variable == null && step.uses.isEmpty());
    return new Entry(expr, findings.finish(), defined, computesNothing, isSelfContained);
  }

  /**
   * Generates code that runs the latest entry in the {@code environment}, and stops with its value.
   * The memory must not collect meanwhile.
   */
  public int generate(Entry entry, int environment, Memory memory, DebugInfo debugInfo) {
    extendFrame(environment, memory);
    return new Generator(memory, debugInfo, expansion.notation)
        .inEnvironment(entry.expr(), List.of(List.copyOf(frame.values())), environment);
  }

  /**
   * Call this once the latest entry has run without a fault. It gives the definitions to run again,
   * so that they call the entry's own {@code car}, say, and not the built-in one.
   */
  public List<Datum> outdatedDefinitions() {
    return inlined.outdatedByStepsOf(file);
  }

  /** Gives each variable of the steps its slot, and turns their definitions into assignments. */
  private Node inOrder(
      List<Step> steps, Program program, Set<Variable> valued, UnboundNames unbound, Position at) {
    var statements = new ArrayList<Step>();
    var all = new ArrayList<>(steps);
    all.add(program.stepsAndResult().get(program.steps().size()));
    for (Step step : all) {
      for (Variable variable : step.uses) {
        slot(variable, valued);
      }
      warnOfUndefinedNames(step, unbound);
    }
    for (Step step : steps) {
      var statement = new Step(null, step.form);
      if (step.variable != null) {
        slot(step.variable, valued);
      }
      statement.value =
          step.variable == null
              ? step.value
              : new Node.Definition(step.variable, step.value, step.form.at());
      statements.add(statement);
    }
    return new Node.Body(statements, List.of(), program.result(), at);
  }

  /**
   * A function may use a name that a later entry defines, unless secd lacks that part of Scheme.
   */
  private void warnOfUndefinedNames(Step step, UnboundNames unbound) {
    for (var waiting = new ArrayDeque<>(List.of(step.value)); !waiting.isEmpty(); ) {
      Node node = waiting.remove();
      waiting.addAll(node.parts());
      if (node instanceof Node.Reference name
          && name.variable().mayLackValue
          && step.uses.contains(name.variable())
          && !Identifiers.isAlias(name.variable().identifier)
          && !file.declared().contains(name.variable().identifier)
          && (!step.value.isInert() || Refusals.remedy(name.variable().name()) != null)) {
        unbound.warn(name.variable(), name.at());
      }
    }
  }

  private void slot(Variable variable, Set<Variable> valued) {
    if (!variable.isUnbound()) {
      variable.isInExistingFrame = true;
      variable.mayLackValue =
          variable.file instanceof SourceFile
              && variable.predefined == null
              && !valued.contains(variable);
      frame.computeIfAbsent(variable, key -> new Binding(key.shownName(expansion.notation)));
    }
  }

  private Set<Variable> withValues(int environment, Memory memory) {
    var valued = new HashSet<Variable>();
    int items = memory.car(environment);
    for (Variable variable : frame.keySet()) {
      if (items != Cells.NIL && !memory.scheme().is(Kind.UNASSIGNED, memory.car(items))) {
        valued.add(variable);
      }
      items = items == Cells.NIL ? items : memory.cdr(items);
    }
    return valued;
  }

  /** New slots go at the end, so that the code of earlier entries still finds its own. */
  private void extendFrame(int environment, Memory memory) {
    int last = Cells.NIL;
    int items = memory.car(environment);
    for (int i = 0; i < frame.size(); i++) {
      if (items == Cells.NIL) {
        items = memory.cons(memory.scheme().newUnassigned(), Cells.NIL);
        if (last == Cells.NIL) {
          memory.rewrite(environment, Tag.CONS, items, Cells.NIL);
        } else {
          memory.rewrite(last, Tag.CONS, memory.car(last), items);
        }
      }
      last = items;
      items = memory.cdr(items);
    }
  }

  private Map<String, Macro> macros() {
    var macros = new LinkedHashMap<String, Macro>();
    for (String identifier : file.definedSoFar()) {
      if (file.find(identifier, true) instanceof Macro macro) {
        macros.put(identifier, macro);
      }
    }
    return macros;
  }

  /** What the entry that has just been expanded defines, without a macro's hidden names. */
  @SuppressWarnings("ReferenceEquality") // A macro that is defined again is a new object.
  private List<String> definedSince(Map<String, Macro> before) {
    var identifiers = new LinkedHashSet<String>();
    macros()
        .forEach(
            (identifier, macro) -> {
              if (before.get(identifier) != macro) {
                identifiers.add(identifier);
              }
            });
    for (Step step : file.steps) {
      if (step.variable != null) {
        identifiers.add(step.variable.identifier);
      }
    }
    return identifiers.stream()
        .filter(identifier -> !Identifiers.isAlias(identifier))
        .map(identifier -> expansion.notation.symbol(Identifiers.original(identifier)))
        .toList();
  }
}

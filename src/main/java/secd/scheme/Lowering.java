package secd.scheme;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.codegen.Nesting;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Builtin;
import secd.isa.Instruction;
import secd.isa.Names;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.SourceForm;
import secd.syntax.Datum;

/**
 * Turns core Scheme into the generator's {@link Expr}s. It adds checks of argument counts, checks
 * for undefined variables and left-to-right evaluation, but only where leaving them out could
 * change what the program does.
 */
final class Lowering {
  private final Notation notation;
  private final Findings findings;
  private final Nesting nesting;
  private final Set<Trait> traits;
  private final Node program;
  private final Map<Variable, Binding> bindings;
  private final OperandOrder order;
  private final UnboundNames unbound;

  /** The functions whose every call is seen to have a right number of arguments. */
  private final Set<Node> onlyCalled = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The variables that the code now being lowered may find without a value. */
  private final Set<Variable> unsure = new HashSet<>();

  /** What stands in place of each temporary that would only have copied a name or a constant. */
  private final Map<Variable, Node> copies = new HashMap<>();

  /** Null for a program with a {@link Trait}, which keeps all its checks. */
  private final @Nullable ValueFlow flow;

  /**
   * {@code bindings} starts with those of the variables in existing frames. Lowering adds the rest.
   */
  Lowering(
      Node program,
      @Nullable ValueFlow flow,
      Set<Trait> traits,
      Map<Variable, Binding> bindings,
      Expansion expansion,
      Findings findings) {
    this.program = program;
    this.flow = flow;
    this.traits = traits;
    this.bindings = bindings;
    this.notation = expansion.notation;
    this.findings = findings;
    this.nesting = new Nesting(expansion.maxNesting);
    this.order = new OperandOrder(traits);
    this.unbound = new UnboundNames(notation, findings);
  }

  Expr lower(Node node) {
    Position at = node.at();
    onlyCalled.addAll(node.functionsOnlyCalled());
    if (node instanceof Node.Constant constant) {
      return new Expr.Constant(constant.value(), at);
    } else if (node instanceof Node.Reference reference) {
      return reference(reference.variable(), at);
    } else if (node instanceof Node.Assignment assignment) {
      return assignment(assignment);
    } else if (node instanceof Node.Definition definition) {
      return definition(definition.variable(), definition.value(), at);
    } else if (node instanceof Node.If test) {
      return new Expr.If(lower(test.test()), lower(test.yes()), lower(test.no()), at);
    } else if (node instanceof Node.Lambda lambda) {
      return lambda(lambda);
    } else if (node instanceof Node.Call call) {
      return call(call);
    } else if (node instanceof Node.Operation operation) {
      return operation(operation);
    } else if (node instanceof Node.Let let) {
      return let(let);
    } else if (node instanceof Node.Body body) {
      return body(body);
    } else if (node instanceof Node.Delay delay) {
      return new Expr.Delay(lower(delay.body()), at);
    } else if (node instanceof Node.FormUse use) {
      return formUse(use);
    }
    findings.error(((Node.Invalid) node).error());
    return Expr.nil(at);
  }

  private List<Expr> lowerAll(List<Node> nodes) {
    var exprs = new ArrayList<Expr>();
    for (Node node : nodes) {
      exprs.add(lower(node));
    }
    return exprs;
  }

  private Binding binding(Variable variable) {
    Binding binding =
        bindings.computeIfAbsent(variable, key -> new Binding(key.shownName(notation)));
    binding.mayBeAssigned = variable.mayChange();
    return binding;
  }

  private Expr reference(Variable variable, Position at) {
    Node copied = copies.containsKey(variable) ? copies.get(variable) : variable.asConstant();
    if (copied != null) {
      return copied instanceof Node.Constant constant
          ? new Expr.Constant(constant.value(), variable.isTemporary ? copied.at() : at)
          : lower(copied);
    } else if (isMadeAtEachUse(variable)) {
      Binding named = bind(variable.definitions.get(0));
      return requireNonNull(named.value);
    } else if (variable.isUnbound()) {
      return unbound.use(variable, at);
    } else if (variable.definitions.isEmpty()
        && variable.predefined != null
        && !variable.mayChange()) {
      return reference(variable.predefined, at);
    }
    Expr value = new Expr.Variable(binding(variable), at);
    return unsure.contains(variable) || variable.mayLackValue
        ? new Expr.Operation(
            Builtin.DEFINED,
            List.of(
                value,
                new Expr.Constant(new Datum.Symbol(notation.symbol(variable.name()), at), at)),
            at)
        : value;
  }

  /**
   * An operator such as {@code car} needs no place in E, unless {@code eq?} could tell two copies
   * apart.
   */
  private boolean isMadeAtEachUse(@Nullable Variable variable) {
    return flow != null
        && variable != null
        && Prelude.isFixedOperator(variable)
        && flow.isNeverCompared(variable.definitions.get(0).value);
  }

  private Expr assignment(Node.Assignment assignment) {
    Variable variable = assignment.variable();
    Position at = assignment.at();
    Expr value = lower(assignment.value());
    if (variable.isUnbound()) {
      return new Expr.Sequence(List.of(value, unbound.use(variable, at)), at);
    }
    Expr store = new Expr.Assignment(binding(variable), value, at);
    return unsure.contains(variable) || variable.mayLackValue
        ? new Expr.Sequence(List.of(reference(variable, at), store), at)
        : store;
  }

  private Expr formUse(Node.FormUse use) {
    var fillings = new ArrayList<Expr>();
    for (Node filling : use.fillings()) {
      boolean isIndex = use.form().holes().get(fillings.size()).use() == SourceForm.Use.INDEX;
      if (isIndex && filling instanceof Node.Reference name) {
        if (name.variable().isUnbound()) {
          findings.error(
              name.at(), use.form().needsVariable(use.form().holes().get(fillings.size())));
        }
        fillings.add(new Expr.Variable(binding(name.variable()), name.at()));
      } else {
        fillings.add(lower(filling));
      }
    }
    return new Expr.FormUse(use.form(), fillings, use.at());
  }

  private Expr lambda(Node.Lambda lambda) {
    Position at = lambda.at();
    List<Binding> parameters = lambda.parameters().stream().map(this::binding).toList();
    boolean needsCheck =
        !onlyCalled.contains(lambda) && (flow == null || !flow.isAlwaysCalledRightly(lambda));
    Expr body = lower(lambda.body());
    Variable rest = lambda.rest();
    if (rest == null) {
      body = needsCheck ? new Expr.CountCheck(parameters.size(), body, at) : body;
    } else if (rest.isMentioned || (needsCheck && !parameters.isEmpty())) {
      binding(rest).value = new Expr.FurtherArguments(parameters.size(), at);
      body = new Expr.Let(false, List.of(binding(rest)), body, at);
    }
    String name =
        notation.keepsSymbols() ? Names.ANONYMOUS.toLowerCase(Locale.ROOT) : Names.ANONYMOUS;
    return new Expr.Lambda(name, parameters, rest == null ? null : binding(rest), body, at);
  }

  private Expr call(Node.Call call) {
    Node.Lambda function = call.knownFunction();
    if (function != null && !function.takes(call.arguments().size())) {
      findings.warning(
          call.at(),
          (call.function() instanceof Node.Reference name
                  ? Diagnostic.cut(name.variable().shownName(notation))
                  : "this procedure")
              + (function.rest() == null ? " takes " : " takes at least ")
              + Diagnostic.count(function.parameters().size(), "argument")
              + " but is given "
              + call.arguments().size());
    }
    Expr expr = new Expr.Call(lower(call.function()), lowerAll(call.arguments()), call.at());
    return order.matters(call.parts()) ? new Expr.LeftToRight(expr) : expr;
  }

  private Expr operation(Node.Operation operation) {
    Position at = operation.at();
    List<Expr> operands = lowerAll(operation.operands());
    Instruction instruction =
        operation.instruction() == Builtin.NUM_EQ && eqWillDo(operation.operands())
            ? Op.EQ
            : operation.instruction();
    boolean isOrdered = order.matters(operation.operands());
    if (instruction == Op.CONS) {
      Expr cons = new Expr.Cons(operands.get(0), operands.get(1), at);
      return isOrdered ? new Expr.LeftToRight(cons) : cons;
    } else if (isOrdered
        && instruction.isBinaryOperator()
        && (notation.topIsLeft() || !notation.has(instruction))) {
      // This machine computes the right operand first, so the left one is saved in a LET first.
      var left = new Binding("#left");
      left.value = operands.get(0);
      Expr rest =
          new Expr.Operation(
              instruction, List.of(new Expr.Variable(left, at), operands.get(1)), at);
      return new Expr.Let(false, List.of(left), rest, at);
    }
    return new Expr.Operation(instruction, operands, at);
  }

  /**
   * Whether {@code =} can compile to EQ. In Scheme's notation both operands must be known integers,
   * since {@code (= 'a 'a)} must fail. In a course's, it is enough that there is no rich data.
   */
  private boolean eqWillDo(List<Node> operands) {
    return notation.keepsSymbols()
        ? flow != null && operands.stream().allMatch(flow::isInteger)
        : !traits.contains(Trait.RICH_DATA);
  }

  private Expr let(Node.Let let) {
    if (!let.recursive()
        && !let.steps().isEmpty()
        && let.steps().stream().allMatch(Lowering::onlyCopies)) {
      let.steps().forEach(step -> copies.put(requireNonNull(step.variable), step.value));
      return lower(let.body());
    }
    List<Node> values = let.steps().stream().map(step -> step.value).toList();
    if (let.recursive() && (order.matters(values) || order.mayReturnTwice(values))) {
      return letrecByAssignment(let);
    }
    var frame = new ArrayList<Binding>();
    for (Step step : let.steps()) {
      frame.add(bind(step));
    }
    Expr expr = new Expr.Let(let.recursive(), frame, lower(let.body()), let.at());
    return order.matters(values) ? new Expr.LeftToRight(expr) : expr;
  }

  /**
   * A {@code letrec} as R7RS defines it: all the values are computed, and then all are assigned.
   */
  private Expr letrecByAssignment(Node.Let let) {
    var slots = new ArrayList<Binding>();
    for (Step step : let.steps()) {
      Variable variable = requireNonNull(step.variable);
      variable.isDefinedByAssignment = true;
      variable.isReadEarly = true;
      slots.add(slot(variable, let.at()));
    }
    var temporaries = new ArrayList<Binding>();
    var assignments = new ArrayList<Expr>();
    for (Step step : let.steps()) {
      Binding slot = slots.get(temporaries.size());
      var temporary = new Binding(slot.name);
      temporary.define(lower(step.value));
      temporaries.add(temporary);
      assignments.add(new Expr.Assignment(slot, new Expr.Variable(temporary, let.at()), let.at()));
    }
    let.steps().forEach(step -> unsure.remove(step.variable));
    Expr assigning =
        new Expr.Let(false, temporaries, new Expr.Sequence(assignments, let.at()), let.at());
    Expr steps =
        new Expr.Sequence(List.of(new Expr.LeftToRight(assigning), lower(let.body())), let.at());
    return new Expr.Let(false, slots, steps, let.at());
  }

  private static boolean onlyCopies(Step step) {
    return requireNonNull(step.variable).isTemporary
        && !step.variable.isAssigned
        && !(step.value instanceof Node.Lambda)
        && !(step.value instanceof Node.Constant constant && !isSimple(constant.value()))
        && OperandOrder.isStable(step.value);
  }

  /** Whether two copies of a constant are {@code eq?}. */
  private static boolean isSimple(Datum constant) {
    return !(constant instanceof Datum.Pair
        || constant instanceof Datum.Text
        || constant instanceof Datum.Vector);
  }

  private Binding bind(Step step) {
    Binding binding = binding(requireNonNull(step.variable));
    Expr value = lower(step.value);
    if (step.variable.isTemporary && step.variable.isUsedAsValue) {
      binding.value = value; // The library's temporary is no name for the user's function.
    } else {
      binding.define(value);
    }
    return binding;
  }

  private Expr body(Node.Body body) {
    List<Step> steps =
        body.steps().stream().filter(step -> !isMadeAtEachUse(step.variable)).toList();
    var schedule = new Schedule(steps);
    List<Variable> assigned = schedule.findAssigned(traits.contains(Trait.CAPTURES_CONTINUATIONS));
    assigned.addAll(body.alsoAssigned());
    var slots = new ArrayList<Binding>();
    for (Variable variable : assigned) {
      slots.add(slot(variable, body.at()));
    }
    var statements = new HashMap<Step, Expr>();
    for (Step step : steps) {
      if (Schedule.isStatement(step)) {
        statements.put(step, statement(step));
      } else {
        bind(step);
      }
    }
    Expr nested = nest(schedule.groups(), statements, lower(body.result()));
    return slots.isEmpty() ? nested : new Expr.Let(false, slots, nested, body.at());
  }

  /** The binding of a variable that its definitions assign, with what it holds until then. */
  private Binding slot(Variable variable, Position at) {
    Variable predefined =
        (variable.startsAsPredefined() && !variable.startsAsOtherLibrarys())
            ? variable.predefined
            : null;
    Binding binding = binding(variable);
    binding.value =
        predefined == null
            ? new Expr.Constant(new Datum.NoValue(true, at), at)
            : reference(predefined, at);
    if (predefined == null && variable.isReadEarly) {
      unsure.add(variable);
    }
    return binding;
  }

  private Expr statement(Step step) {
    Variable variable = step.variable;
    if (variable == null) {
      return lower(step.value);
    } else if (step.value.isInert()) {
      unsure.remove(variable); // A function's body runs only after the function has been assigned.
    }
    Expr assignment = definition(variable, step.value, step.form.at());
    unsure.remove(variable);
    return assignment;
  }

  private Expr definition(Variable variable, Node value, Position at) {
    var named = new Binding(binding(variable).name);
    named.define(lower(value));
    return new Expr.Assignment(binding(variable), requireNonNull(named.value), at);
  }

  /** Neighbouring functions share a LETREC, and a value that does not need itself gets a LET. */
  private Expr nest(List<List<Step>> groups, Map<Step, Expr> statements, Expr result) {
    Expr expr = result;
    int levels = 0;
    for (int end = groups.size(); end > 0; nesting.require(++levels, result.at())) {
      var run = new ArrayDeque<>(groups.get(--end));
      boolean areStatements = Schedule.isStatement(run.element());
      boolean areFunctions = areFunctions(run);
      while (end > 0
          && (areStatements
              ? Schedule.isStatement(groups.get(end - 1).get(0))
              : areFunctions && areFunctions(groups.get(end - 1)))) {
        List<Step> before = groups.get(--end);
        for (int i = before.size() - 1; i >= 0; i--) {
          run.push(before.get(i));
        }
      }
      Step first = run.element();
      if (areStatements) {
        var sequence = new ArrayList<Expr>();
        run.forEach(step -> sequence.add(statements.get(step)));
        sequence.add(expr);
        expr = new Expr.Sequence(sequence, first.form.at());
      } else {
        Variable variable = requireNonNull(first.variable);
        boolean isRecursive =
            run.size() > 1 || first.uses.contains(variable) || variable.file instanceof Prelude;
        List<Binding> frame =
            run.stream().map(step -> binding(requireNonNull(step.variable))).toList();
        expr =
            new Expr.Let(
                isRecursive,
                frame,
                expr,
                variable.file instanceof Prelude ? program.at() : first.value.at());
      }
    }
    return expr;
  }

  private static boolean areFunctions(Iterable<Step> group) {
    for (Step step : group) {
      if (Schedule.isStatement(step) || !(step.value instanceof Node.Lambda)) {
        return false;
      }
    }
    return true;
  }
}

package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.isa.Instruction;
import secd.isa.Op;

/**
 * Finds which functions, promises and pairs each expression of a Scheme program may give. This is
 * the flow analysis known as 0-CFA: a value is known by the expression that makes it.
 */
final class Flow {
  private final IdentityHashMap<Object, Node> nodes = new IdentityHashMap<>();
  private final Deque<Runnable> waiting = new ArrayDeque<>();

  /** What an expression or a variable may give, and who is to be told of each such value. */
  private final class Node {
    final List<Expr> values = new ArrayList<>();
    final Set<Expr> known = Collections.newSetFromMap(new IdentityHashMap<>());
    final List<Consumer<Expr>> listeners = new ArrayList<>();

    void add(Expr value) {
      if (known.add(value)) {
        values.add(value);
        listeners.forEach(listener -> waiting.add(() -> listener.accept(value)));
      }
    }

    void onEach(Consumer<Expr> listener) {
      listeners.add(listener);
      values.forEach(value -> waiting.add(() -> listener.accept(value)));
    }
  }

  Flow(Expr program) {
    program.withAllParts().forEach(this::constrain);
    while (!waiting.isEmpty()) {
      waiting.remove().run();
    }
  }

  /** The LAMBDAs, DELAYs and CONSes whose value an expression or a binding may have. */
  List<Expr> valuesOf(Object exprOrBinding) {
    return node(exprOrBinding).values;
  }

  /** The functions and promises that a value may be, or hold at any depth. */
  List<Expr> codeWithin(Expr value) {
    return closure(
            valuesOf(value),
            held -> held instanceof Expr.Cons ? held.parts() : variablesOf(held),
            true)
        .stream()
        .filter(held -> !(held instanceof Expr.Cons))
        .toList();
  }

  private static List<Expr> variablesOf(Expr code) {
    return code.withAllParts().stream().filter(part -> part instanceof Expr.Variable).toList();
  }

  /** All that may be evaluated while {@code value} is computed. */
  List<Expr> workOf(Expr value) {
    return closure(List.of(value), this::evaluatedBy, false);
  }

  private List<Expr> evaluatedBy(Expr expr) {
    if (expr instanceof Expr.Lambda || expr instanceof Expr.Delay) {
      return List.of();
    }
    var next = new ArrayList<>(expr.parts());
    Expr entered =
        expr instanceof Expr.Call call
            ? call.function()
            : expr instanceof Expr.Operation op
                    && (op.instruction() == Op.AP || op.instruction() == Op.AP0)
                ? op.operands().get(op.operands().size() - 1)
                : null;
    for (Expr code : entered == null ? List.<Expr>of() : valuesOf(entered)) {
      next.addAll(code instanceof Expr.Cons ? List.of() : code.parts());
    }
    return next;
  }

  /**
   * What {@code next} leads to from {@code start}: its expressions, or else their {@code values}.
   */
  private List<Expr> closure(List<Expr> start, Function<Expr, List<Expr>> next, boolean values) {
    Set<Expr> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    seen.addAll(start);
    var all = new ArrayList<>(start);
    for (int i = 0; i < all.size(); i++) {
      for (Expr part : next.apply(all.get(i))) {
        (values ? valuesOf(part) : List.of(part)).stream().filter(seen::add).forEach(all::add);
      }
    }
    return all;
  }

  private Node node(Object exprOrBinding) {
    return nodes.computeIfAbsent(exprOrBinding, key -> new Node());
  }

  private void flow(Object from, Object to) {
    node(from).onEach(node(to)::add);
  }

  private void constrain(Expr expr) {
    if (expr instanceof Expr.Lambda || expr instanceof Expr.Delay || expr instanceof Expr.Cons) {
      node(expr).add(expr);
    } else if (expr instanceof Expr.Variable variable) {
      flow(variable.binding(), expr);
    } else if (expr instanceof Expr.If test) {
      flow(test.yes(), expr);
      flow(test.no(), expr);
    } else if (expr instanceof Expr.Let let) {
      let.bindings().forEach(binding -> flow(requireNonNull(binding.value), binding));
      flow(let.body(), expr);
    } else if (expr instanceof Expr.Call call) {
      node(call.function())
          .onEach(callee -> call(callee, Expr.list(call.arguments(), call.at()), expr));
    } else if (expr instanceof Expr.Operation operation) {
      List<Expr> operands = operation.operands();
      if (!operands.isEmpty()) {
        node(operands.get(operands.size() - 1)).onEach(top -> operate(operation, top));
      }
    }
  }

  /** {@code top} is a value that the last operand may have. */
  private void operate(Expr.Operation operation, Expr top) {
    Instruction instruction = operation.instruction();
    if (top instanceof Expr.Cons pair && (instruction == Op.CAR || instruction == Op.CDR)) {
      flow(instruction == Op.CAR ? pair.car() : pair.cdr(), operation);
    } else if (top instanceof Expr.Delay promise && instruction == Op.AP0) {
      flow(promise.body(), operation);
    } else if (instruction == Op.AP) {
      call(top, operation.operands().get(0), operation);
    } else if (instruction == Op.TRACE) {
      node(operation).add(top);
    }
  }

  /** Takes the list {@code arguments} apart as the callee's parameters do. */
  private void call(Expr callee, Expr arguments, Expr result) {
    if (!(callee instanceof Expr.Lambda function)) {
      return;
    }
    for (Expr list = arguments; list instanceof Expr.Cons pair; list = pair.cdr()) {
      node(pair).add(pair);
    }
    Expr rest = arguments;
    for (Binding parameter : function.parameters()) {
      flow(part(Op.CAR, rest), parameter);
      rest = part(Op.CDR, rest);
    }
    if (function.rest() != null) {
      flow(rest, function.rest());
    }
    flow(function.body(), result);
  }

  private Expr part(Op half, Expr list) {
    Expr part = new Expr.Operation(half, List.of(list), list.at());
    constrain(part);
    return part;
  }
}

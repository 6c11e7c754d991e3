package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.syntax.Datum;

/**
 * Finds the checks that cannot fail in a program without any {@link Trait}, so that it compiles to
 * the book's instructions alone. It works out which functions each expression may give, and whether
 * it may give anything but an integer. This is the analysis known as 0-CFA. It changes no answer:
 * where it is unsure, the check stays.
 */
final class ValueFlow {
  /** The analysis can take cubic time, so it gives up after this many steps. */
  private static final int ALLOWANCE = 500_000;

  /** Stands for every value that is neither an integer nor a function. */
  private static final Object OTHER = new Object();

  /**
   * The values that an expression, a variable, any car or any cdr may have. Listeners hear of each.
   */
  private final class Holder {
    final Set<Object> values = Collections.newSetFromMap(new IdentityHashMap<>());
    final List<Consumer<Object>> listeners = new ArrayList<>();

    void add(Object value) {
      if (values.add(value)) {
        listeners.forEach(listener -> waiting.add(() -> listener.accept(value)));
      }
    }

    void forEachValue(Consumer<Object> listener) {
      listeners.add(listener);
      values.forEach(value -> waiting.add(() -> listener.accept(value)));
    }

    void takeFrom(Holder source) {
      source.forEachValue(this::add);
    }
  }

  private final Deque<Runnable> waiting = new ArrayDeque<>();
  private final IdentityHashMap<Object, Holder> holders = new IdentityHashMap<>();
  private final Holder cars = new Holder();
  private final Holder cdrs = new Holder();
  private final Holder promised = new Holder();
  private final Holder compared = new Holder();
  private final Set<Node> miscalled = Collections.newSetFromMap(new IdentityHashMap<>());

  ValueFlow(Node program, boolean isApplied) {
    cdrs.add(OTHER);
    for (var nodes = new ArrayDeque<>(List.of(program)); !nodes.isEmpty(); ) {
      Node node = nodes.pop();
      connect(node, of(node));
      node.parts().forEach(nodes::push);
    }
    if (isApplied) {
      cars.add(OTHER);
      of(program).forEachValue(value -> applyToList(value, new Holder()));
    }
    for (int step = 0; step < ALLOWANCE && !waiting.isEmpty(); step++) {
      waiting.remove().run();
    }
  }

  boolean isInteger(Node node) {
    return waiting.isEmpty() && of(node).values.isEmpty();
  }

  boolean isAlwaysCalledRightly(Node.Lambda function) {
    return waiting.isEmpty() && !miscalled.contains(function);
  }

  boolean isNeverCompared(Node function) {
    return waiting.isEmpty() && !compared.values.contains(function);
  }

  private Holder of(Object nodeOrVariable) {
    return holders.computeIfAbsent(nodeOrVariable, key -> new Holder());
  }

  private void connect(Node node, Holder result) {
    if (node instanceof Node.Reference reference) {
      result.takeFrom(variable(reference.variable()));
    } else if (node instanceof Node.Constant constant) {
      constant(constant.value(), result);
    } else if (node instanceof Node.Lambda) {
      result.add(node);
    } else if (node instanceof Node.If test) {
      result.takeFrom(of(test.yes()));
      result.takeFrom(of(test.no()));
    } else if (node instanceof Node.Let let) {
      result.takeFrom(of(let.body()));
    } else if (node instanceof Node.Body body) {
      result.takeFrom(of(body.result()));
    } else if (node instanceof Node.Call call) {
      of(call.function()).forEachValue(value -> call(value, call.arguments(), result));
    } else if (node instanceof Node.Operation operation) {
      operation(operation, result);
    } else if (node instanceof Node.Delay delay) {
      promised.takeFrom(of(delay.body()));
      result.add(OTHER);
    }
  }

  private Holder variable(Variable variable) {
    boolean isNew = !holders.containsKey(variable);
    Holder holder = of(variable);
    if (isNew) {
      variable.definitions.forEach(step -> holder.takeFrom(of(step.value)));
      if (variable.predefined != null && variable.startsAsPredefined()) {
        holder.takeFrom(variable(variable.predefined));
      }
      if (variable.isUnbound() || variable.asConstant() != null) {
        holder.add(OTHER);
      }
    }
    return holder;
  }

  private void constant(Datum datum, Holder result) {
    if (!(datum instanceof Datum.Int)) {
      result.add(OTHER);
    }
    if (!datum.items().stream().allMatch(item -> item instanceof Datum.Int)) {
      cars.add(OTHER);
    }
  }

  private void call(Object value, List<Node> arguments, Holder result) {
    if (value instanceof Node.Lambda function) {
      if (!function.takes(arguments.size())) {
        miscalled.add(function);
      }
      for (int i = 0; i < arguments.size(); i++) {
        List<Variable> parameters = function.parameters();
        (i < parameters.size() ? variable(parameters.get(i)) : cars).takeFrom(of(arguments.get(i)));
      }
      enter(function, result);
    }
  }

  private void applyToList(Object value, Holder result) {
    if (value instanceof Node.Lambda function) {
      function.parameters().forEach(parameter -> variable(parameter).takeFrom(cars));
      enter(function, result);
    }
  }

  private void enter(Node.Lambda function, Holder result) {
    if (function.rest() != null) {
      variable(function.rest()).add(OTHER);
    }
    result.takeFrom(of(function.body()));
  }

  private void operation(Node.Operation operation, Holder result) {
    List<Node> operands = operation.operands();
    if (!(operation.instruction() instanceof Op op)) {
      if (!(operation.instruction() instanceof Primitive)) {
        result.add(OTHER);
      }
      return;
    }
    switch (op) {
      case CAR -> result.takeFrom(cars);
      case CDR -> result.takeFrom(cdrs);
      case TRACE -> result.takeFrom(of(operands.get(1)));
      case ERROR -> {}
      case EQ -> {
        operands.forEach(operand -> compared.takeFrom(of(operand)));
        result.add(OTHER);
      }
      case CONS -> {
        cars.takeFrom(of(operands.get(0)));
        cdrs.takeFrom(of(operands.get(1)));
        result.add(OTHER);
      }
      case AP0 -> {
        result.takeFrom(promised);
        result.takeFrom(of(operands.get(0)));
      }
      case AP ->
          of(operands.get(1))
              .forEachValue(
                  value -> {
                    if (value instanceof Node function) {
                      miscalled.add(function);
                    }
                    applyToList(value, result);
                  });
      default -> result.add(OTHER);
    }
  }
}

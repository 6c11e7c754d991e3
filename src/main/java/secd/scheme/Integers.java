package secd.scheme;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.syntax.Datum;

/**
 * Finds the expressions that can only give an integer, in a program without {@link
 * Trait#RICH_DATA}. There {@code =} needs no check of its operands, and is the book's EQ.
 */
final class Integers {
  /** For each node or variable, those that may get its value. */
  private final IdentityHashMap<Object, List<Object>> receivers = new IdentityHashMap<>();

  /** The nodes and variables that may have some other value. */
  private final Set<Object> doubtful = Collections.newSetFromMap(new IdentityHashMap<>());

  /** The functions whose calls are all known. Each is noted before it is met. */
  private final Set<Node> onlyCalled = Collections.newSetFromMap(new IdentityHashMap<>());

  Integers(Node program) {
    for (var waiting = new ArrayDeque<>(List.of(program)); !waiting.isEmpty(); ) {
      Node node = waiting.pop();
      connect(node);
      node.functionsOnlyCalled().forEach(onlyCalled::add);
      node.parts().forEach(waiting::push);
    }
    for (var waiting = new ArrayDeque<>(doubtful); !waiting.isEmpty(); ) {
      for (Object receiver : receivers.getOrDefault(waiting.pop(), List.of())) {
        if (doubtful.add(receiver)) {
          waiting.push(receiver);
        }
      }
    }
  }

  boolean isInteger(Node node) {
    return !doubtful.contains(node);
  }

  private void connect(Node node) {
    if (node instanceof Node.Reference reference) {
      Variable variable = reference.variable();
      boolean isParameter =
          variable.file == null && variable.definitions.isEmpty() && !variable.mayChange();
      flow(
          isParameter ? variable : variable.asConstant() == null ? variable.onlyValue() : null,
          node);
    } else if (node instanceof Node.Lambda lambda) {
      doubtful.add(node);
      if (!onlyCalled.contains(lambda)) {
        doubtful.addAll(lambda.parameters());
      }
      if (lambda.rest() != null) {
        doubtful.add(lambda.rest());
      }
    } else if (node instanceof Node.If test) {
      flow(test.yes(), node);
      flow(test.no(), node);
    } else if (node instanceof Node.Let let) {
      flow(let.body(), node);
    } else if (node instanceof Node.Body body) {
      flow(body.result(), node);
    } else if (node instanceof Node.Call call) {
      Node.Lambda function = call.knownFunction();
      flow(function == null ? null : function.body(), node);
      for (int i = 0;
          function != null && i < Math.min(function.parameters().size(), call.arguments().size());
          i++) {
        flow(call.arguments().get(i), function.parameters().get(i));
      }
    } else if (!givesInteger(node)) {
      doubtful.add(node);
    }
  }

  /** ERROR gives nothing at all. */
  private static boolean givesInteger(Node node) {
    return (node instanceof Node.Constant constant && constant.value() instanceof Datum.Int)
        || (node instanceof Node.Operation operation
            && (operation.instruction() instanceof Primitive
                || operation.instruction() == Op.ERROR));
  }

  /** A null {@code source} is one that cannot be told. */
  private void flow(@Nullable Object source, Object receiver) {
    if (source == null) {
      doubtful.add(receiver);
    } else {
      receivers.computeIfAbsent(source, key -> new ArrayList<>()).add(receiver);
    }
  }
}

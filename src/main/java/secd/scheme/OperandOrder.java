package secd.scheme;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import secd.isa.Op;

/**
 * Says where operands must be computed from left to right. The machine builds a list from its end,
 * and keeps that order wherever the program could not tell.
 */
final class OperandOrder {
  private final boolean hasEffects;
  private final boolean capturesContinuations;
  private final IdentityHashMap<Node, Boolean> acts = new IdentityHashMap<>();

  OperandOrder(Set<Trait> traits) {
    capturesContinuations = traits.contains(Trait.CAPTURES_CONTINUATIONS);
    hasEffects =
        capturesContinuations
            || traits.contains(Trait.CHANGES_STATE)
            || traits.contains(Trait.WRITES);
  }

  /**
   * True if one operand may have an effect, and another is not stable. With {@code call/cc} the
   * effect alone is enough: if that operand returned twice, two calls would share a half-built
   * list.
   */
  boolean matters(List<Node> operands) {
    int unstable = 0;
    boolean someActs = false;
    for (int i = 0; hasEffects && operands.size() > 1 && i < operands.size(); i++) {
      unstable += isStable(operands.get(i)) ? 0 : 1;
      someActs |= mayAct(operands.get(i));
    }
    return someActs && (unstable > 1 || capturesContinuations);
  }

  /** Whether a continuation may make one of these give a value a second time. */
  boolean mayReturnTwice(List<Node> nodes) {
    return capturesContinuations && nodes.stream().anyMatch(this::mayAct);
  }

  /** Whether it has the same value whenever it is computed, and cannot fail. */
  static boolean isStable(Node node) {
    return node.isInert()
        || node instanceof Node.Delay
        || (node instanceof Node.Reference name
            && !name.variable().mayChange()
            && !name.variable().isUnbound());
  }

  /** Whether computing it may have an effect, as any call may. */
  private boolean mayAct(Node node) {
    if (node instanceof Node.Lambda || node instanceof Node.Delay) {
      return false;
    } else if (node instanceof Node.Call
        || node instanceof Node.Assignment
        || node instanceof Node.FormUse) {
      return true;
    }
    Boolean known = acts.get(node);
    if (known == null) {
      known =
          node instanceof Node.Operation operation
              && (operation.instruction() == Op.AP
                  || operation.instruction() == Op.AP0
                  || !operation.instruction().effects().isEmpty());
      for (Node part : node.parts()) {
        known = known || mayAct(part);
      }
      acts.put(node, known);
    }
    return known;
  }
}

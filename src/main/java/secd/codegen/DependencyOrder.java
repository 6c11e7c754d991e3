package secd.codegen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sorts definitions so that each comes after those that it needs. Definitions that need each other
 * form one group. This is Tarjan's algorithm for strongly connected components.
 */
public final class DependencyOrder<T> {
  private final Needs<T> needs;
  private final Map<T, Integer> visited = new HashMap<>();
  private final Deque<T> ungrouped = new ArrayDeque<>();
  private final List<List<T>> groups = new ArrayList<>();

  /** Tells what a definition needs. It is asked once for each, {@code depth} needs from a root. */
  public interface Needs<T> {
    Collection<T> of(T definition, int depth);
  }

  private DependencyOrder(Needs<T> needs) {
    this.needs = needs;
  }

  /** The groups of the {@code roots} and of all that they need, needed ones first. */
  public static <T> List<List<T>> groups(Collection<T> roots, Needs<T> needs) {
    var order = new DependencyOrder<>(needs);
    roots.forEach(root -> order.visit(root, 0));
    return order.groups;
  }

  /** Gives the number of the earliest ungrouped definition that {@code definition} leads to. */
  private int visit(T definition, int depth) {
    Integer known = visited.putIfAbsent(definition, visited.size());
    if (known != null) {
      return known;
    }
    int own = visited.size() - 1;
    ungrouped.push(definition);
    int earliest = own;
    for (T needed : needs.of(definition, depth)) {
      earliest = Math.min(earliest, visit(needed, depth + 1));
    }
    if (earliest == own) {
      var group = new ArrayList<T>();
      do {
        group.add(ungrouped.element());
        visited.put(ungrouped.element(), Integer.MAX_VALUE);
      } while (!ungrouped.pop().equals(definition));
      groups.add(group);
    }
    return earliest;
  }
}

package secd.syntax;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes {@code (A B . C)}. A cycle is labelled, as in {@code #0=(A . #0#)}; mere sharing is not.
 */
public final class Printer {
  /** On the stack, only a closing parenthesis. Lower numbers stand for elements of a vector. */
  private static final int CLOSE = -1;

  private final Graph graph;
  private final Appendable out;
  private final BitSet onCycle = new BitSet();
  private final Map<Integer, Integer> labels = new HashMap<>();
  private int[] stack = new int[16];
  private int depth;
  private long room;

  private Printer(Graph graph, Appendable out, long room) {
    this.graph = graph;
    this.out = out;
    this.room = room;
  }

  /** Writes all of {@code root}. */
  public static void print(Graph graph, int root, Appendable out) {
    new Printer(graph, out, Long.MAX_VALUE).print(root);
  }

  /**
   * The text of {@code root}, cut to {@code width} characters at a cost that depends on that alone.
   */
  public static String text(Graph graph, int root, int width) {
    var text = new StringBuilder();
    new Printer(graph, text, width).print(root);
    if (text.length() > width) {
      text.setLength(Character.isLowSurrogate(text.charAt(width - 1)) ? width - 2 : width - 1);
      text.append('…');
    }
    return text.toString();
  }

  /** Whether writing {@code root} without labels would never end. */
  public static boolean hasCycle(Graph graph, int root) {
    var printer = new Printer(graph, new StringBuilder(), Long.MAX_VALUE);
    printer.findCycles(root);
    return !printer.onCycle.isEmpty();
  }

  private void print(int root) {
    findCycles(root);
    depth = 0;
    element(root);
    while (depth > 0 && room >= 0) {
      int rest = stack[--depth];
      if (rest < CLOSE) {
        write(" ");
        element(asElement(rest));
      } else if (rest == CLOSE || graph.isNil(rest)) {
        write(")");
      } else if (onCycle.get(rest) || graph.elements(rest) != null || graph.leaf(rest) != null) {
        write(" . ");
        push(CLOSE);
        element(rest);
      } else {
        write(" ");
        push(graph.cdr(rest));
        element(graph.car(rest));
      }
    }
  }

  /** Writes down to the first leaf, and leaves the rest of each list that it opens on the stack. */
  private void element(int first) {
    int node = first;
    while (room >= 0) {
      int[] elements = graph.elements(node);
      String leaf = elements == null ? graph.leaf(node) : elements.length == 0 ? "#()" : null;
      if (leaf != null) {
        write(leaf);
        return;
      }
      if (onCycle.get(node)) {
        Integer label = labels.putIfAbsent(node, labels.size());
        if (label != null) {
          write("#" + label + "#");
          return;
        }
        write("#" + (labels.size() - 1) + "=");
      }
      write(elements == null ? "(" : "#(");
      push(elements == null ? graph.cdr(node) : CLOSE);
      for (int i = shown(elements) - 1; elements != null && i > 0; i--) {
        push(asElement(elements[i]));
      }
      node = elements == null ? graph.car(node) : elements[0];
    }
  }

  /** Turns a node into its entry on the stack, and back. */
  private static int asElement(int node) {
    return CLOSE - 1 - node;
  }

  /** How many elements of a vector there may be room for. */
  private int shown(int @Nullable [] elements) {
    return elements == null ? 0 : (int) Math.min(elements.length, room);
  }

  /** Finds the pairs that lead back to themselves, searching in the order of printing. */
  private void findCycles(int root) {
    var seen = new BitSet();
    var onPath = new BitSet();
    long pairs = 0;
    push(root);
    while (depth > 0 && pairs <= room) {
      int node = stack[--depth];
      if (node < 0) {
        onPath.clear(~node);
      } else if (onPath.get(node)) {
        onCycle.set(node);
      } else if (!seen.get(node) && (graph.elements(node) != null || graph.leaf(node) == null)) {
        int[] elements = graph.elements(node);
        pairs++;
        onPath.set(node);
        seen.set(node);
        push(~node);
        for (int i = shown(elements) - 1; elements != null && i >= 0; i--) {
          push(elements[i]);
        }
        if (elements == null) {
          push(graph.cdr(node));
          push(graph.car(node));
        }
      }
    }
  }

  private void push(int node) {
    if (depth == stack.length) {
      stack = Arrays.copyOf(stack, 2 * depth);
    }
    stack[depth++] = node;
  }

  private void write(String text) {
    room -= text.length();
    try {
      out.append(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

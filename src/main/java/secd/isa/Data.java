package secd.isa;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.syntax.Datum;

/** Builds what the reader has read in cells. */
public final class Data {
  private Data() {}

  /** Builds {@code datum}. The memory may collect before the first cell is made, but not after. */
  public static int load(Memory memory, Datum datum) {
    if (!(datum instanceof Datum.Pair || datum instanceof Datum.Vector)) {
      memory.heap().reserve(1);
      return memory.heap().withoutCollecting(() -> atom(memory, datum));
    }
    List<Datum> parts = partsOf(datum);
    memory.heap().reserve(parts.size());
    return memory.heap().withoutCollecting(() -> build(memory, parts));
  }

  /** Builds the list of {@code items}, in a memory that has no roots yet. */
  public static int loadList(Memory memory, List<Datum> items) {
    int list = Cells.NIL;
    for (int i = items.size() - 1; i >= 0; i--) {
      list = memory.cons(load(memory, items.get(i)), list);
    }
    return list;
  }

  /** Every pair and atom, each pair before its car's parts and those before its cdr's. */
  private static List<Datum> partsOf(Datum datum) {
    var parts = new ArrayList<Datum>();
    var waiting = new ArrayDeque<>(List.of(datum));
    while (!waiting.isEmpty()) {
      Datum part = waiting.pop();
      parts.add(part);
      if (part instanceof Datum.Pair pair) {
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      } else if (part instanceof Datum.Vector vector) {
        for (int i = vector.elements().size() - 1; i >= 0; i--) {
          waiting.push(vector.elements().get(i));
        }
      }
    }
    return parts;
  }

  private static int build(Memory memory, List<Datum> parts) {
    var built = new ArrayDeque<Integer>();
    for (int i = parts.size() - 1; i >= 0; i--) {
      Datum part = parts.get(i);
      if (part instanceof Datum.Pair) {
        int car = built.pop();
        built.push(memory.cons(car, built.pop()));
      } else if (part instanceof Datum.Vector vector) {
        int[] elements = new int[vector.elements().size()];
        Arrays.setAll(elements, index -> built.pop());
        built.push(memory.scheme().newObject(Kind.VECTOR, elements));
      } else {
        built.push(atom(memory, part));
      }
    }
    return built.pop();
  }

  private static int atom(Memory memory, Datum atom) {
    if (atom instanceof Datum.Symbol symbol) {
      return memory.symbol(symbol.name());
    } else if (atom instanceof Datum.Int number) {
      return memory.number(number.value());
    } else if (atom instanceof Datum.Real real) {
      return memory.anyNumber(real.value());
    } else if (atom instanceof Datum.Char character) {
      return memory.scheme().newCharacter(character.codePoint());
    } else if (atom instanceof Datum.Text string) {
      return memory.scheme().newString(string.text());
    }
    return ((Datum.NoValue) atom).isUnassigned()
        ? memory.scheme().newUnassigned()
        : memory.scheme().unspecified();
  }
}

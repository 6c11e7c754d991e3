package secd.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.vm.Vm;

/** Boxes and pointers: a box for each pair near a root, as the textbooks draw them. */
public final class Diagram {
  /** What a slot that leads to no cell has for an address. */
  public static final int NOWHERE = -1;

  private final Vm vm;
  private final boolean opensCode;
  private final IntPredicate wasRecipe;
  private final Map<Integer, Box> boxes = new LinkedHashMap<>();
  private final List<Pointer> pointers = new ArrayList<>();

  /**
   * A heading over its slots: a car and a cdr, the elements of a vector, or one atom.
   *
   * @param kind null for a box that stands for all that is left out
   */
  public record Box(int address, CellView.@Nullable Kind kind, String heading, List<Slot> slots) {}

  /**
   * A part of a box. It holds an atom or folded code, or else is the tail of a pointer.
   *
   * @param to the box that it points to
   * @param code the code that is folded into it
   */
  public record Slot(String text, int to, int code) {}

  /** How a pointer relates to those that were followed before it. */
  public enum Role {
    /** It is the first to reach its box. */
    TREE,
    /** It leads back towards the root. */
    CYCLE,
    SHARED
  }

  /**
   * A pointer from a slot of a box.
   *
   * @param slot the slot's index
   * @param isCdr whether it leaves to the right, as a cdr does. All others leave downwards.
   */
  public record Pointer(int from, int slot, int to, boolean isCdr, Role role) {}

  /**
   * Draws at most {@code mostBoxes} from {@code root}. Code is opened only if the root is code. An
   * atom is written in the slot that points to it, but keeps its box if it {@code wasRecipe}.
   */
  public Diagram(Vm vm, int root, int mostBoxes, IntPredicate wasRecipe) {
    this.wasRecipe = wasRecipe;
    this.vm = vm;
    this.opensCode = CellView.at(vm, root).kind() == CellView.Kind.CODE;
    for (var waiting = new ArrayDeque<>(List.of(root)); !waiting.isEmpty(); ) {
      int address = waiting.remove();
      if (!boxes.containsKey(address)) {
        Box box =
            boxes.size() < mostBoxes
                ? box(address)
                : new Box(address, null, Integer.toString(address), List.of(text("…")));
        boxes.put(address, box);
        box.slots().stream()
            .filter(slot -> slot.to() != NOWHERE)
            .forEach(slot -> waiting.add(slot.to()));
      }
    }
    follow(root, new HashSet<>(), new HashSet<>(List.of(root)));
  }

  public Collection<Box> boxes() {
    return boxes.values();
  }

  public List<Pointer> pointers() {
    return pointers;
  }

  public Box target(Pointer pointer) {
    return requireNonNull(boxes.get(pointer.to()));
  }

  private Box box(int address) {
    CellView cell = CellView.at(vm, address);
    String name =
        switch (cell.kind()) {
          case CLOSURE -> "λ " + cell.text();
          case CODE, VECTOR -> cell.text();
          case PAIR -> "";
          case CALL -> cell.kind().sign + (dumpCanBeValue() ? " dump" : "");
          case DUMMY -> "dummy";
          case RECIPE -> cell.text().isEmpty() ? cell.kind().label : cell.text();
          default -> cell.isAtom() && wasRecipe.test(address) ? "forced" : cell.kind().label;
        };
    return new Box(address, cell.kind(), (address + " " + name).strip(), slots(address, cell));
  }

  /** There a continuation is a pointer to the dump, which the reader should be able to spot. */
  private boolean dumpCanBeValue() {
    return vm.language().notation().hasSchemeSource() || vm.language().notation().hasRules();
  }

  private List<Slot> slots(int address, CellView cell) {
    if (cell.kind() == CellView.Kind.VECTOR) {
      var slots = new ArrayList<>(cell.elements().stream().map(this::slot).toList());
      if (slots.isEmpty() || slots.size() < vm.memory().parts(address).length) {
        slots.add(text(slots.isEmpty() ? "#()" : "…"));
      }
      return slots;
    }
    return cell.car() < 0
        ? List.of(text(cell.text()))
        : List.of(
            cell.kind() == CellView.Kind.DUMMY ? text("Ω") : slot(cell.car()), slot(cell.cdr()));
  }

  private Slot slot(int address) {
    CellView cell = CellView.at(vm, address);
    if (cell.isAtom() && !wasRecipe.test(address)) {
      return text(cell.text());
    }
    return cell.kind() == CellView.Kind.CODE && !opensCode
        ? new Slot(cell.kind().sign + address, NOWHERE, address)
        : new Slot("", address, NOWHERE);
  }

  private static Slot text(String text) {
    return new Slot(text, NOWHERE, NOWHERE);
  }

  /** Cdrs are followed first, so that a list stays in one row. */
  private void follow(int from, Set<Integer> path, Set<Integer> seen) {
    path.add(from);
    Box box = requireNonNull(boxes.get(from));
    for (int slot = box.slots().size() - 1; slot >= 0; slot--) {
      int to = box.slots().get(slot).to();
      if (to != NOWHERE) {
        Role role = seen.add(to) ? Role.TREE : path.contains(to) ? Role.CYCLE : Role.SHARED;
        boolean isCdr = slot == 1 && box.kind() != CellView.Kind.VECTOR;
        pointers.add(new Pointer(from, slot, to, isCdr, role));
        if (role == Role.TREE) {
          follow(to, path, seen);
        }
      }
    }
    path.remove(from);
  }
}

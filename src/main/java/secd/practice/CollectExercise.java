package secd.practice;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.replay.Replay;
import secd.view.LegibleGraph;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The student is the collector. The heap is a machine's, without its code: the live cells, and the
 * newest garbage. They are numbered afresh from 1, in the order of their addresses. The answer has
 * the one field {@link #FIELD}, with the numbers of the cells that survive.
 */
public final class CollectExercise implements Exercise {
  public static final String FIELD = "survivors";
  public static final int MOST_CELLS = 60;
  private static final String BETWEEN_NUMBERS = "[\\s,;(){}\\[\\]→&]|->|and|\\.(?![0-9.])";
  private static final int USUAL_CELLS = 24;
  private static final int WIDTH = 12;
  private static final int FEWEST_OF_EACH_FATE = 3;
  private static final List<Register> ROOTS =
      List.of(Register.S, Register.E, Register.D, Register.R);

  private final Vm vm;
  private final Memory memory;
  private final List<Integer> addresses;

  /** For each live cell, a shortest path to it, as the root and the cells on the way. */
  private final Map<Integer, Path> paths = new HashMap<>();

  /** The shown cells that are live only as constants of code that may still run. */
  private final List<Integer> constants;

  private final int reachedFromRegisters;

  private record Path(String root, List<Integer> cells) {}

  /**
   * An atom has one field. A pair has two, each the number of a cell after "→", NIL, T, F or
   * "code". A vector or a record has "#" and then such a field for each element.
   */
  public record Cell(int number, List<String> fields) {}

  /** A heap with too many live cells is a {@link Fault}. */
  public CollectExercise(Replay replay) {
    vm = replay.vm();
    memory = vm.memory();
    ROOTS.forEach(root -> markFrom(root.name(), vm.get(root)));
    reachedFromRegisters = paths.size();
    var chosen = new TreeSet<>(paths.keySet());
    int room = Math.min(MOST_CELLS, Math.max(USUAL_CELLS, 2 * chosen.size()));
    IntStream.range(0, memory.size())
        .filter(cell -> memory.isPair(cell) && isData(cell) && replay.lastWrite(cell).isPresent())
        .boxed()
        .sorted(Comparator.comparing(cell -> -replay.lastWrite(cell).orElseThrow()))
        .limit(10L * MOST_CELLS)
        .forEach(cell -> addIfItFits(cell, chosen, room));
    addresses = List.copyOf(chosen);
    constants = constantsOfLiveCode();
    constants.forEach(cell -> markFrom("code", cell));
  }

  /** The unmarked cells of the exercise that a live cell outside it points to. */
  private List<Integer> constantsOfLiveCode() {
    var found = new TreeSet<Integer>();
    var seen = new HashSet<Integer>();
    var waiting = new ArrayDeque<>(Register.SHOWN.stream().map(vm::get).toList());
    while (!waiting.isEmpty()) {
      int cell = waiting.pop();
      if (!seen.add(cell)) {
        continue;
      }
      for (int next : memory.parts(cell)) {
        waiting.push(next);
        if (!addresses.contains(cell) && addresses.contains(next) && !paths.containsKey(next)) {
          found.add(next);
        }
      }
    }
    return List.copyOf(found);
  }

  /** Code, NIL, T and F are not shown as cells. A field that points to one shows its name. */
  private boolean isData(int cell) {
    return cell > Memory.F
        && (memory.isAtom(cell) ? !memory.isNil(cell) : vm.debugInfo().of(memory, cell) == null);
  }

  private List<Integer> targets(int cell) {
    return IntStream.of(memory.parts(cell)).filter(this::isData).boxed().toList();
  }

  private void markFrom(String root, int start) {
    var waiting = new ArrayDeque<List<Integer>>();
    if (isData(start)) {
      waiting.add(List.of(start));
    }
    while (!waiting.isEmpty()) {
      List<Integer> path = waiting.remove();
      int cell = path.get(path.size() - 1);
      if (paths.putIfAbsent(cell, new Path(root, path)) == null) {
        targets(cell)
            .forEach(next -> waiting.add(Stream.concat(path.stream(), Stream.of(next)).toList()));
      }
      if (paths.size() > MOST_CELLS) {
        throw Fault.atRunTime(
            "more than "
                + MOST_CELLS
                + " cells are live at this step, which is too many to pick by hand",
            "start from another step, or make the program's data smaller");
      }
    }
  }

  /** A cell comes with all that it reaches, so that no pointer leaves the exercise. */
  private void addIfItFits(int cell, Set<Integer> chosen, int room) {
    var more = new HashSet<Integer>();
    for (var waiting = new ArrayDeque<>(List.of(cell)); !waiting.isEmpty(); ) {
      int next = waiting.pop();
      if (!chosen.contains(next) && more.add(next)) {
        if (memory.tag(next) == Tag.FREE || chosen.size() + more.size() > room) {
          return;
        }
        waiting.addAll(targets(next));
      }
    }
    chosen.addAll(more);
  }

  /** This decides which program a problem's number stands for, so it must not change. */
  boolean isWorthDoing() {
    return Math.min(reachedFromRegisters, addresses.size() - reachedFromRegisters)
        >= FEWEST_OF_EACH_FATE;
  }

  public List<Cell> cells() {
    return addresses.stream().map(cell -> new Cell(numberOf(cell), fields(cell))).toList();
  }

  private List<String> fields(int cell) {
    var fields = new ArrayList<>(IntStream.of(memory.parts(cell)).mapToObj(this::field).toList());
    if (fields.isEmpty()) {
      fields.add(LegibleGraph.value(vm, cell, WIDTH));
    } else if (memory.tag(cell) == Tag.DUMMY) {
      fields.set(0, "Ω");
    } else if (memory.tag(cell) == Tag.OBJECT) {
      fields.add(0, "#");
    }
    return fields;
  }

  /** What each root holds, as a field would show it. */
  public Map<Register, String> roots() {
    var roots = new LinkedHashMap<Register, String>();
    ROOTS.stream()
        .filter(root -> root != Register.R || vm.get(root) != Cells.NIL)
        .forEach(root -> roots.put(root, field(vm.get(root))));
    return roots;
  }

  /** The numbers of the cells that live code holds as constants. They are roots too. */
  public List<Integer> heldByCode() {
    return constants.stream().map(this::numberOf).toList();
  }

  private String field(int cell) {
    return isData(cell)
        ? "→" + numberOf(cell)
        : memory.isAtom(cell) ? LegibleGraph.value(vm, cell, WIDTH) : "code";
  }

  private int numberOf(int cell) {
    return addresses.indexOf(cell) + 1;
  }

  @Override
  public Map<String, String> answer(int question) {
    return Map.of(
        FIELD,
        addresses.stream()
            .filter(paths::containsKey)
            .map(cell -> Integer.toString(numberOf(cell)))
            .collect(Collectors.joining(" ")));
  }

  @Override
  public Judgement check(int question, Map<String, String> answer) {
    var survivors = new HashSet<Integer>();
    for (String word : answer.getOrDefault(FIELD, "").split(BETWEEN_NUMBERS, -1)) {
      int number = word.matches("[0-9]{1,9}") ? Integer.parseInt(word) : 0;
      if (number >= 1 && number <= addresses.size()) {
        survivors.add(number);
      } else if (!word.isEmpty()) {
        return Judgement.of(
            Judgement.Grade.UNREADABLE,
            FIELD,
            Diagnostic.error(
                null,
                Diagnostic.cut(word) + " is not the number of a cell",
                "list numbers from 1 to " + addresses.size() + ", as in 1 4 5"));
      }
    }
    List<Judgement.Mistake> mistakes =
        addresses.stream()
            .filter(cell -> paths.containsKey(cell) != survivors.contains(numberOf(cell)))
            .map(this::mistake)
            .toList();
    return mistakes.isEmpty() ? Judgement.RIGHT : new Judgement(Judgement.Grade.WRONG, mistakes);
  }

  private Judgement.Mistake mistake(int cell) {
    Path path = paths.get(cell);
    List<Integer> way =
        path == null ? List.of() : path.cells().stream().map(this::numberOf).toList();
    String reason =
        path == null
            ? "is garbage: no path from a root reaches it, as " + pointersTo(cell)
            : "survives: "
                + path.root()
                + way.stream().map(number -> " → " + number).collect(Collectors.joining());
    String number = Integer.toString(numberOf(cell));
    return new Judgement.Mistake(
        number, Diagnostic.error(null, "cell " + number + " " + reason), way);
  }

  private String pointersTo(int garbage) {
    String holders =
        addresses.stream()
            .filter(other -> targets(other).contains(garbage))
            .map(other -> Integer.toString(numberOf(other)))
            .collect(Collectors.joining(", "));
    return holders.isEmpty()
        ? "nothing points to it"
        : "only garbage points to it (" + holders + ")";
  }
}

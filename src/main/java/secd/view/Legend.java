package secd.view;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.isa.Decoded;
import secd.isa.PlainGraph;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.replay.Replay;
import secd.replay.Transition;
import secd.syntax.Printer;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Gives short names to pieces of code (c1), environments (e1), dumps (d1), open choices (r1) and
 * long values (v1), and defines each once. A name belongs to a cell for as long as that cell is in
 * use.
 */
public final class Legend {
  private static final int LONGEST_INLINE_VALUE = 24;
  private static final int LONGEST_INLINE_CODE = 14;
  private static final int LONGEST_DEFINITION = 100_000;
  private static final int MOST_INLINE_ITEMS = 4;

  private final Map<Key, Entry> byCell = new HashMap<>();
  private final Map<Character, List<Entry>> byLetter = new LinkedHashMap<>();

  /**
   * Entries that have a name but no text yet. Writing one at a time keeps a deep dump off the
   * stack.
   */
  private final Deque<Entry> undefined = new ArrayDeque<>();

  /** By cell, the entries whose text spells it out, and so changes when it is assigned to. */
  private final Map<Integer, Set<Entry>> readers = new HashMap<>();

  /** The cells that the text being written spells out. */
  private final List<Integer> spelt = new ArrayList<>();

  /** The names in the text that is being written. */
  private Set<Entry> mentioned = new HashSet<>();

  /** Stands between two meanings of a name, before the number of a step and " on ". */
  public static final String FROM_STEP = ", and from step ";

  private record Key(char letter, int cell) {}

  private static final class Entry {
    final Key key;
    final String name;
    String text = "";
    final StringBuilder history = new StringBuilder();

    /** The names in its present text. */
    Set<Entry> uses = Set.of();

    Entry(Key key, String name) {
      this.key = key;
      this.name = name;
    }
  }

  public Legend() {
    for (char letter : "cedrv".toCharArray()) {
      byLetter.put(letter, new ArrayList<>());
    }
  }

  /** What a row shows for a register. */
  public String register(Vm vm, Register register) {
    int cell = vm.get(register);
    return defining(
        vm,
        switch (register) {
          case S -> stack(vm, cell);
          case E -> environment(vm, cell);
          case C -> instruction(vm, cell);
          case D -> name(vm, 'd', cell);
          default -> name(vm, 'r', cell);
        });
  }

  public String value(Vm vm, int cell) {
    return defining(vm, item(vm, cell));
  }

  /** The parts of a state that the next rule may move, as a row would show them. */
  public List<String> movableParts(Vm vm) {
    Memory memory = vm.memory();
    var parts = new LinkedHashSet<String>();
    int stack = vm.get(Register.S);
    for (int depth = 0; depth < 2 && memory.isPair(stack); depth++) {
      parts.add(item(vm, memory.car(stack)));
      stack = memory.cdr(stack);
      parts.add(stack(vm, stack));
    }
    Decoded next = vm.code().decode(vm.get(Register.C));
    if (next != null) {
      parts.add(code(vm, next.next()));
    }
    int dump = vm.get(Register.D);
    if (Dumps.startsWithCall(memory, dump)) {
      parts.add(stack(vm, memory.car(dump)));
    }
    if (memory.isPair(dump)) {
      parts.add(code(vm, Dumps.code(memory, dump)));
    }
    defining(vm, "");
    return List.copyOf(parts);
  }

  /** Every name with what it stands for, and with what a later step has made of that. */
  public List<String> definitions() {
    return entries().map(entry -> entry.name + " = " + entry.history).toList();
  }

  /** What each name stands for now. */
  public Map<String, String> meanings() {
    return meanings(entry -> true);
  }

  /** The same, of the names that are needed to read what has been shown since the last step. */
  public Map<String, String> neededMeanings() {
    var needed = new HashSet<>(mentioned);
    for (var waiting = new ArrayDeque<>(mentioned); !waiting.isEmpty(); ) {
      waiting.pop().uses.stream().filter(needed::add).forEach(waiting::push);
    }
    return meanings(needed::contains);
  }

  private Map<String, String> meanings(Predicate<Entry> isWanted) {
    var meanings = new LinkedHashMap<String, String>();
    entries().filter(isWanted).forEach(entry -> meanings.put(entry.name, entry.text));
    return meanings;
  }

  private Stream<Entry> entries() {
    return byLetter.values().stream().flatMap(List::stream);
  }

  /**
   * Takes note of the step just made, which may have reused cells, or changed what a name stands
   * for.
   */
  public void observe(Replay replay) {
    Transition step = replay.transition();
    for (int i = 0; i < step.writes(); i++) {
      if (!step.allOverwritten().contains(step.written(i))) {
        readers.remove(step.written(i));
        for (char letter : byLetter.keySet()) {
          byCell.remove(new Key(letter, step.written(i)));
        }
      }
    }
    for (int cell : step.allOverwritten()) {
      for (Entry reader : readers.getOrDefault(cell, Set.of())) {
        if (reader.equals(byCell.get(reader.key))
            && replay.vm().memory().tag(reader.key.cell()) != Tag.FREE) {
          undefined.add(reader);
        }
      }
    }
    defining(replay.vm(), "");
    mentioned = new HashSet<>();
  }

  /** Gives {@code text}, once the names in it have their definitions. */
  private String defining(Vm vm, String text) {
    Set<Entry> inText = mentioned;
    while (!undefined.isEmpty()) {
      Entry entry = undefined.remove();
      mentioned = new HashSet<>();
      spelt.clear();
      spelt.add(entry.key.cell());
      String meaning = definition(vm, entry.key);
      spelt.forEach(cell -> readers.computeIfAbsent(cell, key -> new LinkedHashSet<>()).add(entry));
      entry.uses = mentioned;
      if (!meaning.equals(entry.text)) {
        entry.history.append(entry.text.isEmpty() ? "" : FROM_STEP + vm.steps() + " on ");
        entry.history.append(meaning);
        entry.text = meaning;
      }
    }
    mentioned = inText;
    spelt.clear();
    return text;
  }

  private String name(Vm vm, char letter, int cell) {
    if (vm.memory().isAtom(cell) && letter != 'v') {
      return atom(vm, cell);
    }
    Entry named =
        byCell.computeIfAbsent(
            new Key(letter, cell),
            key -> {
              List<Entry> entries = requireNonNull(byLetter.get(letter));
              var entry = new Entry(key, letter + Integer.toString(entries.size() + 1));
              entries.add(entry);
              undefined.add(entry);
              return entry;
            });
    mentioned.add(named);
    return named.name;
  }

  private String definition(Vm vm, Key key) {
    Memory memory = vm.memory();
    int cell = key.cell();
    if (memory.isAtom(cell)) {
      return parts(vm, cell);
    }
    int first = memory.car(cell);
    int rest = memory.cdr(cell);
    if (key.letter() == 'd' && Dumps.startsWithCall(memory, cell)) {
      spelt.addAll(List.of(rest, memory.cdr(rest)));
    }
    return switch (key.letter()) {
      case 'c' -> instruction(vm, cell);
      case 'e' ->
          dotted(memory.tag(cell) == Tag.DUMMY ? "Ω" : parts(vm, first), environment(vm, rest));
      case 'd' ->
          dotted(
              (Dumps.startsWithCall(memory, cell)
                      ? stack(vm, first) + " " + environment(vm, memory.car(rest)) + " "
                      : "")
                  + code(vm, Dumps.code(memory, cell)),
              name(vm, 'd', Dumps.rest(memory, cell)));
      case 'r' ->
          dotted(
              stack(vm, first)
                  + " "
                  + environment(vm, memory.car(rest))
                  + " "
                  + code(vm, memory.car(vm.operations().drop(cell, 2)))
                  + " "
                  + name(vm, 'd', memory.car(vm.operations().drop(cell, 3))),
              name(vm, 'r', vm.operations().drop(cell, 4)));
      default -> parts(vm, cell);
    };
  }

  private String environment(Vm vm, int cell) {
    return name(vm, 'e', cell);
  }

  private static String dotted(String items, String rest) {
    return "(" + items + (rest.equals("NIL") ? "" : " . " + rest) + ")";
  }

  /** The top of a stack, and a name for the rest of a long one. */
  private String stack(Vm vm, int list) {
    return vm.memory().isPair(list) ? items(vm, list, MOST_INLINE_ITEMS) : atom(vm, list);
  }

  /** A value as part of something larger: itself if it is short, and else its name. */
  private String item(Vm vm, int cell) {
    Memory memory = vm.memory();
    if (byCell.containsKey(new Key('v', cell)) || memory.isRecipe(cell)) {
      return name(vm, 'v', cell);
    }
    if (memory.isClosure(cell)) {
      return parts(vm, cell);
    }
    if (memory.tag(cell) == Tag.DUMMY || byCell.containsKey(new Key('e', cell))) {
      return environment(vm, cell);
    }
    if (Dumps.startsWithCall(memory, cell)) {
      return name(vm, 'd', cell); // A continuation.
    }
    boolean isShort =
        !LegibleGraph.value(vm, cell, LONGEST_INLINE_VALUE).endsWith("…")
            && !Printer.hasCycle(vm.labels(), cell);
    return isShort ? parts(vm, cell) : name(vm, 'v', cell);
  }

  /** A value, opened one level. */
  private String parts(Vm vm, int cell) {
    Memory memory = vm.memory();
    spelt.add(cell);
    if (memory.scheme().is(Kind.VECTOR, cell)) {
      int[] elements = memory.scheme().elements(cell);
      return Arrays.stream(elements)
          .limit(LONGEST_DEFINITION)
          .mapToObj(element -> item(vm, element))
          .collect(
              Collectors.joining(" ", "#(", elements.length > LONGEST_DEFINITION ? " …)" : ")"));
    }
    if (memory.isAtom(cell)) {
      return atom(vm, cell);
    }
    if (memory.tag(cell) == Tag.FORCED) {
      int value = memory.car(cell);
      return "{" + (memory.isAtom(value) ? item(vm, value) : name(vm, 'v', value)) + "}";
    }
    if (memory.isRecipe(cell)) {
      return "{" + name(vm, 'c', memory.car(cell)) + ";" + environment(vm, memory.cdr(cell)) + "}";
    }
    return memory.isClosure(cell)
        ? "(" + name(vm, 'c', memory.car(cell)) + " . " + environment(vm, memory.cdr(cell)) + ")"
        : items(vm, cell, LONGEST_DEFINITION);
  }

  private String items(Vm vm, int list, int most) {
    Memory memory = vm.memory();
    var items = new ArrayList<String>();
    var seen = new HashSet<Integer>();
    int rest = list;
    do {
      seen.add(rest);
      spelt.add(rest);
      items.add(item(vm, memory.car(rest)));
      rest = memory.cdr(rest);
    } while (memory.tag(rest) == Tag.CONS
        && items.size() < most
        && !seen.contains(rest)
        && !byCell.containsKey(new Key('v', rest)));
    return dotted(
        String.join(" ", items),
        memory.tag(rest) == Tag.CONS ? name(vm, 'v', rest) : item(vm, rest));
  }

  private String code(Vm vm, int list) {
    Memory memory = vm.memory();
    if (vm.language().notation().hasRules() && !vm.code().looksLikeCode(list)) {
      return item(vm, list); // A course's rule may put any value where the book has code.
    }
    String text = LegibleGraph.code(vm, list, LONGEST_INLINE_CODE);
    if (text.endsWith("…") || text.lastIndexOf('(') > 0) {
      return name(vm, 'c', list);
    }
    IntStream.iterate(list, memory::isPair, memory::cdr).limit(text.length()).forEach(spelt::add);
    return text;
  }

  /** The first instruction with its operands, and then the rest: by name, unless it is short. */
  private String instruction(Vm vm, int list) {
    Decoded first = vm.code().decode(list);
    if (first == null) {
      return parts(vm, list);
    }
    var text = new StringBuilder(vm.code().nameAt(list));
    for (int i = 1; i <= first.operands().size(); i++) {
      spelt.add(vm.operations().drop(list, i));
    }
    for (int operand : first.operands()) {
      text.append(' ')
          .append(first.code().contains(operand) ? name(vm, 'c', operand) : item(vm, operand));
    }
    String rest = code(vm, first.next());
    return rest.startsWith("(")
        ? "(" + text + " " + rest.substring(1)
        : dotted(text.toString(), rest);
  }

  private static String atom(Vm vm, int cell) {
    return Diagnostic.printable(requireNonNull(new PlainGraph(vm.memory()).leaf(cell)), '·');
  }
}

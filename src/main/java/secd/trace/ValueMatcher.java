package secd.trace;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Notation;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.syntax.Graph;
import secd.syntax.LexicalSyntax;
import secd.syntax.Printer;
import secd.view.CompleteGraph;
import secd.view.LegibleGraph;
import secd.view.Reading;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Compares a written value with cells. The two are alike if they unfold to the same tree, so
 * neither spacing, nor names, nor the numbers and places of labels matter. In code, an instruction
 * may have any of its names or its number, and an index either form. The dummy frame may be Ω.
 */
public final class ValueMatcher {
  private static final int SHOWN = 60;
  private static final List<Reading> CODE_READINGS =
      List.of(
          Reading.CODE, Reading.CONSTANT_THEN_CODE, Reading.BRANCH_THEN_CODE, Reading.TWO_BRANCHES);

  private final Vm vm;
  private final Memory memory;
  private final Graph ours;
  private final LexicalSyntax syntax;
  private final Function<String, @Nullable Shorthand> names;
  private final Map<String, Datum> labels = new HashMap<>();
  private final Set<Visit> visited = new HashSet<>();
  private final Set<Visit> verified;
  private @Nullable Shorthand written;
  private int gaps;
  private boolean omitsData;
  private boolean omitsClosure;
  private boolean hasMatchedAnAtom;

  /** The first parts that differ, in words, and where the written one stands. */
  public record Difference(String ours, String theirs, Position at) {
    @Override
    public String toString() {
      return "first difference: ours has " + ours + " where theirs has " + theirs;
    }
  }

  /** A name, and a node that it has been compared with. */
  record Visit(String name, int node) {}

  /**
   * A written part, and the node that it is to match.
   *
   * @param name the name that has been unfolded to reach this part, if any
   * @param isTail whether it is the rest of a list
   */
  private record Part(
      Datum theirs, int node, Reading reading, @Nullable Datum name, boolean isTail) {
    Part inner(Datum innerTheirs, int innerNode, Reading innerReading) {
      return new Part(innerTheirs, innerNode, innerReading, name, false);
    }

    Part tail(Datum innerTheirs, int innerNode, Reading innerReading) {
      return new Part(innerTheirs, innerNode, innerReading, name, true);
    }
  }

  /** {@code names} gives what a name in upper case stands for, or null. */
  public ValueMatcher(Vm vm, Function<String, @Nullable Shorthand> names) {
    this(vm, names, new HashSet<>());
  }

  /**
   * {@code verified} holds the names that are known to match their nodes in full, and gains more.
   * Without it, each row of a table would unfold the whole dump again.
   */
  ValueMatcher(Vm vm, Function<String, @Nullable Shorthand> names, Set<Visit> verified) {
    this.verified = verified;
    this.vm = vm;
    this.memory = vm.memory();
    this.ours = new CompleteGraph(memory);
    this.syntax = vm.language().objectSyntax();
    this.names = names;
  }

  /**
   * Empty if {@code theirs} is a way of writing what {@code register} holds. A name that is not
   * defined is a {@link Fault}.
   */
  public Optional<Difference> difference(Shorthand theirs, Register register) {
    return difference(theirs, vm.get(register), Reading.of(register));
  }

  Optional<Difference> difference(Shorthand theirs, int cell, Reading reading) {
    written = theirs;
    labels.clear();
    visited.clear();
    findLabels(theirs.datum());
    Optional<Difference> found = compare(new Part(theirs.datum(), cell, reading, null, false));
    if (found.isEmpty() && gaps == 0 && labels.isEmpty()) {
      verified.addAll(visited);
    }
    return found;
  }

  /** How often {@code _} or {@code ...} has stood for something. */
  int gaps() {
    return gaps;
  }

  /** Whether a gap has stood for anything but a closure, a recipe or the end of some code. */
  boolean omitsData() {
    return omitsData;
  }

  boolean omitsClosure() {
    return omitsClosure;
  }

  boolean hasMatchedAnAtom() {
    return hasMatchedAnAtom;
  }

  private void noteGap(Part part) {
    int node = part.node();
    if (node < memory.size()
        && (memory.scheme().is(Kind.RECORD, node) || memory.scheme().is(Kind.VALUES, node))) {
      hasMatchedAnAtom = true; // These have no fuller spelling than #<name>.
      return;
    }
    gaps++;
    boolean endsCode = part.isTail() && CODE_READINGS.contains(part.reading());
    if (node >= memory.size() || memory.isClosure(node) || memory.isRecipe(node)) {
      omitsClosure = true;
    } else if (!endsCode) {
      omitsData = true;
    }
  }

  private @Nullable Datum lookUp(@Nullable String name) {
    Shorthand defined = name == null ? null : names.apply(name);
    return defined == null ? labels.get(name) : defined.datum();
  }

  private static String key(String name) {
    return name.toUpperCase(Locale.ROOT);
  }

  private void findLabels(Datum root) {
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      if (waiting.pop() instanceof Datum.Pair pair) {
        String label = nameOf(pair);
        if (label != null) {
          labels.put(label, pair.cdr());
        }
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      }
    }
  }

  /** What may name {@code part}: itself if it is a symbol, or {@code #0#} after {@code #0=}. */
  private static @Nullable String nameOf(Datum part) {
    if (part instanceof Datum.Pair pair) {
      return pair.car() instanceof Datum.Symbol first && first.name().matches("#[0-9]+=")
          ? first.name().replace('=', '#')
          : null;
    }
    return part instanceof Datum.Symbol symbol ? key(symbol.name()) : null;
  }

  private Optional<Difference> compare(Part root) {
    var waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      Part part = waiting.pop();
      if (part.theirs().startsWith(Shorthand.REST) && !((Datum.Pair) part.theirs()).cdr().isNil()) {
        throw new Fault(
            Fault.Kind.SYNTAX,
            placeOf(part),
            "... stands for the rest of a list, so nothing may follow it");
      } else if (Shorthand.isOpen(part.theirs())) {
        noteGap(part);
      } else if (isSameAtom(part)) {
        hasMatchedAnAtom = true;
      } else if (!unfold(part, waiting)) {
        return Optional.of(describe(part));
      }
    }
    return Optional.empty();
  }

  /** Adds the parts that decide whether {@code part} is alike; false if it cannot be. */
  private boolean unfold(Part part, Deque<Part> waiting) {
    Datum theirs = part.theirs();
    int node = part.node();
    String name = nameOf(theirs);
    if (name != null && lookUp(name) != null) {
      var visit = new Visit(name, node);
      if (verified.contains(visit)) {
        hasMatchedAnAtom = true;
      } else if (visited.add(visit)) {
        Datum shown = part.name() == null && theirs instanceof Datum.Symbol ? theirs : part.name();
        waiting.push(new Part(meaningOf(name, part), node, part.reading(), shown, part.isTail()));
      }
      return true;
    }
    int[] elements = ours.elements(node);
    if (elements != null) {
      return theirs.startsWith(Shorthand.VECTOR) && unfoldVector(part, elements, waiting);
    } else if (!(theirs instanceof Datum.Pair) || ours.leaf(node) != null) {
      return false;
    }
    var pair = (Datum.Pair) theirs;
    boolean isCell = node < memory.size();
    List<Datum> items =
        pair.startsWith(Shorthand.FORCED) || pair.startsWith(Shorthand.RECIPE)
            ? pair.items()
            : List.of();
    if (pair.startsWith(Shorthand.FORCED) && items.size() == 2) {
      waiting.push(part.inner(items.get(1), memory.car(isCell ? node : Cells.NIL), Reading.VALUE));
      return isCell && memory.tag(node) == Tag.FORCED;
    } else if (pair.startsWith(Shorthand.RECIPE) && items.size() == 3) {
      if (!isCell || !memory.isRecipe(node)) {
        return false;
      }
      waiting.push(part.inner(items.get(2), memory.cdr(node), Reading.VALUE));
      waiting.push(part.inner(items.get(1), memory.car(node), Reading.CODE));
    } else if (!isCell || memory.isRecipe(node)) {
      waiting.push(part.inner(pair.cdr(), ours.cdr(node), Reading.VALUE));
      waiting.push(part.inner(pair.car(), ours.car(node), Reading.CODE));
    } else if (part.reading() == Reading.CODE && isSameLoad(pair, node)) {
      Datum rest = ((Datum.Pair) pair.cdr()).cdr();
      waiting.push(part.tail(rest, memory.cdr(memory.cdr(node)), Reading.CODE));
    } else {
      waiting.push(part.tail(pair.cdr(), memory.cdr(node), part.reading().ofCdr(vm.code(), node)));
      if (memory.tag(node) != Tag.DUMMY || !isOmega(pair.car())) {
        waiting.push(part.inner(pair.car(), memory.car(node), readingOfCar(part)));
      }
    }
    return true;
  }

  private boolean unfoldVector(Part part, int[] elements, Deque<Part> waiting) {
    List<Datum> items = ((Datum.Pair) part.theirs()).cdr().items();
    boolean isCut = !items.isEmpty() && items.get(items.size() - 1).is(Shorthand.REST);
    int given = items.size() - (isCut ? 1 : 0);
    if (isCut ? given > elements.length : given != elements.length) {
      return false;
    } else if (isCut) {
      noteGap(part);
    }
    for (int i = given - 1; i >= 0; i--) {
      waiting.push(part.inner(items.get(i), elements[i], Reading.VALUE));
    }
    return true;
  }

  /** An Oxford program may quote a closure, as it does to load another program. */
  private Reading readingOfCar(Part pair) {
    boolean mayBeQuoted =
        pair.reading() == Reading.VALUE
            && vm.dialect().programIsClosure()
            && vm.code().looksLikeCode(memory.car(pair.node()));
    return mayBeQuoted || memory.isClosure(pair.node())
        ? Reading.CODE
        : pair.reading().ofCar(vm.code(), pair.node());
  }

  /** A name that is defined only by itself would match anything, so it is refused. */
  private Datum meaningOf(String name, Part part) {
    var seen = new HashSet<String>();
    for (String next = name; lookUp(next) instanceof Datum.Symbol alias; next = nameOf(alias)) {
      if (!seen.add(next)) {
        throw new Fault(Fault.Kind.SYNTAX, placeOf(part), "this name is defined only by itself");
      }
    }
    return requireNonNull(lookUp(name));
  }

  private static boolean isOmega(Datum theirs) {
    return theirs instanceof Datum.Symbol symbol
        && List.of("Ω", "OMEGA").contains(key(symbol.name()));
  }

  /** Whether both start with LD and the same two numbers, as a pair or as a list. */
  private boolean isSameLoad(Datum.Pair theirs, int node) {
    Decoded load = vm.code().instructionAt(node) == Op.LD ? vm.code().decode(node) : null;
    Index index = load == null ? null : vm.code().index(load.operand(0));
    if (index == null
        || !isSameAtom(new Part(theirs.car(), memory.car(node), Reading.OPCODE, null, false))
        || !(theirs.cdr() instanceof Datum.Pair rest && rest.car() instanceof Datum.Pair operand)) {
      return false;
    }
    int first = vm.language().notation().firstIndex();
    String frame = Integer.toString(first + index.frame());
    String item = Integer.toString(first + index.slot());
    if (operand.car() instanceof Datum.Real && operand.cdr().isNil()) {
      return operand.car().at().text().equals(frame + "." + item); // (1.2) was read as a float.
    }
    Datum slot =
        operand.cdr() instanceof Datum.Pair last && last.cdr().isNil() ? last.car() : operand.cdr();
    return frame.equals(operand.car().atomText()) && item.equals(slot.atomText());
  }

  private boolean isSameAtom(Part part) {
    String leaf = ours.leaf(part.node());
    String atom = part.theirs().atomText();
    if (leaf == null || atom == null) {
      return false;
    } else if (isSpelling(atom, leaf, part.node())) {
      return true;
    }
    Instruction named = part.reading() == Reading.OPCODE ? instructionNamed(part.theirs()) : null;
    Notation notation = vm.language().notation();
    return named != null
        && named.equals(
            memory.tag(part.node()) == Tag.INT && notation.hasNumberedOpcodes()
                ? Instructions.withOpcode(memory.word(part.node()))
                : notation.instructionNamed(leaf));
  }

  /** Outside the Oxford dialect, a symbol's case does not matter. That of a string does. */
  private boolean isSpelling(String atom, String leaf, int node) {
    boolean isSymbol = node >= memory.size() || memory.isSymbol(node);
    return Diagnostic.printable(leaf, '·').equals(atom)
        || (isSymbol ? syntax.fold(leaf) : leaf).equals(atom)
        || (isSymbol && vm.language().notation().keepsSymbols() && leaf.equalsIgnoreCase(atom));
  }

  private @Nullable Instruction instructionNamed(Datum word) {
    return word instanceof Datum.Symbol symbol
        ? vm.language().notation().instructionNamed(symbol.name())
        : null;
  }

  private Difference describe(Part part) {
    String atom = part.theirs().atomText();
    if (atom != null && key(atom).matches("[CEDRV][0-9]+") && !isSymbolOfProgram(atom)) {
      throw new Fault(
          Fault.Kind.SYNTAX,
          placeOf(part),
          "the name " + atom.toLowerCase(Locale.ROOT) + " is not defined");
    }
    return new Difference(
        part.node() < memory.size()
                && (!memory.isAtom(part.node()) || ours.elements(part.node()) != null)
            ? LegibleGraph.text(vm, part.node(), part.reading(), SHOWN)
            : Printer.text(ours, part.node(), SHOWN),
        atom == null
            ? (part.theirs().startsWith(Shorthand.VECTOR) ? "a vector" : "a pair")
            : Diagnostic.cut(atom),
        placeOf(part));
  }

  private boolean isSymbolOfProgram(String name) {
    return IntStream.range(0, memory.size())
        .anyMatch(cell -> memory.isSymbol(cell) && memory.name(cell).equalsIgnoreCase(name));
  }

  private Position placeOf(Part part) {
    return requireNonNull(written)
        .placeOf(Objects.requireNonNullElse(part.name(), part.theirs()).at());
  }
}

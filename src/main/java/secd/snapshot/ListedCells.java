package secd.snapshot;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import secd.diagnostic.Diagnostic;
import secd.isa.Notation;
import secd.json.BadJson;
import secd.json.Field;
import secd.memory.Audit;
import secd.memory.Cells;
import secd.memory.FreeList;
import secd.memory.Memory;
import secd.memory.MemoryBuilder;
import secd.memory.Role;
import secd.memory.SchemeCells;
import secd.memory.Tag;
import secd.number.Numerals;
import secd.vm.Settings;

/**
 * The cells and free runs of a snapshot, packed as they stream past. They go into a memory only at
 * the end, since its size may be the last key.
 */
final class ListedCells {

  private final int maxCells;
  private final BitSet listed = new BitSet();
  private final List<Symbol> symbols = new ArrayList<>();
  private final Map<Integer, BigInteger> bigInts = new HashMap<>();
  private final SortedMap<Integer, SchemeCell> schemeCells = new TreeMap<>();
  private final List<Run> free = new ArrayList<>();
  private int[] addresses = new int[256];
  private byte[] tags = new byte[256];
  private long[] words = new long[256];
  private int packed;
  private boolean hasRoles;

  private record Symbol(int address, String name, boolean isCopy) {}

  /** Both ends are included, and either may be the higher. */
  private record Run(int first, int last) {}

  ListedCells(int maxCells) {
    this.maxCells = maxCells;
  }

  boolean hasRoles() {
    return hasRoles;
  }

  void addCell(Field cell) {
    int address = cell.get("address").index(maxCells);
    claim(address, address);
    Field type = cell.get("type");
    switch (type.text()) {
      case "int" -> addInt(address, integer(cell.get("value")));
      case "symbol" ->
          symbols.add(new Symbol(address, cell.get("name").text(), cell.get("copy").flag()));
      case "cons" ->
          pack(
              address,
              tag(cell.get("role")),
              Cells.halves(cell.get("car").index(maxCells), cell.get("cdr").index(maxCells)));
      default -> schemeCells.put(address, SchemeCell.read(cell, maxCells));
    }
  }

  void addFreeRun(Field run) {
    List<Field> ends = run.items();
    run.require(ends.size() == 2, "[first, last]");
    int first = ends.get(0).index(maxCells);
    int last = ends.get(1).index(maxCells);
    claim(Math.min(first, last), Math.max(first, last));
    free.add(new Run(first, last));
  }

  private void claim(int low, int high) {
    boolean isTaken = low == high ? listed.get(low) : !listed.get(low, high + 1).isEmpty();
    if (isTaken) {
      throw new BadJson(
          "cell " + listed.nextSetBit(low) + " is listed twice among the cells and the free list");
    }
    listed.set(low, high + 1);
  }

  private static BigInteger integer(Field value) {
    if (value.value() instanceof BigInteger number) {
      return number;
    }
    value.require(
        value.value() instanceof String text
            && Numerals.isNumeral(text)
            && text.length() <= Numerals.MAX_DIGITS + 1,
        "an integer");
    return Numerals.parse(value.text());
  }

  private void addInt(int address, BigInteger value) {
    if (value.bitLength() < Cells.WORD_BITS) {
      pack(address, Tag.INT, value.longValue());
    } else {
      bigInts.put(address, value);
    }
  }

  private byte tag(Field key) {
    if (!key.isPresent()) {
      return Tag.CONS;
    }
    Role role = Role.named(key.text());
    if (role == null) {
      throw key.isNot("a role that the machine knows");
    }
    hasRoles = true;
    return role.tag;
  }

  private void pack(int address, byte tag, long word) {
    if (packed == tags.length) {
      addresses = Arrays.copyOf(addresses, 2 * packed);
      tags = Arrays.copyOf(tags, 2 * packed);
      words = Arrays.copyOf(words, 2 * packed);
    }
    addresses[packed] = address;
    tags[packed] = tag;
    words[packed++] = word;
  }

  /** The memory, once it is sure that each of its cells is listed and that no pointer dangles. */
  Memory build(int size, Settings settings, Notation notation) {
    if (listed.length() > size) {
      throw new BadJson("cell " + (listed.length() - 1) + " lies outside the size of " + size);
    } else if (listed.nextClearBit(0) < size) {
      throw new BadJson("cell " + listed.nextClearBit(0) + " is neither in use nor free");
    }
    var builder = new MemoryBuilder(size, settings.cells(), settings.stress());
    bigInts.forEach(builder::setInt);
    // T and F go first, so that they are the interned cells of their names.
    symbols.sort(Comparator.comparing(symbol -> symbol.address() > Memory.F));
    for (Symbol symbol : symbols) {
      SchemeCell string =
          notation.hasSchemeSource() ? ReleasedScheme.asString(symbol.name()) : null;
      if (string != null) {
        schemeCells.put(symbol.address(), string);
      } else if (symbol.address() != Cells.NIL) {
        builder.setSymbol(symbol.address(), symbol.name(), !symbol.isCopy());
      }
    }
    storeSchemeCells(builder.scheme(), settings, notation);
    Memory memory = builder.build(freeRuns());
    for (int i = 0; i < packed; i++) {
      memory.set(addresses[i], tags[i], words[i]);
    }
    requireFixedAtoms(memory, List.of("NIL", notation.trueValue(), notation.falseValue()));
    Audit.check(memory)
        .ifPresent(
            flaw -> {
              throw new BadJson(flaw);
            });
    return memory;
  }

  private void storeSchemeCells(SchemeCells cells, Settings settings, Notation notation) {
    if (!schemeCells.isEmpty() && !notation.hasSchemeSource()) {
      throw new BadJson(
          "cell "
              + schemeCells.firstKey()
              + " is a Scheme value, but the notation is not Scheme's");
    }
    schemeCells.forEach((address, cell) -> cell.storeAt(address, cells));
    if (cells.weight() > settings.cells()) {
      throw new BadJson(
          "its strings and vectors are over the limit of "
              + Diagnostic.count(settings.cells(), "cell"));
    }
  }

  private void requireFixedAtoms(Memory memory, List<String> atoms) {
    for (int address = 0; address < atoms.size(); address++) {
      String atom = atoms.get(address);
      boolean isThere =
          Numerals.isNumeral(atom)
              ? memory.isInt(address) && memory.integer(address).toString().equals(atom)
              : symbols.contains(
                  new Symbol(address, atom, address != Cells.NIL && atom.equals("NIL")));
      if (!isThere) {
        throw new BadJson(
            "cell "
                + address
                + " must be the "
                + (Numerals.isNumeral(atom) ? "number " : "symbol ")
                + atom);
      }
    }
  }

  /** The memory's runs ascend, so one that descends becomes a run for each cell. */
  private List<FreeList.Run> freeRuns() {
    var runs = new ArrayList<FreeList.Run>();
    for (Run run : free) {
      for (int cell = run.first(); cell > run.last(); cell--) {
        runs.add(new FreeList.Run(cell, cell + 1));
      }
      runs.add(new FreeList.Run(Math.min(run.first(), run.last()), run.last() + 1));
    }
    return runs;
  }
}

package secd.jit.cache;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Vm;

/**
 * The code that has been met, and what of it is hot. It keeps translated code alive, but not the
 * fixed environment that the code assumes: when that dies, the code is forgotten.
 */
public final class CodeCache {
  public static final int TABLE_SIZE = 1 << 14;

  /** The slot of the entry that passes every call to the dispatcher. */
  public static final int STRANGER = 0;

  private static final int MOST_SHAPES_OF_ONE_CODE = 8;
  private static final int EAGER_TRANSLATIONS = 16;

  public final Vm vm;
  public final Shapes shapes;
  public final List<Unit> units = new ArrayList<>();
  private final Memory memory;
  private final int firstHot;
  private int translations;
  private final @Nullable Code[] bySlot = new Code[TABLE_SIZE];
  private final List<Code> codes = new ArrayList<>();
  private final Map<Long, Candidate> candidates = new HashMap<>();

  /** Code that has been entered from closures or recipes that the stepper made. */
  private static final class Candidate {
    final int address;

    /** The frames that its environments have had in common so far, which may be taken as fixed. */
    final Set<Integer> lasting;

    final List<Code> versions = new ArrayList<>();
    int calls;

    Candidate(int address, Set<Integer> lasting) {
      this.address = address;
      this.lasting = lasting;
    }
  }

  /** At first, code is hot once it has been entered {@code hot} times. */
  public CodeCache(Vm vm, int hot) {
    this.vm = vm;
    this.memory = vm.memory();
    this.firstHot = hot;
    this.shapes = new Shapes(vm, this);
  }

  public static int slotOf(int entryCell) {
    return entryCell & (TABLE_SIZE - 1);
  }

  public Code code(int address, Shape shape, boolean isRecipe) {
    long key = isRecipe ? ~memory.word(address) : memory.word(address);
    Code code = shape.codes.get(key);
    if (code == null) {
      code = new Code(address, shape, isRecipe);
      shape.codes.put(key, code);
      codes.add(code);
    }
    return code;
  }

  public Unit unit(Code code, int arguments) {
    Unit unit = code.unit(arguments);
    if (unit == null) {
      SourceInfo note = vm.notes().of(memory, code.address);
      String function = note == null || note.names() == null ? "code" : note.function();
      unit =
          new Unit(
              units.size(), code, arguments, code.isRecipe ? "a recipe in " + function : function);
      units.add(unit);
      code.add(unit);
    }
    return unit;
  }

  /**
   * Takes cells until one has a free slot, and gives NIL if they run out. The caller's values are
   * not roots, so this cannot collect.
   */
  public int entryCell(Code code) {
    while (code.entryCell == Cells.NIL
        && !isFull()
        && memory.collector().makeRoomWithoutCollecting()) {
      int cell = memory.take(Tag.CONS, memory.word(code.address));
      if (slotOf(cell) != STRANGER && bySlot[slotOf(cell)] == null) {
        bySlot[slotOf(cell)] = code;
        code.entryCell = cell;
      }
    }
    return code.entryCell;
  }

  /**
   * A translation costs as much as some thousands of calls on the stepper. Once one is due, the
   * next few are made at once, before HotSpot has profiled calls into the stepper and compiled for
   * them. But a large program has much code that is only warm, so then the bar rises.
   */
  private int hot() {
    if (translations > 0 && translations < EAGER_TRANSLATIONS) {
      return 0;
    }
    int factor = Math.min(1 + translations / 8, 12);
    return firstHot * factor * factor;
  }

  public void countTranslation(Unit unit) {
    unit.isGenerated = true;
    unit.code.isHot = true;
    translations++;
  }

  private boolean isFull() {
    return codes.size() > TABLE_SIZE / 2;
  }

  /**
   * Counts an entry to a closure or recipe that has {@code tag}, and gives its code if it is hot.
   */
  public @Nullable Code hotCode(int cell, byte tag) {
    if (tag == Tag.TRANSLATED_CLOSURE || tag == Tag.TRANSLATED_RECIPE) {
      Code code = requireNonNull(bySlot[slotOf(memory.car(cell))]);
      // Its maker is hot, so it need not wait as long.
      code.isHot = code.isHot || ++code.calls >= hot() / 4;
      return code.isHot ? code : null;
    }
    Code code =
        memory.isPair(memory.car(cell))
            ? version(memory.car(cell), memory.cdr(cell), tag == Tag.RECIPE)
            : null;
    if (code != null && tag == Tag.CLOSURE && entryCell(code) != Cells.NIL) {
      // The closure has been checked, so its next call needs no search.
      memory.rewrite(cell, Tag.TRANSLATED_CLOSURE, code.entryCell, memory.cdr(cell));
    }
    return code;
  }

  private @Nullable Code version(int address, int environment, boolean isRecipe) {
    Candidate candidate = candidates.get(memory.word(address));
    if (candidate == null) {
      candidate = new Candidate(address, shapes.lasting(environment));
      candidates.put(memory.word(address), candidate);
    }
    if (candidate.versions.isEmpty() && candidate.calls < hot()) {
      candidate.calls++;
      return null;
    }
    for (Code version : candidate.versions) {
      if (version.isRecipe == isRecipe && shapes.fits(environment, version.shape)) {
        return version;
      }
    }
    if (candidate.versions.size() == MOST_SHAPES_OF_ONE_CODE || isFull()) {
      return null;
    }
    Set<Integer> lasting = candidate.lasting;
    lasting.retainAll(shapes.lasting(environment));
    Code code = code(address, shapes.infer(environment, lasting, 0), isRecipe);
    code.isHot = true;
    candidate.versions.add(code);
    return code;
  }

  public void markRoots(IntConsumer mark) {
    for (Code code : codes) {
      mark.accept(code.address);
      mark.accept(code.entryCell);
    }
  }

  /** Forgets what has died, and gives each slot that this frees to {@code freeSlot}. */
  public void forgetDead(IntPredicate isLive, IntConsumer freeSlot) {
    shapes.forgetDead(isLive);
    Predicate<Code> isDead = code -> !isLive.test(code.shape.fixedTail);
    for (Code code : codes) {
      if (isDead.test(code) && code.entryCell != Cells.NIL) {
        bySlot[slotOf(code.entryCell)] = null;
        freeSlot.accept(slotOf(code.entryCell));
      }
    }
    codes.removeIf(isDead);
    candidates.values().removeIf(candidate -> !isLive.test(candidate.address));
    for (Candidate candidate : candidates.values()) {
      candidate.lasting.removeIf(cell -> !isLive.test(cell));
      candidate.versions.removeIf(isDead);
    }
  }

  public int size() {
    return codes.size() + candidates.size();
  }
}

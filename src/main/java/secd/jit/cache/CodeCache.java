package secd.jit.cache;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.isa.SourceInfo;
import secd.jit.runtime.EntryTable;
import secd.memory.Addresses;
import secd.memory.BumpAllocator;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Vm;

/**
 * Counts calls to find the hot code, and holds what has been translated. A translation assumes one
 * fixed outer environment. The cache does not keep that environment alive: when it dies, the
 * translation is forgotten.
 */
public final class CodeCache {
  private static final int MOST_SHAPES_OF_ONE_CODE = 8;
  private static final int MOST_UNITS_OF_ONE_CODE = 8;
  private static final int EAGER_TRANSLATIONS = 16;
  private static final int TRANSLATIONS_A_RISE = 32;

  public final Vm vm;
  public final Shapes shapes;
  public final Verifier verifier;
  public final boolean isScheme;

  /** Whether the passes may leave out recipes. Only unverified code could notice that they do. */
  public boolean speculates;

  /** The hot code that the verifier has refused, each with the reason. */
  public final Set<String> refusals = new LinkedHashSet<>();

  /**
   * The pairs of fixed frames whose item, or whose own address, a translation holds as a constant.
   */
  public final BitSet constantSlots = new BitSet();

  public final List<Unit> units = new ArrayList<>();
  private final Memory memory;
  private final Vm start;
  private @Nullable ProgramScan scan;
  private final int firstHot;
  private int translations;

  private final @Nullable Code[] bySlot = new Code[EntryTable.SIZE];
  private final List<Code> codes = new ArrayList<>();
  private final Map<Integer, Candidate> candidates = new HashMap<>();
  private final Map<Long, Integer> shapeCounts = new HashMap<>();
  private final BitSet leftToStepper = new BitSet();

  /** Code that the stepper has entered, and that may become hot. */
  private static final class Candidate {
    final int address;

    /** The cells of its first environment that all others have shared, and that may be fixed. */
    final int[] sharedFrames;

    final List<Code> versions = new ArrayList<>();
    int calls;

    Candidate(int address, int[] frames) {
      this.address = address;
      this.sharedFrames = frames;
    }

    /** Puts NIL in the place of each frame that fails the test. */
    void keepShared(IntPredicate test) {
      for (int i = 0; i < sharedFrames.length; i++) {
        sharedFrames[i] = test.test(sharedFrames[i]) ? sharedFrames[i] : Cells.NIL;
      }
    }
  }

  /**
   * At first, code is hot once it has been entered {@code hot} times. {@code start} is a copy of
   * the machine before its first step.
   */
  public CodeCache(Vm vm, Vm start, int hot, boolean speculates) {
    this.start = start;
    this.isScheme = vm.language().notation().hasSchemeSource();
    this.speculates = speculates;
    this.verifier = new Verifier(vm);
    this.vm = vm;
    this.memory = vm.memory();
    this.firstHot = hot;
    this.shapes = new Shapes(vm, this);
  }

  /** The scan is made when it is first needed, so a short run does without it. */
  public ProgramScan scan() {
    if (scan == null) {
      scan = isScheme ? ProgramScan.of(start) : new ProgramScan();
    }
    return scan;
  }

  public Code code(int address, Shape shape, boolean isRecipe) {
    long key = keyOf(address, isRecipe);
    Code code = shape.codes.get(key);
    if (code == null) {
      code = new Code(address, shape, isRecipe);
      shape.codes.put(key, code);
      codes.add(code);
      shapeCounts.merge(key, 1, Integer::sum);
    }
    return code;
  }

  /** For how many shapes of environment the same code has been met. */
  public int shapesOf(Code code) {
    return shapeCounts.getOrDefault(keyOf(code.address, code.isRecipe), 0);
  }

  /** Code is known by the contents of its first cell, which an entry cell shares. */
  private long keyOf(int address, boolean isRecipe) {
    return isRecipe ? ~memory.word(address) : memory.word(address);
  }

  public Unit unit(Code code, int arguments) {
    Unit unit = code.unit(arguments, List.of());
    return unit != null ? unit : newUnit(code, arguments, List.of());
  }

  /** A copy of a unit for callers that pass these functions; or itself, if it has many copies. */
  public Unit specialised(Unit general, List<Optional<Code>> givenFunctions) {
    Unit unit = general.code.unit(general.arguments, givenFunctions);
    if (unit != null) {
      return unit;
    }
    return general.code.units() < MOST_UNITS_OF_ONE_CODE
        ? newUnit(general.code, general.arguments, givenFunctions)
        : general;
  }

  private Unit newUnit(Code code, int arguments, List<Optional<Code>> givenFunctions) {
    var unit = new Unit(units.size(), code, arguments, nameOf(code.address, code.isRecipe), false);
    unit.givenFunctions = givenFunctions;
    units.add(unit);
    code.add(unit);
    return unit;
  }

  public boolean mayPostpone(Unit unit) {
    return firstHot > 0 && !unit.isSuccessor && unit.code.lifted == null;
  }

  /** Leaves so many calls of a unit to the stepper. A new unit stands for it from then on. */
  public void postpone(Unit unit, int calls) {
    var successor = new Unit(units.size(), unit.code, unit.arguments, unit.name, false);
    units.add(successor);
    successor.isSuccessor = true;
    unit.successor = successor;
    unit.callsToWait = calls;
  }

  public Unit newResumption(Unit whole) {
    var unit = new Unit(units.size(), whole.code, 1, whole.name, true);
    units.add(unit);
    return unit;
  }

  private String nameOf(int address, boolean isRecipe) {
    SourceInfo info = vm.debugInfo().of(memory, address);
    String function = info == null || info.names() == null ? "code" : info.function();
    return isRecipe ? "a recipe in " + function : function;
  }

  /**
   * The entry cell of {@code code}, made now if need be; NIL if no cell with a free slot is left.
   * The caller's values are not roots, so this cannot collect.
   */
  public int entryCell(Code code) {
    while (code.entryCell == Cells.NIL && !isFull() && memory.heap().makeRoomWithoutCollecting()) {
      int cell = new BumpAllocator(memory).take(Tag.CONS, memory.word(code.address));
      if (EntryTable.slotOf(cell) != EntryTable.STUB_SLOT
          && bySlot[EntryTable.slotOf(cell)] == null) {
        bySlot[EntryTable.slotOf(cell)] = code;
        code.entryCell = cell;
      }
    }
    return code.entryCell;
  }

  /**
   * How many calls make code hot now. A translation costs as much as some thousands of calls on the
   * stepper.
   *
   * <p>After the first translation, the next few are made at once. Otherwise HotSpot would optimise
   * the first for callees that are still on the stepper. Later the threshold rises slowly, since a
   * large program has much code that is only warm.
   */
  private int hot() {
    if (translations < EAGER_TRANSLATIONS) {
      return translations == 0 ? firstHot : 0;
    }
    return firstHot * (2 + translations / TRANSLATIONS_A_RISE);
  }

  public void countTranslation(Unit unit) {
    unit.isGenerated = true;
    unit.code.isHot = true;
    translations++;
  }

  public boolean hasTranslated() {
    return translations > 0;
  }

  private boolean isFull() {
    return codes.size() > EntryTable.SIZE / 2;
  }

  /** Leaves a code list to the stepper for good, whatever its environment. */
  private void leaveToStepper(int address) {
    leftToStepper.set(address);
    candidates.remove(address);
  }

  /** The stepper enters a LET as a function, but it is translated only with the code around it. */
  public boolean isLeftToStepper(int address) {
    return leftToStepper.get(address) || verifier.isLetBody(address);
  }

  /** Counts an entry to a closure or a recipe, and gives its code if it is hot. */
  public @Nullable Code hotCode(int cell) {
    byte tag = memory.tag(cell);
    Code code = bySlot[EntryTable.slotOf(memory.car(cell))];

    // No program can get at a recipe's entry cell, so that alone shows that its shape was checked.
    if (code != null
        && code.entryCell == memory.car(cell)
        && (code.isRecipe || tag == Tag.TRANSLATED_CLOSURE)) {
      // Translated code made it, so it counts as hot after fewer calls.
      code.isHot = code.isHot || ++code.calls >= hot() / 4;
      return code.isHot ? code : null;
    }
    code = version(memory.car(cell), memory.cdr(cell), memory.isRecipe(cell));
    if (code != null && tag == Tag.CLOSURE && entryCell(code) != Cells.NIL) {
      // The closure has been checked, so its next call needs no search.
      memory.rewrite(cell, Tag.TRANSLATED_CLOSURE, code.entryCell, memory.cdr(cell));
    }
    return code;
  }

  private Candidate candidate(int address, int environment) {
    Candidate candidate = candidates.get(address);
    if (candidate == null) {
      candidate = new Candidate(address, shapes.spine(environment));
      candidates.put(address, candidate);
    }
    return candidate;
  }

  private @Nullable Code version(int address, int environment, boolean isRecipe) {
    if (isLeftToStepper(address)) {
      return null;
    }
    Candidate candidate = candidate(address, environment);
    if (candidate.versions.isEmpty() && candidate.calls < hot()) {
      candidate.calls++;
      return null;
    }
    Verdict verdict =
        scan().isRegular() ? verifier.verdict(address, isRecipe) : Verdict.IRREGULAR_SCHEME;
    if (verdict != Verdict.VERIFIED) {
      refusals.add(nameOf(address, isRecipe) + " (" + verdict.reason() + ")");
      leaveToStepper(address);
      return null;
    }
    for (Code version : candidate.versions) {
      if (shapes.fits(environment, version.shape)) {
        return version;
      }
    }
    if (candidate.versions.size() == MOST_SHAPES_OF_ONE_CODE || isFull()) {
      return null;
    }
    Set<Integer> lasting = shapes.lasting(environment);
    candidate.keepShared(lasting::contains);
    lasting.clear();
    for (int frames : candidate.sharedFrames) {
      lasting.add(frames);
    }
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
    Addresses.forgetDead(constantSlots, isLive);
    Addresses.forgetDead(leftToStepper, isLive);
    verifier.forgetDead(isLive);
    Predicate<Code> isDead = code -> !isLive.test(code.shape.fixedTail);
    for (Code code : codes) {
      if (isDead.test(code) && code.entryCell != Cells.NIL) {
        bySlot[EntryTable.slotOf(code.entryCell)] = null;
        freeSlot.accept(EntryTable.slotOf(code.entryCell));
      }
    }
    codes.removeIf(isDead);
    candidates.values().removeIf(candidate -> !isLive.test(candidate.address));
    for (Candidate candidate : candidates.values()) {
      candidate.keepShared(isLive);
      candidate.versions.removeIf(isDead);
    }
  }

  public int size() {
    return codes.size() + candidates.size();
  }
}

package secd.jit.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.diagnostic.Source;
import secd.isa.Data;
import secd.jit.runtime.EntryTable;
import secd.loader.Loader;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.vm.Settings;
import secd.vm.Vm;

/** What only a large heap, a collection or a strange environment would show in a run. */
class CodeCacheTest {
  private static final int NIL = Cells.NIL;

  private final Vm vm =
      Loader.start(Programs.compile("(ADD 1 2)"), List.of(), Settings.BY_THE_BOOK);
  private final Memory memory = vm.memory();
  private final CodeCache cache = new CodeCache(vm, vm, 0, false);

  CodeCacheTest() {
    memory.heap().setRoots(null);
  }

  private int read(String text) {
    return Data.load(memory, Reader.readOne(new Source("test", text), LexicalSyntax.BOOK, ""));
  }

  private int function() {
    return read("(2 1 5)");
  }

  /** Makes cells until one has that slot of the table. */
  private int cellWithSlot(int slot) {
    int cell;
    do {
      cell = memory.cons(NIL, NIL);
    } while (EntryTable.slotOf(cell) != slot);
    return cell;
  }

  private Code codeOf(int function, int environment) {
    return cache.hotCode(memory.cons(Tag.CLOSURE, function, environment));
  }

  @Test
  void eachEntryCellHasASlotOfItsOwnUntilTheTableIsHalfFull() {
    var slots = new ArrayList<Integer>();
    for (int entry = -1; entry != NIL; ) {
      int function = function();
      // The first candidate for an entry cell would have the slot of the stub.
      if (slots.isEmpty()) {
        cellWithSlot(EntryTable.slotOf(EntryTable.STUB_SLOT - 1));
      }
      entry = cache.entryCell(cache.code(function, cache.shapes.fixed(NIL), false));
      slots.add(EntryTable.slotOf(entry));
    }

    assertThat(slots).hasSize(EntryTable.SIZE / 2 + 1).doesNotHaveDuplicates();
    assertThat(codeOf(function(), NIL)).isNull();
  }

  @Test
  void aRecipeIsNotTakenForAnotherWhoseEntryCellHasItsSlot() {
    Code other = cache.code(read("(2 1 23)"), cache.shapes.fixed(NIL), true);
    int entry = cache.entryCell(other);
    long word = memory.word(read("(2 2 23)"));
    int code = cellWithSlot(EntryTable.slotOf(entry));
    memory.set(code, Tag.CONS, word);

    assertThat(cache.hotCode(memory.cons(Tag.RECIPE, code, NIL)).address).isEqualTo(code);
  }

  @Test
  void codeIsTranslatedForOnlySoManyShapes() {
    int function = function();
    var codes = new ArrayList<Code>();
    for (int items = 12; items > 0; items--) {
      codes.add(codeOf(function, read("((" + "A ".repeat(items) + "))")));
    }

    assertThat(codes.subList(0, 8)).doesNotContainNull().doesNotHaveDuplicates();
    assertThat(codes.subList(8, 12)).containsOnlyNulls();
  }

  @Test
  void whatIsKnownOfADeadCellIsForgotten() {
    int function = function();
    int environment = read("((A))");
    Code code = codeOf(function, environment);
    var freed = new ArrayList<Integer>();
    cache.code(function(), code.shape, false);
    cache.forgetDead(cell -> cell != environment, freed::add);

    assertThat(freed).containsExactly(EntryTable.slotOf(code.entryCell));
    assertThat(cache.shapes.fixed(environment)).isNotSameAs(code.shape);
    // The address now holds another environment, which has not been seen to last.
    assertThat(codeOf(function, environment).shape.isFixed()).isFalse();

    cache.forgetDead(cell -> cell != function, freed::add);
    memory.rewrite(function, Tag.CONS, NIL, NIL);
    assertThat(cache.verifier.accepts(function, false)).isFalse();
  }

  @Test
  void otherCodeAtTheAddressOfDeadCodeIsJudgedAfresh() {
    int function = function();
    assertThat(codeOf(function, NIL)).isNotNull();
    cache.forgetDead(cell -> cell != function, slot -> {});
    memory.set(function, Tag.CONS, memory.word(read("(2 2 5)")));

    assertThat(memory.word(codeOf(function, NIL).entryCell)).isEqualTo(memory.word(function));
  }

  @Test
  void oneListIsTwoCodesAsAFunctionAndAsARecipe() {
    int list = function();
    Shape shape = cache.shapes.fixed(NIL);

    assertThat(cache.code(list, shape, true)).isNotSameAs(cache.code(list, shape, false));
    assertThat(cache.hotCode(memory.cons(Tag.RECIPE, list, NIL))).isNull();
  }

  @Test
  void anEnvironmentMayEndInAnyAtom() {
    int environment = read("((A) . 999999999999999)");

    assertThat(cache.shapes.lasting(environment)).containsExactly(environment);
    assertThat(cache.shapes.infer(environment, Set.of(), 0).fixedTail)
        .isEqualTo(memory.cdr(environment));
  }

  @Test
  void aCircularEnvironmentOrFrameHasAShape() {
    int frame = memory.cons(NIL, NIL);
    int environment = memory.cons(frame, NIL);
    memory.rewrite(frame, Tag.CONS, NIL, frame);
    memory.rewrite(environment, Tag.CONS, frame, environment);

    assertThat(cache.shapes.fits(environment, codeOf(function(), environment).shape)).isTrue();
  }

  @Test
  void anEnvironmentThatEndsEarlyDoesNotFit() {
    assertThat(cache.shapes.fits(NIL, cache.shapes.infer(read("(NIL)"), Set.of(), 0))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    Tag.CLOSURE + ", (2 1 5), false, true",
    Tag.CLOSURE + ", (2 1 21), false, false",
    Tag.CONS + ", (2 1 5), true, false",
    Tag.CONS + ", (3 (2 1 5) 23), true, false",
    Tag.RECIPE + ", (3 (2 1 5) 23), true, true",
    Tag.RECIPE + ", (3 (2 1 5) 23), false, false",
    Tag.FORCED + ", (3 (2 1 5) 23), true, false",
    Tag.RECIPE + ", (3 (2 1 21) 23), true, false",
    Tag.RECIPE + ", (2 (2 1 5) 23), true, false",
    Tag.RECIPE + ", (3 (2 1 5) 10 23), true, false",
    Tag.RECIPE + ", (3 . 999999999), true, false"
  })
  void aFunctionIsKnownOnlyIfItIsAVerifiedClosureOrJustMakesOne(
      byte tag, String code, boolean isForced, boolean isKnown) {
    int value = memory.cons(tag, read(code), NIL);

    assertThat(cache.shapes.functionIn(value, isForced) != NIL).isEqualTo(isKnown);
  }
}

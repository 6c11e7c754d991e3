package secd.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MemoryTest {
  private final Memory memory = new Memory();

  private int recipe() {
    return memory.cons(Tag.RECIPE, Cells.NIL, Cells.NIL);
  }

  @ParameterizedTest
  @CsvSource({
    "576460752303423487, true",
    "576460752303423488, false",
    "-576460752303423488, true",
    "-576460752303423489, false"
  })
  void aCellHoldsSixtyBitsItselfHoweverItIsMade(long value, boolean fits) {
    var exact = BigInteger.valueOf(value);
    int set = recipe();
    memory.setInt(set, exact);
    int updated = recipe();
    memory.updateRecipe(updated, set);
    for (int cell : List.of(memory.number(value), memory.number(exact), set, updated)) {
      assertThat(memory.tag(cell)).isEqualTo(fits ? Tag.INT : Tag.BIG_INT);
      assertThat(memory.integer(cell)).isEqualTo(exact);
    }
  }

  @Test
  void aCopyOfASymbolIsTheSameSymbol() {
    assertThat(memory.hasSymbolCopies()).isFalse();
    int copy = recipe();
    memory.updateRecipe(copy, Cells.NIL);
    assertThat(memory.hasSymbolCopies()).isTrue();
    assertThat(memory.isNil(copy)).isTrue();
    assertThat(memory.isSameAtom(copy, Cells.NIL)).isTrue();
    assertThat(memory.isSymbol(copy, Memory.T)).isFalse();
    assertThat(List.of(copy, Cells.NIL)).filteredOn(memory::isInterned).containsExactly(Cells.NIL);
  }

  @Test
  void retaggingKeepsBothHalves() {
    int cell = memory.cons(Memory.T, Memory.F);
    memory.retag(cell, Tag.CLOSURE);
    assertThat(memory.isClosure(cell)).isTrue();
    assertThat(List.of(memory.car(cell), memory.cdr(cell))).containsExactly(Memory.T, Memory.F);
  }

  @Test
  void aLimitMayBeJustTheCellsInUse() {
    assertThat(memory.copyLimitedTo(3, false).freeList().runs()).isEmpty();
    assertThatThrownBy(() -> memory.copyLimitedTo(2, false)).hasMessageContaining("is full");
  }

  @Test
  void aBuiltMemoryHasTheGivenCellsAndFreeList() {
    var builder = new MemoryBuilder(12, 12, false);
    builder.setSymbol(3, "A", false);
    builder.setSymbol(4, "A", true);
    var free = List.of(new FreeList.Run(8, 12), new FreeList.Run(5, 8));
    Memory built = builder.build(free);
    assertThat(built.freeList().runs()).isEqualTo(free);
    assertThat(built.symbol("A")).isEqualTo(4);
    assertThat(built.isSymbol(3, 4)).isTrue();
  }

  @Test
  void theAuditFindsARecipeThatPointsPastTheHeap() {
    int cell = memory.cons(Tag.RECIPE, memory.size(), Cells.NIL);
    assertThat(Audit.check(memory))
        .contains("cell " + cell + " points to a cell that is not in use");
  }
}

package secd.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectorTest {
  private final List<Integer> held = new ArrayList<>(List.of(Cells.NIL, Memory.T, Memory.F));
  private final List<Integer> noted = new ArrayList<>();
  private int weight;

  private Memory memory(int limit, boolean stress) {
    Memory memory = new Memory().copyLimitedTo(limit, stress);
    memory
        .heap()
        .setRoots(
            new Roots() {
              @Override
              public void markRoots(IntConsumer mark) {
                held.forEach(mark::accept);
              }

              @Override
              public void forgetDead(IntPredicate isLive) {
                noted.removeIf(cell -> !isLive.test(cell));
              }

              @Override
              public int weight() {
                return weight;
              }
            });
    return memory;
  }

  /** Keeps a list of {@code length} cells alive. */
  private void holdList(Memory memory, int length) {
    held.add(Cells.NIL);
    for (int i = 0; i < length; i++) {
      held.set(held.size() - 1, memory.cons(Cells.NIL, held.get(held.size() - 1)));
    }
  }

  @Test
  void sweepsUnreachableCellsIntoOneAscendingList() {
    Memory memory = memory(200, false);
    for (int i = 0; i < 150; i++) {
      int cell = memory.number(i);
      if (List.of(4, 63, 64, 65, 128).contains(cell)) {
        held.add(cell);
      }
    }
    assertThat(memory.heap().collect()).isEqualTo(145);
    assertThat(memory.freeList().runs())
        .containsExactly(
            new FreeList.Run(3, 4),
            new FreeList.Run(5, 63),
            new FreeList.Run(66, 128),
            new FreeList.Run(129, 200));
    assertThat(List.of(memory.number(0), memory.number(0), memory.freeList().head()))
        .containsExactly(3, 5, 6);
    assertThat(memory.heap().peakLive()).isEqualTo(8);
    assertThat(memory.heap().peakInUse()).isEqualTo(153);
  }

  @Test
  void collectsACycleOnceNothingReachesIt() {
    Memory memory = memory(10, false);
    int knot = memory.cons(Cells.NIL, Cells.NIL);
    memory.rewrite(knot, Tag.CONS, knot, knot);
    held.add(knot);
    assertThat(memory.heap().collect()).isZero();
    held.remove(3);
    assertThat(memory.heap().collect()).isEqualTo(1);
  }

  @Test
  void marksAMillionDeepAndGrowsOnlyToItsLimit() {
    Memory memory = memory(1_000_003, false);
    held.add(Cells.NIL);
    for (int i = 0; i < 1_000_000; i++) {
      held.set(3, memory.cons(held.get(3), Memory.T));
    }
    assertThatThrownBy(() -> memory.number(1))
        .hasMessageContaining("the heap of 1,000,003 cells is full");
    assertThat(memory.size()).isEqualTo(1_000_003);
  }

  @ParameterizedTest
  @CsvSource({"10, 262144", "100000, 1048576", "1500000, 8388608"})
  void theHeapSettlesAtASizeThatFollowsTheLiveCells(int live, int size) {
    Memory memory = memory(Memory.DEFAULT_LIMIT, false);
    holdList(memory, live);
    for (int i = 0; i < 2 * size; i++) {
      memory.number(i);
    }
    assertThat(memory.size()).isEqualTo(size);
  }

  @Test
  void theTranslatorIsPromisedOnlyTheCellsThatAreFree() {
    Memory memory = memory(300, false);
    for (int i = 0; i < 250; i++) {
      int cell = memory.number(i);
      if (i % 3 == 0) {
        held.add(cell);
      }
    }
    memory.heap().collect();
    var allocator = new BumpAllocator(memory);
    for (int free = memory.size() - memory.inUse(); free > 0; free--) {
      assertThat(memory.freeList().count(free + 1)).isEqualTo(free);
      allocator.turnPage();
      assertThat(memory.freeList().limit)
          .isBetween(memory.freeList().head + 1, memory.freeList().runs().get(0).end());
      allocator.take(Tag.INT, 0);
    }
  }

  @Test
  void theTablesOfSymbolsAndBigIntegersForgetDeadCells() {
    Memory memory = memory(20, false);
    int symbol = memory.symbol("A");
    int big = memory.number(BigInteger.TWO.pow(64));
    assertThat(memory.symbol("A")).isEqualTo(symbol);
    memory.heap().collect();
    assertThat(memory.bigInts.has(big)).isFalse();
    assertThat(memory.number(7)).isEqualTo(symbol);
    assertThat(memory.name(memory.symbol("A"))).isEqualTo("A");
  }

  @Test
  void largeIntegersCallForACollectionBeforeTheCellsRunOut() {
    Memory memory = memory(1000, false);
    BigInteger halfAMebibyte = BigInteger.ONE.shiftLeft((1 << 22) - 1);
    for (int i = 0; i < 100; i++) {
      memory.number(halfAMebibyte);
    }
    assertThat(memory.heap().collections()).isEqualTo(1);
  }

  @Test
  void stressCollectsAtEveryAllocationAndFindsADanglingPointer() {
    Memory memory = memory(20, true);
    holdList(memory, 5);
    assertThat(memory.heap().collections()).isEqualTo(5);
    memory.set(memory.freeList().head(), Tag.INT, memory.word(memory.freeList().head()));
    assertThat(Audit.check(memory)).contains("cell 8 is both in use and free");
    memory.retag(8, Tag.FREE);
    memory.set(7, Tag.CONS, Cells.halves(15, Cells.NIL));
    assertThat(Audit.check(memory)).contains("cell 7 points to a cell that is not in use");
    assertThatThrownBy(() -> memory.number(1)).hasMessageContaining("fails its audit");
  }

  @Test
  void theTablesKeepLiveCells() {
    Memory memory = memory(20, false);
    int symbol = memory.symbol("A");
    int big = memory.number(BigInteger.TWO.pow(64));
    held.addAll(List.of(symbol, big));
    noted.addAll(List.of(symbol, memory.number(1)));
    memory.heap().collect();
    assertThat(memory.symbol("A")).isEqualTo(symbol);
    assertThat(memory.integer(big)).isEqualTo(BigInteger.TWO.pow(64));
    assertThat(noted).containsExactly(symbol);
    assertThat(memory.copy().heap().collections()).isEqualTo(1);
  }

  @Test
  void marksATreeWhoseRightHalvesAllHaveToWait() {
    Memory memory = memory(3000, false);
    int tree = Cells.NIL;
    for (int i = 0; i < 1000; i++) {
      int branch = tree;
      tree =
          memory
              .heap()
              .withoutCollecting(() -> memory.cons(branch, memory.cons(Cells.NIL, Cells.NIL)));
    }
    held.add(tree);
    assertThat(memory.heap().collect()).isZero();
    assertThat(memory.inUse()).isEqualTo(2003);
  }

  @Test
  void reservingCollectsOnlyIfTooFewCellsAreFree() {
    Memory memory = memory(20, false);
    memory.number(0);
    memory.heap().reserve(16);
    assertThat(memory.heap().collections()).isZero();
    memory.heap().reserve(17);
    assertThat(memory.heap().collections()).isEqualTo(1);
    assertThatThrownBy(() -> memory.heap().reserve(18)).hasMessageContaining("is full");
  }

  @Test
  void roomIsMadeWithoutCollectingUpToTheLimit() {
    Memory memory = memory(3000, false);
    while (memory.heap().makeRoomWithoutCollecting()) {
      new BumpAllocator(memory).take(Tag.INT, 0);
    }
    assertThat(memory.inUse()).isEqualTo(3000);
    assertThat(memory.heap().collections()).isZero();
  }

  @Test
  void onlyAWantOfCellsGrowsTheHeapAndTheRootsWeightCounts() {
    Memory memory = memory(Memory.DEFAULT_LIMIT, false);
    weight = 1000;
    memory.heap().collect();
    assertThat(memory.size()).isEqualTo(1024);
    memory.heap().makeRoom(1000);
    assertThat(memory.size()).isEqualTo(16_384);
  }

  @Test
  void aLargeHeapCountsAsFullPastSevenEighths() {
    Memory memory = memory(8_800_000, false);
    holdList(memory, 7_700_000 - held.size());
    memory.heap().makeRoom(1);
    held.add(memory.number(0));
    assertThat(memory.heap().collect()).isZero();
    assertThatThrownBy(() -> memory.heap().makeRoom(1)).hasMessageContaining("is full");
  }

  @Test
  void freeCellsAreWipedOnceAViewAsksForIt() {
    Memory memory = memory(12, false);
    new BumpAllocator(memory).suspendWiping();
    IntStream.range(3, 12).forEach(memory::number);
    held.add(7);
    memory.heap().collect();
    assertThat(Audit.check(memory)).isPresent();
    new BumpAllocator(memory).resumeWiping();
    assertThat(Audit.check(memory)).isEmpty();
    assertThat(memory.freeList().runs())
        .containsExactly(new FreeList.Run(3, 7), new FreeList.Run(8, 12));
  }

  @Test
  void aWatcherSeesEachWriteAndBothEndsOfACollection() {
    Memory memory = memory(4, false);
    var seen = new ArrayList<String>();
    memory.watch(
        new Watcher() {
          @Override
          public void wrote(int address) {
            seen.add("wrote " + address);
          }

          @Override
          public void collecting() {
            seen.add("before " + memory.inUse());
          }

          @Override
          public void collected() {
            seen.add("after " + memory.inUse());
          }
        });
    memory.number(1);
    memory.number(2);
    assertThat(seen).containsExactly("wrote 3", "before 4", "after 3", "wrote 3");
  }
}

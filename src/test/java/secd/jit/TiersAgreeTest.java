package secd.jit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Programs;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.isa.Strategy;

/**
 * Compares the tiers on random programs. {@code -Dprograms=N -Dseed=FIRST} runs a longer batch, and
 * {@code -Dkind=SCHEME} only one kind.
 */
class TiersAgreeTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 100);
  private static final long FIRST_SEED = Long.getLong("seed", 0);
  private static final int MOST_STEPS = 30_000;
  private static final int[] SPARE_CELLS = {1_000_000, 600, 3000, 150};

  private enum Kind {
    BOOK,
    OXFORD,
    NOTATION,
    NEED,
    NAME,
    SCHEME,
    LISTS,
    SCHEME_LISTS
  }

  @ParameterizedTest
  @CsvSource({
    "BOOK, false",
    "BOOK, true",
    "OXFORD, false",
    "OXFORD, true",
    "NOTATION, false",
    "NOTATION, true",
    "NEED, false",
    "NEED, true",
    "NAME, false",
    "SCHEME, false",
    "SCHEME, true",
    "LISTS, false",
    "SCHEME_LISTS, false"
  })
  void onResultsOutputInputMessagesAndPositions(Kind kind, boolean isMutated) {
    assumeTrue(System.getProperty("kind", kind.name()).equals(kind.name()));
    int compared = 0;
    int faults = 0;
    int translated = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
      var random =
          new Random((seed * 16 + kind.ordinal() * 2 + (isMutated ? 1 : 0)) * 0x9E3779B97F4A7C15L);
      ObjectCode program = program(random, kind, isMutated);
      int cells =
          program.memory().inUse()
              + (int) program.memory().scheme().weight()
              + 20
              + SPARE_CELLS[random.nextInt(SPARE_CELLS.length)];
      boolean streams = random.nextBoolean();
      TieredRun stepper = Runs.prepare(program, Runs.STEPPER, cells, false);
      Observation expected = Observation.of(stepper, MOST_STEPS, streams);
      if (expected.outcome().startsWith("STEP_LIMIT")
          || expected.outcome().startsWith("OUT_OF_MEMORY")) {
        continue;
      }
      boolean isShort = stepper.vm().steps() * program.memory().inUse() < 500_000;
      for (int hot : new int[] {Runs.ALWAYS, 1 + random.nextInt(4)}) {
        TieredRun run = Runs.prepare(program, hot, cells, isShort && random.nextInt(3) == 0);
        String description =
            "seed %d, %s, hot after %d calls: %s"
                .formatted(seed, program.language(), hot, program.source().text());
        Observation seen =
            assertTimeoutPreemptively(
                Duration.ofSeconds(60),
                () -> Observation.of(run, Long.MAX_VALUE, streams),
                description);
        // The tiers need not agree on where a small heap runs out.
        if (!seen.outcome().startsWith("OUT_OF_MEMORY") || cells > SPARE_CELLS[0]) {
          assertThat(seen).as(description).isEqualTo(expected);
        }
        translated += hot == Runs.ALWAYS && !run.translated().isEmpty() ? 1 : 0;
      }
      compared++;
      faults += expected.outcome().startsWith("RUN_TIME") ? 1 : 0;
    }
    System.out.printf(
        "%s%s: %d compared, %d translated, %d faults%n",
        kind, isMutated ? ", mutated" : "", compared, translated, faults);
    assertThat(compared).isGreaterThan(PROGRAMS / 2);
    // One irregular place leaves all of a Scheme program to the stepper.
    int fewest = compared / (kind == Kind.SCHEME && isMutated ? 8 : 2);
    assertThat(translated).as("programs with translated code").isGreaterThan(fewest);
    assertThat(faults).isBetween(compared / 100, compared * 7 / 8);
  }

  /** Recursion of any form, width and depth, through any number of tail calls. */
  @Test
  void onDeepRecursion() {
    for (long seed = FIRST_SEED; seed < FIRST_SEED + Math.min(PROGRAMS / 50, 40); seed++) {
      var random = new Random(seed * 0x9E3779B97F4A7C15L);
      int width = random.nextBoolean() ? 60 : random.nextInt(8);
      String names =
          IntStream.range(0, width).mapToObj(i -> " A" + i).collect(Collectors.joining());
      String next =
          List.of("(F (SUB N 1))", "(G N " + random.nextInt(34) + " N".repeat(width) + ")")
              .get(width == 60 ? 1 : random.nextInt(2));
      String step =
          List.of("(ADD 1 %s)", "(ADD (F 0) %s)", "(ADD %s (F 0))", "(SUB (IF (EQ N 3) 0 %s) N)")
              .get(random.nextInt(4));
      String text =
          "(LETREC (F %d) (F LAMBDA (N) (IF (EQ N 0) %s %s)) (G LAMBDA (N K%s) (IF (EQ K 0) (F (SUB N 1)) (H N (SUB K 1)%4$s))) (H LAMBDA (N K%4$s) (G N K%4$s)))"
              .formatted(
                  30_000, random.nextInt(4) == 0 ? "(CAR N)" : "1", step.formatted(next), names);
      ObjectCode program = Programs.compile(text);
      int cells = width == 60 ? 330_000 : 2_000_000;
      // The stepper would take long over the tail calls, which change nothing.
      String expected =
          Runs.outcome(
              Programs.compile(text.replaceAll("\\(G N \\d\\d", "(G N 00")),
              Runs.STEPPER,
              2_000_000,
              false);
      TieredRun run = Runs.prepare(program, Runs.ALWAYS, cells, false);
      assertThat(Runs.outcome(run, Long.MAX_VALUE).replaceAll("\\(G N \\d\\d", "(G N 00"))
          .as(text)
          .isEqualTo(expected);
      assertThat(run.whyRestarted()).as(text).isNull();
    }
  }

  private static ObjectCode program(Random random, Kind kind, boolean isMutated) {
    Language language =
        switch (kind) {
          case BOOK, LISTS -> Language.BOOK;
          case OXFORD -> Language.OXFORD;
          case NOTATION -> Programs.in(notation(random));
          case NEED ->
              (random.nextBoolean() ? Language.BOOK : Programs.in(notation(random)))
                  .by(Strategy.NEED);
          case NAME -> Language.BOOK.by(Strategy.NAME);
          case SCHEME_LISTS -> Programs.in("scheme");
          case SCHEME ->
              Programs.in(
                  random.nextBoolean()
                      ? "scheme"
                      : random.nextBoolean()
                          ? "kogge"
                          : "((SOURCE SCHEME) (TRUE 1) (FALSE NIL 0) (TOP-OPERAND LEFT))");
        };
    var code = new RandomCode(random, language);
    String source =
        switch (kind) {
          case SCHEME -> new RandomSchemePrograms(random).program();
          case LISTS, SCHEME_LISTS ->
              new RandomListPrograms(random, kind == Kind.SCHEME_LISTS).program();
          default -> new RandomPrograms(random, code).program();
        };
    ObjectCode program = Programs.compile(source, language);
    return isMutated
        ? new Compiler(language).assemble(new Source("mutant", code.mutant(program)))
        : program;
  }

  /** Each key of a notation, with each kind of value that it allows. */
  private static String notation(Random random) {
    return Stream.of(
            "(FIRST-INDEX 0)|(FIRST-INDEX 1)",
            "(INDEX PAIR)|(INDEX LIST)",
            "(TOP-OPERAND LEFT)|(TOP-OPERAND RIGHT)",
            "|(TRUE 1)|(TRUE 2) (FALSE 0)|(TRUE A) (FALSE NIL)|(TRUE NIL) (FALSE F 1)|(TRUE 0)"
                + " (FALSE -1 A F)|(FALSE F A 0)",
            "|(NAMES (+ ADD) (CALL AP) (IF SEL))",
            "|(LACKS NIL NULL)")
        .map(key -> key.split("\\|", -1))
        .map(values -> values[random.nextInt(values.length)])
        .collect(Collectors.joining(" ", "(", ")"));
  }
}

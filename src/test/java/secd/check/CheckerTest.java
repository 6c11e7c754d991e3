package secd.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.isa.Notation;

class CheckerTest {
  private static final Protocol MACHINE = Protocol.forMachine(Notation.BOOK, false);

  private static CheckReport check(SmallMachine.Planted fault, Suite.Selection selection) {
    return check(fault, selection.among(Suite.cases(Notation.BOOK, false), Notation.BOOK));
  }

  private static CheckReport check(SmallMachine.Planted fault, List<ConformanceCase> cases) {
    return Checker.check(cases, MACHINE, new SmallMachine(fault), number -> {});
  }

  @Test
  void aSoundMachinePassesTheSuiteAndRandomPrograms() {
    var withCollection = new Suite.Selection(List.of(), List.of("collection"), List.of());
    CheckReport report = check(SmallMachine.Planted.NONE, withCollection);
    assertThat(report.passed()).as(report.text("")).isTrue();
    assertThat(check(SmallMachine.Planted.NONE, RandomCases.generate(300, 1)).results())
        .hasSize(300)
        .allMatch(TestResult::passed);
  }

  @ParameterizedTest
  @EnumSource(names = "NONE", mode = EnumSource.Mode.EXCLUDE)
  void theFirstFailureNamesTheFaultyInstruction(SmallMachine.Planted fault) {
    assertThat(
            check(fault, Suite.Selection.DEFAULT).results().stream()
                .filter(result -> !result.passed())
                .findFirst()
                .map(TestResult::suite))
        .contains(fault.topic);
  }

  @ParameterizedTest
  @CsvSource({
    "SUB_SWAPPED, operands swapped",
    "DYNAMIC_SCOPE, dynamic scope",
    "RAP_COPIES, new frame in RAP",
    "LEQ_AS_LESS_THAN, less-than",
    "DIV_FLOORS, rounds a quotient down",
    "PRINTS_THE_WHOLE_STACK, whole stack",
    "RTN_KEEPS_E, restore E",
    "LD_SWAPPED, (item . frame)"
  })
  void aKnownSlipIsNamed(SmallMachine.Planted fault, String words) {
    assertThat(
            check(fault, Suite.Selection.DEFAULT)
                .text("")
                .lines()
                .filter(line -> line.startsWith("  slip"))
                .findFirst()
                .orElse(""))
        .contains(words);
  }

  @ParameterizedTest
  @EnumSource(names = {"ADD_IN_16_BITS", "DIV_ROUNDS", "LEQ_BY_TEXT"})
  void noSlipIsNamedThatDoesNotExplainTheAnswers(SmallMachine.Planted fault) {
    var only = new Suite.Selection(List.of(fault.topic), List.of(), List.of("corners"));
    assertThat(check(fault, only).text("")).contains("FAILED").doesNotContain("slip");
  }

  @ParameterizedTest
  @EnumSource(names = {"DIV_FLOORS", "EQ_ON_PAIRS", "SEL_TAKES_ALL_BUT_F"})
  void onlyTheCornersGoWhereRealMachinesDiffer(SmallMachine.Planted fault) {
    assertThat(check(fault, Suite.Selection.DEFAULT).text("")).contains("--skip corners");
    assertThat(check(fault, new Suite.Selection(List.of(), List.of(), List.of("corners"))).passed())
        .isTrue();
    assertThat(check(fault, RandomCases.generate(200, 2)).passed()).isTrue();
  }

  @Test
  void aFailingRandomProgramIsShrunk() {
    String report = check(SmallMachine.Planted.SUB_SWAPPED, RandomCases.generate(20, 3)).text("");
    assertThat(report.lines().filter(line -> line.startsWith("  that is")).findFirst().orElse(""))
        .contains("SUB")
        .hasSizeLessThan(60);
  }

  @ParameterizedTest
  @ValueSource(strings = {"kogge", "kogge0", "scheme"})
  void everyCaseCanBePutInEachNotation(String name, @TempDir Path folder) throws IOException {
    assertThat(Cli.secd("check", "--notation", name, "--export", folder, "--random", 20).status())
        .isZero();
    try (Stream<Path> files = Files.list(folder)) {
      assertThat(files.filter(file -> file.toString().endsWith(".secd")))
          .hasSizeGreaterThan(100)
          .allSatisfy(
              code ->
                  assertThat(Cli.secd("run", "--notation", name, code).out())
                      .isEqualToIgnoringCase(
                          Files.readString(
                              Path.of(code.toString().replace(".secd", ".expected")))));
    }
  }

  @Test
  void aMachineThatPrintsItsStackUnbracketedAndReadsBareArgumentsFailsOnlyStop() {
    Candidate peculiar =
        (inputs, syntax) -> {
          var wrapped = Map.of("code", inputs.get("code"), "args", "(" + inputs.get("args") + ")");
          Reply stack =
              new SmallMachine(SmallMachine.Planted.PRINTS_THE_WHOLE_STACK).ask(wrapped, syntax);
          return Reply.ofOutput(stack.answer().substring(1, stack.answer().length() - 1), syntax);
        };
    CheckReport report =
        Checker.check(
            Suite.Selection.DEFAULT.among(Suite.cases(Notation.BOOK, false), Notation.BOOK),
            MACHINE,
            peculiar,
            number -> {});
    assertThat(report.text("")).contains("only after a final call", "one by one");
    assertThat(report.results())
        .filteredOn(result -> !result.passed())
        .extracting(TestResult::suite)
        .containsOnly("STOP");
  }
}

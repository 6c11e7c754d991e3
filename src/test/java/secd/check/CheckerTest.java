package secd.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Comparison;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.loader.Loader;
import secd.marking.TestResult;
import secd.memory.Memory;
import secd.view.CodeText;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

class CheckerTest {
  private static final Protocol MACHINE = Protocol.forMachine(Notation.BOOK, false);

  private static final Checker.Pace THOROUGH = new Checker.Pace(1, true, number -> {});

  private static CheckReport check(SmallMachine.Planted fault, Suite.Selection selection) {
    return check(fault, selection.among(Suite.cases(Notation.BOOK, false), Notation.BOOK));
  }

  private static CheckReport check(SmallMachine.Planted fault, List<ConformanceCase> cases) {
    return Checker.check(cases, MACHINE, new SmallMachine(fault), THOROUGH);
  }

  @Test
  void aSoundMachinePassesTheSuiteAndRandomPrograms() {
    var withCollection = new Suite.Selection(List.of(), List.of("collection"), List.of());
    CheckReport report =
        check(
            SmallMachine.Planted.NONE,
            Suite.withoutHeapSize(
                withCollection.among(Suite.cases(Notation.BOOK, false), Notation.BOOK)));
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
  void noSlipIsNamedThatARightAnswerElsewhereSpeaksAgainst() {
    // It subtracts the wrong way round in the cases about SUB, and in no program.
    var swapped = new SmallMachine(SmallMachine.Planted.SUB_SWAPPED);
    var sound = new SmallMachine(SmallMachine.Planted.NONE);
    Candidate fickle =
        (inputs, syntax) ->
            (inputs.get("code").length() < 26 ? swapped : sound).ask(inputs, syntax);
    var cases =
        new Suite.Selection(List.of("SUB", "factorial"), List.of(), List.of("corners"))
            .among(Suite.cases(Notation.BOOK, false), Notation.BOOK);
    assertThat(Checker.check(cases, MACHINE, fickle, THOROUGH).text(""))
        .contains("FAILED sub-order")
        .doesNotContain("slip");
  }

  @Test
  void noCaseOpensOrPrintsAClosure() {
    for (ConformanceCase test : Suite.cases(Notation.BOOK, false)) {
      Problem problem = MACHINE.prepare(test);
      Vm vm = Loader.start(problem.program(), problem.arguments(), Settings.BY_THE_BOOK);
      Memory memory = vm.memory();
      for (; !vm.isHalted(); vm.step()) {
        int top = memory.car(vm.get(Register.S));
        if (vm.next() == Op.AP || vm.next() == Op.RAP) {
          assertThat(memory.isClosure(top)).as(test.name()).isTrue();
        } else if (List.of(Op.CAR, Op.CDR, Op.ATOM, Op.EQ, Op.SEL).contains(vm.next())) {
          assertThat(memory.isClosure(top)).as(test.name()).isFalse();
        }
      }
      assertThat(vm.operations().showInFull(vm.result())).as(test.name()).doesNotContain("#");
    }
  }

  @Test
  void aCourseIsHandedOnlyCodeThatItsStudentsCanRead(@TempDir Path folder) throws IOException {
    Path notation =
        Files.writeString(
            folder.resolve("n"),
            "((LACKS NIL NULL LT) (INDEX LIST) (FIRST-INDEX 1) (NAMES (RET RTN)))");
    assertThat(
            Cli.secd("check", "--notation", notation, "--export", folder, "--random", 20).status())
        .isZero();
    for (Path file : InputFile.list(folder)) {
      if (file.toString().endsWith(".secd") && !file.toString().contains("name-instructions")) {
        ObjectCode code =
            Problem.compiler(Notations.named("kogge"))
                .assemble(new Source("code", Files.readString(file).replace("RET", "RTN")));
        assertThat(CodeText.instructions(code))
            .as("%s", file)
            .doesNotContain(Op.NIL, Op.NULL, Comparison.LT);
        assertThat(file).content().doesNotContainPattern("LD \\(\\d+ \\.|RTN");
      }
    }
    assertThat(folder.resolve("gt-equal.secd")).exists();
    assertThat(folder.resolve("ld-only-argument.secd")).content().contains("LD (1 1)");
  }

  @Test
  void aMachineThatLoopsOnOneInstructionEarnsWhatOneThatCrashesDoes() {
    var sound = new SmallMachine(SmallMachine.Planted.NONE);
    var cases =
        new Suite.Selection(List.of("LDC", "ATOM", "ADD"), List.of(), List.of())
            .among(Suite.cases(Notation.BOOK, false), Notation.BOOK);
    var loops = new AtomicInteger();
    Candidate machine =
        (inputs, syntax) ->
            inputs.get("code").contains(" 12 ")
                ? Reply.none(Reply.Ending.TIMED_OUT, "loop " + loops.incrementAndGet())
                : sound.ask(inputs, syntax);

    assertThat(Checker.check(cases, MACHINE, machine, THOROUGH).text(""))
        .contains("8 of 13 cases passed.");
    assertThat(loops).hasValue(3);
  }

  @Test
  void shrinkingKeepsToTheFirstBug() {
    // It subtracts the wrong way round, and it also crashes on any short program.
    var swapped = new SmallMachine(SmallMachine.Planted.SUB_SWAPPED);
    Candidate machine =
        (inputs, syntax) ->
            inputs.get("code").length() < 12
                ? Reply.none(Reply.Ending.FAILED, "it crashed")
                : swapped.ask(inputs, syntax);
    List<ConformanceCase> cases =
        List.of(RandomCases.generate(1, 1).get(0).with(Problem.read("(MUL (SUB 7 2) (ADD 1 3))")));

    assertThat(Checker.check(cases, MACHINE, machine, THOROUGH).text(""))
        .containsPattern("that is +\\(LDC \\d LDC \\d SUB STOP\\)");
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
                  assertThat(Cli.secd("run", "--notation", name, code).out().replace("()", "NIL"))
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
            THOROUGH);
    assertThat(report.text("")).contains("only after a final call", "one by one");
    assertThat(report.results())
        .filteredOn(result -> !result.passed())
        .extracting(TestResult::suite)
        .containsOnly("STOP");
  }
}

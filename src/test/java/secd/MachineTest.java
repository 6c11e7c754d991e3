package secd;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MachineTest {
  private static final Program FACT =
      Program.compile(
          "fact.lsp", "(LETREC FACT\n (FACT LAMBDA (N) (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))");
  private static final Program SPIN =
      Program.compile("spin.lsp", "(LETREC (SPIN) (SPIN LAMBDA () (SPIN)))");

  @Test
  void stepsUntilItHalts() {
    var machine =
        Machine.builder(Program.assemble("sub.secd", "(LDC 7 LDC 2 SUB STOP)")).cells(64).build();
    assertThatThrownBy(machine::result).isInstanceOf(IllegalStateException.class);
    assertThat(
            List.of(machine.step(), machine.step(), machine.step(), machine.step(), machine.step()))
        .containsExactly(true, true, true, false, false);
    assertThat(machine.steps()).isEqualTo(4);
    assertThat(machine.nextInstruction()).isEmpty();
    assertThat(machine.result().asInteger()).isEqualTo(5);
  }

  @Test
  void showsAllNineRegisters() {
    var machine = Machine.builder(Program.assemble("stop.secd", "(STOP)")).arguments(1).build();
    assertThat(Stream.of(Register.values()).map(machine::get).map(Value::toString))
        .containsExactly(
            "((1))",
            "NIL",
            "(21)",
            "NIL",
            "NIL",
            "T",
            "F",
            "NIL",
            "" + machine.cellsInUse(),
            "NIL");
  }

  @Test
  void goesOnAfterItsLimitOfSteps() {
    var machine = Machine.builder(FACT).arguments(20).build();
    var limit = catchThrowableOfType(SecdException.class, () -> machine.run(30));
    assertThat(limit.kind()).isEqualTo(SecdException.Kind.STEP_LIMIT);
    assertThat(machine.steps()).isEqualTo(30);
    assertThat(machine.run()).hasToString("2432902008176640000");
  }

  @Test
  void aFaultHasAKindAndAPosition() {
    var fault =
        catchThrowableOfType(
            SecdException.class, Machine.builder(FACT).arguments("A").build()::run);
    assertThat(fault.kind()).isEqualTo(SecdException.Kind.RUN_TIME);
    assertThat(fault.position()).contains(new SecdException.Position("fact.lsp", 2, 47));
    assertThat(catchThrowableOfType(SecdException.class, () -> Program.compile("a", "(")).kind())
        .isEqualTo(SecdException.Kind.SYNTAX);
    assertThat(catchThrowableOfType(SecdException.class, () -> Program.compile("a", "X")).kind())
        .isEqualTo(SecdException.Kind.COMPILE);
    assertThat(
            catchThrowableOfType(SecdException.class, () -> Program.load(Path.of("none.lsp")))
                .kind())
        .isEqualTo(SecdException.Kind.FILE);
  }

  @Test
  void aCollectionFreesGarbageAndNoValueThatWasHandedOut() {
    var machine = Machine.builder(FACT).arguments(5).build();
    Value code = machine.get(Register.C);
    machine.run();
    int before = machine.cellsInUse();
    assertThat(machine.collect()).isEqualTo(before - machine.cellsInUse()).isPositive();
    assertThat(machine.collections()).isEqualTo(1);
    assertThat(code).isEqualTo(FACT.objectCode());
    assertThat(machine.result()).hasToString("120");
  }

  @Test
  void aValueMayBeCircular() {
    Value closure =
        Machine.builder(Program.assemble("knot.secd", "(6 2 NIL 3 (5) 13 3 (1 (0 . 0) 5) 7 21)"))
            .build()
            .run();
    assertThat(closure).hasToString("#0=((5) (#0#))").isEqualTo(closure.cdr().car().car());
    assertThat(closure.car().asList()).singleElement().matches(Value::isInteger);
    assertThatThrownBy(closure::asSymbol).hasMessage("#0=((5) (#0#)) is not a symbol");
  }

  @Test
  void aLazyProgramGivesItsWholeValue() {
    var program =
        Program.compile(
            "pair.lso", "(lambda (a) (cons a (cons (add a a) (quote b))))", Dialect.OXFORD);
    assertThat(Machine.builder(program).arguments(2).build().run()).hasToString("(2 4 . b)");
  }

  @Test
  void aSnapshotShowsCellsAndGoesOnAsItsMachineWould(@TempDir Path folder) {
    var machine = Machine.builder(FACT).arguments(12).cells(400).build();
    Snapshot start = machine.snapshot();
    var stack = (Snapshot.Cell.Cons) start.cell(start.address(Register.S));
    var arguments = (Snapshot.Cell.Cons) start.cell(stack.car());
    assertThat(start.cell(arguments.car()))
        .isEqualTo(new Snapshot.Cell.Int(BigInteger.valueOf(12)));
    assertThat(start.cell(arguments.cdr())).isEqualTo(new Snapshot.Cell.Symbol("NIL"));
    assertThat(start.freeList())
        .startsWith(start.address(Register.FF))
        .hasSize(400 - machine.cellsInUse());

    start.write(folder.resolve("start.json"));
    var restored = Machine.restore(Snapshot.read(folder.resolve("start.json")));
    assertThat(restored.run()).isEqualTo(machine.run());
    assertThat(restored.snapshot().toJson()).isEqualTo(machine.snapshot().toJson());
  }

  @Test
  void machinesOfOneProgramRunSideBySide() {
    var sum =
        Program.compile("sum.lsp", "(LAMBDA (N) (FOLD (LAMBDA (A B) (ADD A B)) 0 (RANGE 1 N)))");
    assertThat(
            IntStream.range(0, 8)
                .parallel()
                .mapToObj(
                    i ->
                        Machine.builder(sum)
                            .arguments(5000 + i)
                            .jit(i % 2 == 0)
                            .build()
                            .run()
                            .asInteger()
                            .intValue()))
        .containsExactlyElementsOf(
            IntStream.range(5000, 5008).mapToObj(n -> n * (n + 1) / 2).toList());
  }

  /** Runs a hot lazy loop, and then echoes three items, for which a translated run starts again. */
  private static Machine echoAfterALoop(StringBuilder output) {
    String source =
        """
        (letrec (lambda () (if (eq (loop (quote 200)) (quote 0)) (echo) (quote 1)))
          (loop lambda (n) (if (eq n (quote 0)) n (loop (sub n (quote 1)))))
          (echo lambda () (quote 77)))
        """;
    String text =
        Cli.secd("compile", "--dialect", "oxford", "-e", source)
            .out()
            .replace("2 77", "READ PRINT ".repeat(3) + "LDC 0");
    return Machine.builder(Program.assemble("echo.lob", text))
        .input("a b c d e")
        .output(output)
        .jit(true)
        .build();
  }

  @Test
  void aTranslatedRunThatStartsAgainReadsEachItemOnce() {
    var output = new StringBuilder();
    echoAfterALoop(output).run();
    assertThat(output).hasToString("a b c ");
  }

  @Test
  void aRunAfterSteppingBackToTheStartReadsTheSameInput() {
    var output = new StringBuilder();
    Machine machine = echoAfterALoop(output);
    while (!output.toString().contains("b")) {
      machine.step();
    }
    while (machine.steps() > 0) {
      machine.stepBack();
    }
    machine.run();
    assertThat(output).hasToString("a b c ");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(30)
  void aRunCanBeInterrupted(boolean jit) {
    var machine = Machine.builder(SPIN).tailCalls(true).jit(jit).build();
    Thread runner = Thread.currentThread();
    java.util.concurrent.CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
        .execute(runner::interrupt);
    var fault = catchThrowableOfType(SecdException.class, machine::run);
    assertThat(Thread.interrupted()).isTrue();
    assertThat(fault.kind()).isEqualTo(SecdException.Kind.INTERRUPTED);
  }
}

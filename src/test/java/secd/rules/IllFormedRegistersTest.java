package secd.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Programs;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.loader.Loader;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.view.Diagram;
import secd.view.HeapView;
import secd.view.Rows;
import secd.view.RuleView;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * Rules can leave anything in the registers: atoms, cycles, half an entry. Whatever they leave, the
 * commands agree on the run and the views can show it. {@code -Drules=N} tries more.
 */
class IllFormedRegistersTest {
  private static final int MOST_STEPS = 40;
  private static final List<String> PROGRAMS =
      List.of(
          "(LDC (1) LDF (LD (0 . 0) K LDC T SEL (LDC 2 K JOIN) (JOIN) RTN) AP K STOP)",
          "(DUM NIL LDF (LDC 1 K RTN) CONS LDF (NIL LD (0 . 0) K AP RTN) K RAP STOP)",
          "(LDE (LDC (3) LDF (LDC 1 K RTN) AP K UPD) AP0 K AP0 STOP)",
          "(LDC (1) LDF (SOR (LDC 1 K NON) (LDC 2 K JOIN) RTN) AP)");

  @TempDir Path folder;
  private Random random;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("rules", 40));
  }

  private String oneOf(String... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private String template(String usual, int depth) {
    if (random.nextInt(3) > 0) {
      return usual;
    }
    return depth == 0 || random.nextBoolean()
        ? anyValue()
        : "(" + anyValue() + " " + template("e", 0) + " . " + template(usual, depth - 1) + ")";
  }

  private String anyValue() {
    return oneOf("x", "s", "e", "c", "d", "p", "p", "NIL", "7", "'A", "RTN", "(c . e)", "(s e c)");
  }

  /** What follows the arrow of a rule. */
  private String randomEffect() {
    String pair = oneOf("p", "p", "d", "e", "c", "(CDR d)", "(CDR c)", "(CAR d)", "(CAR e)");
    String change = oneOf("(SET-CAR ", "(SET-CDR ") + pair + " " + anyOperand() + ")";
    return String.join(
        " ",
        template("(x . s)", 2),
        template("e", 2),
        template("c", 1),
        template("d", 2),
        "(WHERE p (CONS x " + oneOf("s", "e", "c", "d") + "))",
        oneOf("", change));
  }

  private String anyOperand() {
    return oneOf("p", "d", "e", "c", "1");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void afterARandomRule(int seed) throws IOException {
    random = new Random(seed);
    tryAll(
        oneOf("", "(SOURCE SCHEME)"),
        randomEffect(),
        PROGRAMS.get(seed % PROGRAMS.size()),
        random.nextInt(15));
  }

  /** Each is what follows the arrow of the rule. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "5 6 c 7",
        "s e c p (WHERE p (CONS c d)) (SET-CDR p p)",
        "s e c d (SET-CDR d d)",
        "s e c d (SET-CDR d 1)",
        "s e c d (SET-CDR (CDR d) NIL)",
        "p e c d (WHERE p (CONS 1 s)) (SET-CDR p p)",
        "s e c d (SET-CDR e e) (SET-CAR e e)",
        "s e c d (SET-CDR (CDR c) c)",
        "s e c d (SET-CAR c c)",
        "(d . s) d c e"
      })
  void afterAnAtomOrACycleInEachRegister(String effect) throws IOException {
    tryAll("", effect, PROGRAMS.get(0), 5);
  }

  private void tryAll(String source, String effect, String code, int step) throws IOException {
    String settings = "(" + source + "(RULE (x . s) e (K . c) d -> " + effect + "))";
    List<String> run =
        List.of(
            Files.writeString(folder.resolve("p.secd"), code).toString(),
            "--notation=" + Files.writeString(folder.resolve("n"), settings),
            "--max-steps=" + MOST_STEPS);
    Cli.Result plain = command("run", run);
    String what = settings + "\n" + code;

    assertThat(command("run", run, "--gc-stress")).as(what).isEqualTo(plain);
    var results = new ArrayList<>(List.of(command("profile", run)));
    for (String format : List.of("text", "jsonl", "markdown")) {
      results.add(command("trace", run, "--format=" + format));
    }
    assertThat(results).as(what).allMatch(result -> result.status() == plain.status());
    Path table = Files.writeString(folder.resolve("t.md"), results.get(3).out());
    if (plain.status() == 0) {
      assertThat(command("trace", run, "--against=" + table).status()).as(what).isZero();
    }
    Path saved =
        Files.writeString(folder.resolve("s"), command("snapshot", run, "--at=" + step).out());
    Cli.Result resumed = secd("resume", saved, "--max-steps=" + (MOST_STEPS - step));
    assertThat(resumed.out()).as(what).isEqualTo(plain.out());
    String moves = "step " + step + "\nwhere\nvars\nprint\nrule\nfinish\nback finish\nnext\n";
    assertThat(secdWithInput(moves, "debug", run.get(0), run.get(1), run.get(2)).out())
        .startsWith("step 0");
    assertThat(command("draw", run, "--at=" + step).out()).startsWith("digraph");
    viewEachStep(settings, code);
  }

  private static Cli.Result command(String name, List<String> run, String... more) {
    return secd(
        Stream.of(Stream.of(name), run.stream(), Stream.of(more)).flatMap(s -> s).toArray());
  }

  private static void viewEachStep(String settings, String code) {
    Vm start =
        Loader.start(
            new Compiler(Programs.in(settings)).assemble(new Source("test", code)),
            List.of(),
            Settings.BY_THE_BOOK);
    var replay = new Replay(start, Journal.silent(), MOST_STEPS, 0);
    do {
      Vm vm = replay.vm();
      var rows = new Rows(vm, cell -> false);
      assertThat(List.of(rows.stack(), rows.environment(), rows.control(), rows.dump()))
          .allMatch(register -> register.size() < 1000);
      assertThat(new Diagram(vm, vm.get(Register.D), 24, cell -> false).boxes())
          .hasSizeLessThan(100);
      assertThat(HeapView.between(vm, 0, 200).cells()).hasSize(200);
      assertThat(RuleView.of(vm, null) == null).isEqualTo(vm.nextRule() == null);
    } while (replay.forward());
  }
}

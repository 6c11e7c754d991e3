package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Program;
import secd.Strategy;

class StrategiesTest {
  private static final String UNUSED = "((LAMBDA (X Y) X) 1 (CAR NIL))";
  private static final String PICK = "(LAMBDA (L N) (CAR (LIST (CONS (NTH N L) L) (CAR NIL))))";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private static Cli.Result gives(String value) {
    return new Cli.Result(0, value + "\n", "");
  }

  /** Each row has a program whose value is 8, and how often each strategy computes its X. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ((LAMBDA (A) (ADD A A)) X)                            | 1 | 1 | 2
          ((LAMBDA (A) 8) X)                                    | 1 | 0 | 0
          (LET (ADD A A) (A . X))                               | 1 | 1 | 2
          (LETREC (ADD A A) (A . X))                            | 1 | 1 | 2
          (LET (ADD (CAR P) (CAR P)) (P CONS X X))              | 2 | 1 | 2
          (CADR (LIST X 8 X))                                   | 2 | 0 | 0
          (LET (ADD (FORCE R) (FORCE R)) (R DELAY X))           | 1 | 1 | 1
          (LETREC (ADD (FORCE R) (FORCE R)) (R DELAY X))        | 1 | 1 | 1
          (LET (MUL (G) 2) (G LAMBDA () X))                     | 1 | 1 | 1
          """)
  void eachStrategyComputesAValueAsOftenAsItSays(String program, int value, int need, int name) {
    String source = program.replace("X", "(TRACE 'SEEN 4)");
    int[] times = {value, need, name};
    for (Strategy strategy : Strategy.values()) {
      for (String way : new String[] {"--gc-stress", "--jit=always"}) {
        assertThat(secd("run", "--strategy", strategy, way, "-e", source))
            .as("%s %s", strategy, way)
            .isEqualTo(new Cli.Result(0, "8\n", "SEEN 4\n".repeat(times[strategy.ordinal()])));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"need", "name"})
  void anEndlessListStreamsThroughThePrelude(String strategy) {
    String source =
        """
        (DEFINE (FROM N) (CONS N (FROM (ADD N 1))))
        (APPEND '(A) (FILTER (LAMBDA (X) (> X 4)) (MAP (LAMBDA (X) (MUL X X)) (FROM 1))))
        'NEVER
        """;

    assertThat(secd("run", "--strategy", strategy, "--max-steps", 50_000, "-e", source).out())
        .startsWith("(A 9 16 25 36 ")
        .doesNotContain("NEVER");
  }

  @ParameterizedTest
  @CsvSource({"need, book", "name, book", "need, own", "name, own"})
  void savedCodeRemembersItsStrategy(String strategy, String notation) throws IOException {
    Object given = notation.equals("book") ? "book" : file("own", "((SOURCE LISPKIT))");
    for (String command : new String[] {"compile", "disasm"}) {
      String source = "(" + PICK + " '(A B) 1)";
      String code = secd(command, "--strategy", strategy, "--notation", given, "-e", source).out();

      assertThat(secd("run", "--notation", given, file("p.secd", code)))
          .isEqualTo(gives("(B A B)"));
    }
  }

  @Test
  void codeRunsOnlyByTheStrategyThatItWasCompiledBy() throws IOException {
    for (Strategy compiled : Strategy.values()) {
      String saved = secd("compile", "--strategy", compiled, "-e", PICK).out();
      Path bare = file("bare.secd", saved.substring(saved.indexOf('(')));
      for (Strategy asked : new Strategy[] {Strategy.NEED, Strategy.NAME}) {
        for (Path code : new Path[] {file("p.secd", saved), bare}) {
          Cli.Result result = secd("run", "--strategy", asked, code, "(A B)", 1);
          if (asked == compiled) {
            assertThat(result).isEqualTo(gives("(B A B)"));
          } else {
            assertThat(result.err()).contains("compile the source again");
          }
        }
      }
    }
  }

  @Test
  void courseCodeThatEndsWithoutStopHasItsResultForced() throws IOException {
    Path code = file("p.secd", "; strategy: need\n(NIL LDE (LDC 1 UPD) CONS)");

    assertThat(secd("run", "--notation", file("own", "((SOURCE LISPKIT))"), code))
        .isEqualTo(gives("(1)"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "; strategy: need",
        "\r\n;;Strategy:  NAME \r",
        "; strategy: call by need",
        "; Exercise 3\n; strategy: recursion\n; strategy: need",
        "; notation: book\n; strategy: name",
        "; strategy: need\n; notation: book"
      })
  void sourceMayNameItsStrategyAndTheFlagWins(String header) throws IOException {
    Path source = file("p.lsp", header + "\n" + UNUSED);

    assertThat(secd("run", source)).isEqualTo(gives("1"));
    assertThat(secd("run", "--strategy", "value", source).err()).contains("CAR needs a pair");
  }

  @Test
  void aLibrarysStrategyIsTakenByTypedTextAndIsNeverIgnored() throws IOException {
    Path library =
        file("from.lsp", "; strategy: need\n(DEFINE (FROM N) (CONS N (FROM (ADD N 1))))");

    assertThat(secd("run", "--lib", library, "-e", "(CAR (FROM 1))")).isEqualTo(gives("1"));
    assertThat(secd("run", "--lib", library, file("p.lsp", "(CAR (FROM 1))")).err())
        .contains("this library is by need, but the program is by value");
  }

  @Test
  void aMisspeltStrategyIsRefusedAndASentenceIsAComment() {
    assertThat(secd("run", "-e", "; strategy: ned\n1").err()).contains(":1:13:", "no strategy ned");
    assertThat(secd("run", "-e", "; Strategy: divide and conquer\n1")).isEqualTo(gives("1"));
    assertThat(secd("run", "--strategy", "all", "-e", "1").status()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({"--dialect, oxford, (quote 1)", "--notation, kogge, 1"})
  void otherSourceHasNoChoiceOfStrategy(String flag, String language, String source) {
    assertThat(secd("run", flag, language, "--strategy", "need", "-e", source).err())
        .contains("only for LispKit source");
  }

  @ParameterizedTest
  @ValueSource(strings = {"need", "name"})
  void choiceIsRefusedAndErrorShowsItsValues(String strategy) {
    assertThat(secd("run", "--strategy", strategy, "-e", "(OR (NONE) 1)").err())
        .contains("OR is a backtracking choice");
    assertThat(secd("run", "--strategy", strategy, "-e", "(ERROR 'BAD (LIST (ADD 1 2)))").err())
        .contains("error: BAD (3)");
  }

  @Test
  void theProfileSetsAResultAFaultAndAnEndlessRunSideBySide() {
    String doubling =
        "(LETREC (P 40) (P LAMBDA (N) (IF (EQ N 0) 1 (LET (ADD X X) (X P (SUB N 1))))))";
    String source = "(CAR (CONS " + doubling + " (CAR NIL)))";
    Cli.Result table = secd("profile", "--strategy", "all", "--max-steps", 5000, "-e", source);
    String alone = secd("profile", "--strategy", "need", "-e", source).out();
    String[] need = table.out().lines().toList().get(2).split(" +", -1);

    assertThat(table.status()).isZero();
    assertThat(table.out())
        .containsPattern("\nvalue .* error: CAR needs a pair, not NIL\n")
        .containsPattern("\nneed .* 1099511627776\n")
        .containsPattern("\nname +5,000 .* does not end within the limit of 5,000 steps\n");
    assertThat(alone.replaceAll(" +", " "))
        .contains("steps " + need[1], "allocated " + need[2], "live cells " + need[3])
        .contains("dump " + need[4]);
    assertThat(
            secd("profile", "--strategy", "all", "--format", "json", "-e", "(OR (NONE) 7)").out())
        .contains("\"result\":\"7\"", "\"fault\":\"OR is a backtracking choice");
  }

  @Test
  void theApiTellsAndChangesTheStrategy() {
    Program byName = Program.compile("p.lsp", UNUSED).withStrategy(Strategy.NAME);
    Program saved = Program.assemble("p.secd", byName.disassembly());

    assertThat(saved.strategy()).isEqualTo(Strategy.NAME);
    assertThat(secd.Machine.builder(saved).build().run()).hasToString("1");
    assertThatThrownBy(() -> saved.withStrategy(Strategy.NEED)).hasMessageContaining("object code");
  }
}

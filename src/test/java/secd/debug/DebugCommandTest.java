package secd.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import secd.Cli;

class DebugCommandTest {
  /** RAP is step 5. DOWN is called at steps 10, 21 and 32, and has returned at 44, 42 and 40. */
  private static final String KNOT = "lisp-examples/knot.lsp";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          step; s 4; back; back 2; back step 99                  | 1 5 4 2 0
          goto 30; goto end; step; goto start; goto 999          | 30 47 47 0 47
          call; call; call; back call; back call                 | 10 21 32 21 10
          rap; goto 30; back rap                                 | 5 30 5
          goto 5; next; goto 21; next; back next; back n         | 5 6 21 42 21 20
          goto 25; finish; finish; finish                        | 25 42 44 45
          goto 41; back finish; back finish; back finish         | 41 21 10 5
          break down; c; c; c; c; back c; back c; delete; back c | 11 22 33 47 33 22 0
          break 7; continue; continue; goto 42; back continue    | 11 22 42 33
          break knot.lsp:6; c; c                                 | 2 47
          b SUB; b op rap; c; c; delete 1; c; back c             | 5 18 47 5
          goto 10; break EQ; next; goto 40; back next            | 10 13 40 35
          """)
  void movesReachTheseSteps(String script, String steps) {
    Cli.Result result = debug(script, KNOT);

    assertThat(result.err()).isEmpty();
    assertThat(stepsShown(result)).isEqualTo(steps);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          dance         | dance is not a command
          back print    | print is not a move
          step two      | needs a number of steps, not two
          goto          | needs a step, start or end
          next 3        | nothing may follow next
          finish        | no call is in progress
          gc            | there is no collection after step 0
          fault         | there is no fault after step 0
          back rap      | there is no RAP before step 0
          break NOWHERE | NOWHERE is not a function, a line or an instruction
          break 2       | no instruction comes from line 2
          delete 1      | there is no breakpoint 1
          print N       | N is not a register, nor a variable in scope
          cell 99999    | there is no cell 99999
          wrote -1      | needs the address of a cell
          save          | needs the name of a file
          """)
  void aMistakeIsReportedAndMovesNothing(String command, String message) {
    Cli.Result result = debug(command + "; step", KNOT);

    assertThat(result.err()).contains(message);
    assertThat(stepsShown(result)).isEqualTo("1");
  }

  @Test
  void theKnotIsAWriteToTheCellThatDumMade() {
    assertThat(
            debug(
                    "goto 5; print DOWN; cell 93; wrote 93; step; wrote 93; keeps 93; vars; rule",
                    KNOT)
                .out())
        .containsSubsequence(
            "DOWN is not yet set",
            "cell 93: cons (dummy)",
            "written by step 0: DUM",
            "written by step 5: RAP",
            "kept alive by E",
            "DOWN = #<DOWN>",
            "(LDC x . c)");
  }

  @Test
  void aVariableAndARegisterOfOneNameAreBothShown() throws IOException {
    assertThat(debug("goto 2; print e", file("e.lsp", "(LAMBDA (E) E)"), 5).out())
        .contains("register E = ((5))", "\nE = 5");
  }

  @Test
  void aLostCellIsNamedAndCanBeTraced() {
    Cli.Result result =
        debug(
            "continue; back; fault; cell 37",
            "lisp-examples/lost-cell.lsp",
            "--cells",
            38,
            "--without-w");

    assertThat(stepsShown(result)).isEqualTo("6 5 6");
    assertThat(result.err()).contains("CONS uses cell 37, which collection 1 has just taken");
    assertThat(result.out()).endsWith("cell 37: free\n");
  }

  @Test
  void anEndlessRunGoesBackFromFarOn() throws IOException {
    Path loop = file("loop.lsp", "(LETREC (G 0) (G LAMBDA (N) (G (ADD N 1))))");
    Cli.Result result = debug("goto 1000000; back; back call; step; print N", loop, "--tail-calls");

    assertThat(stepsShown(result)).isEqualTo("1000000 999999 999995 999996");
    assertThat(result.out()).contains("N = 142855 ");
  }

  @Test
  void nextStepsOverTheForcingOfARecipe() throws IOException {
    Path lazy = file("lazy.lsp", "(FORCE (DELAY (ADD 1 2)))");

    assertThat(stepsShown(debug("n; n; back n; s 2; finish", lazy))).isEqualTo("1 6 1 3 6");
  }

  @Test
  void finishEndsWhenAChoiceAbandonsTheCall() throws IOException {
    Cli.Result result = debug("b NON; c; finish", file("or.lsp", "(OR ((LAMBDA () (NONE))) 2)"));

    assertThat(stepsShown(result)).isEqualTo("4 5");
    assertThat(result.out()).contains("  R = ((NIL) NIL (LDC 2 JOIN) ((AP STOP)))");
  }

  @Test
  void inputIsReadOnceAndOutputWrittenOnce() throws IOException {
    Path echo = file("echo.lob", "((READ PRINT READ STOP))");
    Cli.Result result =
        debug("continue; first second; goto start; continue; back 3; goto end", echo);

    assertThat(result.err()).isEmpty();
    assertThat(result.out().lines())
        .containsOnlyOnce("first ")
        .endsWith("step 7: halted with second");
  }

  @Test
  void aSavedStepResumes() {
    Path saved = folder.resolve("my run.json");
    debug("goto 30; back 8; save " + saved, KNOT);

    assertThat(saved).hasContent(secd("snapshot", KNOT, "--at", 22).out());
    assertThat(secd("resume", saved).out()).isEqualTo("DONE\n");
  }

  @Test
  void nothingRunsAfterQuit() {
    assertThat(stepsShown(debug("STEP\r; ; quit; step", KNOT))).isEqualTo("1");
  }

  private static Cli.Result debug(String script, Object... words) {
    return secdWithInput(
        script.replace("; ", "\n"), Stream.concat(Stream.of("debug"), Stream.of(words)).toArray());
  }

  /** The step after each move. */
  private static String stepsShown(Cli.Result result) {
    return Pattern.compile("(?m)^step (\\d+):")
        .matcher(result.out())
        .results()
        .skip(1)
        .map(step -> step.group(1))
        .collect(Collectors.joining(" "));
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  @Test
  void anExpressionIsComputedInScopeAndLeavesTheRunAlone() {
    String moves = "break FACT\ncontinue\n";
    String after = "delete\ngoto end\nprint S\n";
    Cli.Result asked =
        secdWithInput(
            moves + "print (FACT (SUB N 7))\nprint (CAR N)\n" + after,
            "debug",
            "lisp-examples/fact.lsp");
    List<String> plain =
        secdWithInput(moves + after, "debug", "lisp-examples/fact.lsp").out().lines().toList();

    assertThat(asked.out().lines()).containsAll(plain).anyMatch(line -> line.matches("(.* )?6"));
    assertThat(asked.err()).contains("CAR needs a pair");
  }
}

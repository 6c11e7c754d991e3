package secd.paper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;
import static secd.Cli.secdWithInput;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.Tools;
import secd.check.Topic;
import secd.isa.Notation;
import secd.practice.FreshProblem;

/** Problem sheets, and the marks for what comes back. */
class ProblemsTest {
  @TempDir Path folder;

  private static Cli.Result problems(String input, String exercise, Object... more) {
    Stream<Object> start =
        Stream.of("problems", "--exercise", exercise, "--topic", "letrec", "--first", 2);
    return secdWithInput(input, Stream.concat(start, Stream.of(more)).toArray());
  }

  @ParameterizedTest
  @CsvSource({"trace, book", "trace, scheme", "compile, book", "compile, kogge", "collect, book"})
  void theKeyEarnsEveryPointAndTheBlankSheetDoesNot(String exercise, String notation) {
    String key = problems("", exercise, "--count", 3, "--notation", notation, "--answers").out();
    String blank = problems("", exercise, "--count", 3, "--notation", notation).out();
    Object[] marking = {"--count", 3, "--notation", notation, "--against", "-"};

    assertThat(problems(key, exercise, marking).out())
        .containsPattern("\n(\\d+) of \\1 points.\n$");
    assertThat(problems(blank, exercise, marking).err())
        .containsPattern("not filled in|has no answer");
  }

  @Test
  void aSheetHoldsThePagesProblems() {
    assertThat(problems("", "trace", "--count", 2).out())
        .contains(
            "## Problem 2",
            FreshProblem.of(Topic.LETREC, 2, Notation.BOOK).program().source().text())
        .contains(
            "## Problem 3",
            FreshProblem.of(Topic.LETREC, 3, Notation.BOOK).program().source().text());
  }

  @Test
  void anUnreadableAnswerCostsOnlyItsOwnPoint() {
    String key = problems("", "compile", "--count", 2, "--answers").out();

    assertThat(
            problems(key.replaceFirst("STOP\\)", "STOP"), "compile", "--count", 2, "--against", "-")
                .out())
        .contains("unclosed", "1 of 2 points");
  }

  @ParameterizedTest
  @CsvSource({"trace, trace", "compile, compile", "collect, trace"})
  void anExportedProblemIsMarkedByItsOwnCommand(String exercise, String command) {
    String key = problems("", exercise, "--answers", "--export", folder).out();
    Path file = folder.resolve(exercise + "-letrec-2.lsp");
    Cli.Result result = secdWithInput(key, command, file, "--against", "-");

    assertThat(result.status()).as(result.err()).isZero();
    assertThat(
            secdWithInput(
                    key.replaceAll("(?m)(^Answer: `\\(?|^\\| \\d+ \\| `\\()", "$1 99 "),
                    command,
                    file,
                    "--against",
                    "-")
                .status())
        .isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "compile", "collect"})
  void aLatexSheetCompilesAndFitsThePage(String exercise) throws Exception {
    problems(
        "",
        exercise,
        "--count",
        2,
        "--format",
        "latex",
        "--answers",
        "-o",
        folder.resolve("key.tex"));

    assertThat(Tools.run(folder, "pdflatex", "-halt-on-error", "key.tex"))
        .doesNotContain("Overfull \\hbox");
    assertThat(Tools.run(folder, "pdftotext", "key.pdf", "-")).contains("Problem 3", "LETREC");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "(7 2); (7 2); 4",
        "(7 2); (2 7); 3",
        "(7 2); (7 2; 3",
        "(7 2); (7 _); 3",
        "(7 2); (7 ...); 3",
        "(SUB STOP); (...); 3",
        "1 | (2) | () | (LDC 7 ...) | ()/; ''; 3",
        "2 | (7 2); 2 | (2 7) | () | (SUB STOP) | ()/2 | (7 2); 3",
        "(STOP) | (); (STOP) | ()/4 | (5) | () | () | (); 3",
        "(STOP) | (); (STOP) | ()/Thank you!; 4",
        "2 | (7 2); 22 | (7 2); 3",
        "| D; | note; 0"
      })
  void aTableEarnsAPointForEachRowThatIsRightAndWhole(String part, String other, int points)
      throws IOException {
    String table =
        "step | S | E | C | D/0 | () | () | (LDC 2 ...) | ()/1 | (2) | () | (LDC 7 ...) | ()/"
            + "2 | (7 2) | () | (SUB STOP) | ()/3 | (5) | () | (STOP) | ()";
    Path students = Files.createDirectory(folder.resolve("class"));
    Files.writeString(students.resolve("ann.txt"), table.replace(part, other).replace('/', '\n'));
    Files.writeString(students.resolve("bob.txt"), "I was ill.");
    Path code =
        Files.writeString(folder.resolve("p.secd"), "; notation: kogge\n(LDC 2 LDC 7 SUB STOP)");
    secd("trace", code, "--each", students, "--marks", folder.resolve("marks"));
    List<String> rows = Files.readAllLines(folder.resolve("marks/marks.csv"), UTF_8);

    assertThat(rows.get(1)).contains("ann.txt," + points + ",4,");
    assertThat(rows.get(2)).contains("bob.txt,,,", "nor a table");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "step | S/1 | ()/2 | (2)/3 | (7 2)/4 | (5); 4",
        "S/()/(7 2)/(5); 3",
        "S/()/(2)/(9)/(7 2)/(5); 3",
        "S/(1)/()/(1)/(2)/(1)/(7 2)/(1)/(5); 0",
        "v1 = (2)/S/()/v1/(7 . v1)/(5); 4"
      })
  void aSlipInTheLayoutCostsAtMostItsOwnRow(String table, int points) throws IOException {
    Path code =
        Files.writeString(folder.resolve("p.secd"), "; notation: kogge\n(LDC 2 LDC 7 SUB STOP)");

    assertThat(
            secdWithInput(
                    table.replace('/', '\n'), "trace", code, "--registers", "S", "--against", "-")
                .out())
        .endsWith(points + " of 4 steps right.\n");
  }

  @Test
  void aWrongRowIsShownWithItsRule() {
    String key = problems("", "trace", "--first", 1, "--answers").out();

    assertThat(
            problems(
                    key.replace("| 1 | `(NIL)`", "| 1 | `(7)`"),
                    "trace",
                    "--first",
                    1,
                    "--against",
                    "-")
                .out())
        .contains("right: (NIL)", "yours: (7)", "rule of the step before: s e (DUM . c) d");
  }

  @Test
  void anInstructionThatIsLeftOutCostsItsRow() {
    String key = problems("", "trace", "--first", 1, "--answers").out();

    assertThat(
            problems(key.replace("`RAP` |", " |"), "trace", "--first", 1, "--against", "-").out())
        .contains("does not name its instruction", "25 of 26 points");
  }

  @Test
  void survivorsMayBeListedAsPeopleListThem() {
    String numbers =
        FreshProblem.of(Topic.LETREC, 2, Notation.BOOK).collection().answer(0).get("survivors");
    String answer = "{→" + numbers.replaceFirst(" ", " and ").replace(" ", ", ") + "}.";

    assertThat(problems(answer, "collect", "--against", "-").status()).isZero();
  }

  @Test
  void anUnreadableAnswerReplacesTheReportOfAnEarlierOne() {
    Path report = folder.resolve("results.json");
    Object[] command = {"compile", "-e", "1", "--against", "-", "--report", report};
    assertThat(secdWithInput("(LDC 1 AP STOP)", command).status()).isZero();

    assertThat(secdWithInput("(LDC 1", command).status()).isEqualTo(1);
    assertThat(report).content(UTF_8).contains("unclosed").doesNotContainPattern("\"score\": ?1");
  }

  @Test
  void aStudentsRemarksOnASheetDoNoHarm() {
    String key = problems("", "compile", "--count", 2, "--answers").out();
    String sheet =
        "Problem 3 was hard.\n" + key.replace("Answer:", "**Answer:**") + "Thanks, Ada\n";

    assertThat(problems(sheet, "compile", "--count", 2, "--against", "-").out())
        .endsWith("2 of 2 points.\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "compile", "collect"})
  void aNewSheetReplacesOnlyOneThatHoldsNobodysAnswers(String exercise) throws IOException {
    Path sheet = folder.resolve("sheet.md");
    assertThat(problems("", exercise, "--count", 2, "-o", sheet).status()).isZero();
    assertThat(problems("", exercise, "--answers", "-o", sheet).status()).isZero();
    assertThat(problems("", exercise, "-o", sheet).err()).contains("holds answers");
    Files.delete(sheet);
    assertThat(problems("", exercise, "-o", sheet).status()).isZero();
    assertThat(problems("", exercise, "-o", sheet).status()).isZero();
    String filled =
        Files.readString(sheet)
            .replace("Answer:", "(LDC 1 STOP)\nAnswer:")
            .replaceFirst("\\|  \\|", "| (1) |");
    Files.writeString(sheet, filled);

    assertThat(problems("", exercise, "-o", sheet).err()).contains("holds answers");
    assertThat(sheet).content(UTF_8).isEqualTo(filled);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "compile", "collect"})
  void aLatexSheetIsKeptOnceItHoldsAnswers(String exercise) throws IOException {
    Path sheet = folder.resolve("sheet.tex");
    Object[] blank = {"--format", "latex", "--count", 3, "-o", sheet};
    assertThat(problems("", exercise, "--format", "latex", "--answers", "-o", sheet).status())
        .isZero();
    assertThat(problems("", exercise, blank).err()).contains("holds answers");
    Files.delete(sheet);
    assertThat(problems("", exercise, blank).status()).isZero();
    assertThat(problems("", exercise, blank).status()).isZero();
    String filled =
        Files.readString(sheet).replace("Answer:}", "Answer:} 1").replaceFirst("& &", "& (1) &");
    Files.writeString(sheet, filled);

    assertThat(problems("", exercise, blank).err()).contains("holds answers");
    assertThat(sheet).content(UTF_8).isEqualTo(filled);
  }

  @ParameterizedTest
  @ValueSource(strings = {"trace", "compile", "collect"})
  void answersCountBelowABlankCopyOfTheSheet(String exercise) {
    String key = problems("", exercise, "--answers").out();
    String blank = problems("", exercise).out();
    String sheet =
        blank + key.substring(key.indexOf(exercise.equals("trace") ? "| step" : "Answer:"));

    assertThat(problems(sheet, exercise, "--against", "-").out())
        .containsPattern("\n(\\d+) of \\1 points?.\n$");
  }

  @ParameterizedTest
  @ValueSource(strings = {"compile", "collect"})
  void aFullStopCostsNothingAndASecondAnswerGetsNoMark(String exercise) {
    String key = problems("", exercise, "--count", 2, "--answers").out();
    Object[] marking = {"--count", 2, "--against", "-"};

    assertThat(problems(key.replaceAll("(?m)^Answer:.*", "$0."), exercise, marking).out())
        .endsWith("2 of 2 points.\n");
    for (String more : List.of("\nAnswer: (1)\n", "\n## Problem 2\nAnswer: (1)\n")) {
      Cli.Result result = problems(key + more, exercise, marking);
      assertThat(result.err()).contains("second answer");
      assertThat(result.out()).isEmpty();
    }
  }

  @Test
  void aTablesNumberMayHaveATypographicMinus() throws IOException {
    Path code = Files.writeString(folder.resolve("n.secd"), "(LDC -2 STOP)");
    String table = "S|E|C|D\n(NIL)|NIL|(LDC –2 STOP)|NIL\n(−2 NIL)|NIL|(STOP)|NIL\n";
    Object[] command = {"trace", code, "--against", "-"};

    assertThat(secdWithInput(table, command).status()).isZero();
    assertThat(secdWithInput(table.replace("−", ""), command).status()).isEqualTo(1);
  }

  @Test
  void codeThatNamesAnotherNotationIsNotTheCompilers() {
    String code = "; notation: kogge\n(LDC 7 LDC 2 SUB STOP)";

    assertThat(
            secdWithInput(code, "compile", "--expression", "-e", "(SUB 7 2)", "--against", "-")
                .err())
        .contains("notation kogge");
  }

  @Test
  void codeThatCannotBeReadIsSetApart() throws IOException {
    Files.writeString(folder.resolve("ann.secd"), "(LDC 7 LDC 2 SUB STOP)");
    Files.writeString(folder.resolve("bob.secd"), "(LDC 5 STOP)");
    Files.writeString(folder.resolve("cy.secd"), "(LDC 7");
    Cli.Result result = secd("compile", "--expression", "-e", "(SUB 7 2)", "--each", folder);

    assertThat(result.out()).contains("ann.secd,1,1", "bob.secd,0,1");
    assertThat(result.err()).contains("Marked 2 of 3", "unclosed");
  }
}

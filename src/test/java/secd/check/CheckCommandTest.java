package secd.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import secd.Cli;
import secd.diagnostic.Fault;

@DisabledOnOs(OS.WINDOWS)
class CheckCommandTest {
  @TempDir Path folder;

  private static Cli.Result check(String kind, String command, String only, Object... more) {
    var words = new ArrayList<Object>(List.of("check", kind, command, "--only", only));
    words.addAll(List.of(more));
    return Cli.secd(words.toArray());
  }

  @Test
  void theLastExpressionIsTheAnswerHoweverItIsSpaced() {
    assertThat(check("--machine", "echo 'ready> ( a  .\n b )'", "cons-two-atoms").status())
        .isZero();
  }

  @Test
  void theCodeAndTheArgumentsComeOnStandardInputOrAsFiles() {
    Path seen = folder.resolve("seen");
    check("--machine", "cat > " + seen, "sub-order");
    assertThat(seen).hasContent("(2 7 2 2 16 21)\n(0)");
    check("--machine", "cat {args} {code} > " + seen, "sub-order", "--mnemonics");
    assertThat(seen).hasContent("(0)\n(LDC 7 LDC 2 SUB STOP)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "echo broken >&2; exit 3 | status 3: broken",
        "true | printed nothing",
        "yes | printing more than",
        "echo '1)' | does not end in an S-expression",
        "/no/such/machine | cannot be started"
      })
  void aCommandThatGivesNoAnswerFailsClearly(String command, String words) {
    Cli.Result result = check("--machine", command, "LDC");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out()).contains(words, "0 of 5 cases passed");
  }

  @Test
  void aCommandThatHangsIsStoppedWithItsChildren() throws Exception {
    Path pid = folder.resolve("pid");
    Cli.Result result =
        check(
            "--machine", "sleep 600 & echo $! > " + pid + "; wait", "ldc-number", "--timeout", 0.5);
    assertThat(result.out()).contains("stopped after 0.5 s");
    // A process that is dead but not yet reaped has no command.
    assertThat(
            ProcessHandle.of(Long.parseLong(Files.readString(pid).strip()))
                .flatMap(child -> child.info().command()))
        .isEmpty();
  }

  @Test
  void aCompilerIsJudgedByValueUnlessExactCodeIsAsked() {
    String folding = "echo '(3 (2 5 5) 4 21)'";
    Cli.Result lenient = check("--compiler", folding, "add-small");
    assertThat(lenient.status()).isZero();
    assertThat(lenient.out()).contains("Other code than secd's gave the right value");
    assertThat(check("--compiler", folding, "add-small", "--exact").status()).isEqualTo(1);
    assertThat(check("--compiler", folding, "mul-small").out())
        .contains("expected  42", "got       5");
    assertThat(
            check("--compiler", "echo '(3 (2 2 2 3 15 5) 4 21)'", "add-small", "--exact").status())
        .isZero();
  }

  @Test
  void theReportKeepsWhatTheMachinePrintedAsText() throws Exception {
    Path report = folder.resolve("report.xml");
    check("--machine", "printf '</x> & ]]> \\001\"' >&2; exit 1", "ldc-number", "--report", report);
    var failure =
        (Element)
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("failure")
                .item(0);
    assertThat(failure.getTextContent()).contains("</x> & ]]> ");
  }

  @Test
  void ownCasesGoToTheCommandUntouchedAndRunLast() throws IOException {
    Files.writeString(folder.resolve("j.secd"), "(J [odd, code)\n");
    Files.writeString(folder.resolve("j.expected"), "  (J [odd, code)\nNIL \n");
    Files.writeString(folder.resolve("pair.secd"), "ignored");
    Files.writeString(folder.resolve("pair.args"), "(a . (b))");
    Files.writeString(folder.resolve("pair.expected"), "(A B)");
    Cli.Result result = check("--machine", "cat", "own,ldc-number", "--cases", folder);
    assertThat(result.out())
        .contains("By group: instructions 0 of 1, own 2 of 2.", "--cases " + folder);
    Files.writeString(folder.resolve("half.secd"), "(J STOP)");
    assertThat(check("--machine", "cat", "own", "--cases", folder).err())
        .contains("half is not whole");
  }

  @Test
  void aCompilersOwnCasesAreRun() throws IOException {
    assertThat(Cli.secd("check", "--export", folder, "--only", "add-small,mul-small,STOP").status())
        .isZero();
    assertThat(check("--compiler", "echo '(3 (2 5 5) 4 21)'", "own", "--cases", folder).out())
        .contains("FAILED mul-small", "1 of 2 cases");
  }

  @Test
  void jobsChangeNothingButTheTime() throws IOException {
    Path report = folder.resolve("report.xml");
    assertThat(check("--machine", "echo 7", "LDC,AP", "--jobs", 4, "--report", report))
        .isEqualTo(check("--machine", "echo 7", "LDC,AP"));
    assertThat(report)
        .content()
        .contains("type=\"wrong answer\"")
        .containsPattern("<testcase [^>]* time=\"\\d+\\.\\d{3}\"");
  }

  @Test
  void nothingIsStartedOnceTheCheckIsEnding() throws IOException {
    var children = new ChildProcesses();
    Process first = children.start(new ProcessBuilder("sleep", "600"));
    children.close();
    assertThat(first.isAlive()).isFalse();
    assertThatThrownBy(() -> children.start(new ProcessBuilder("sleep", "600")))
        .isInstanceOf(Fault.class);
  }

  @Test
  void anExportNeverReplacesAFileThatDiffers() throws IOException {
    assertThat(Cli.secd("check", "--export", folder, "--only", "SUB").status()).isZero();
    assertThat(Cli.secd("check", "--export", folder, "--only", "SUB").status()).isZero();
    Path edited = Files.writeString(folder.resolve("sub-order.expected"), "6\n");
    Cli.Result again = Cli.secd("check", "--export", folder);

    assertThat(again.status()).isEqualTo(1);
    assertThat(again.err()).contains(edited.toString());
    assertThat(edited).hasContent("6");
    assertThat(folder.resolve("ldc-number.secd")).doesNotExist();
  }

  @Test
  void aMissingResultIsWorkedOutByTheCoursesRules() throws IOException {
    Path notation =
        Files.writeString(
            folder.resolve("course"),
            "((RULE (x . s) e (DUP . c) d -> (x x . s) e c d) (FORM (TWICE x) (x DUP ADD)))");
    Files.writeString(folder.resolve("code.secd"), "; notation: course\n(LDC 4 DUP ADD STOP)");
    Files.writeString(folder.resolve("source.lsp"), "(TWICE 5)");

    assertThat(check("--machine", "echo 8", "own", "--cases", folder, "--notation", notation).out())
        .contains("own 1 of 2", "(LDC 5 DUP ADD STOP)", "expected  10", "(x x . s) e c d");
    assertThat(check("--machine", "echo 0", "own", "--cases", folder, "--notation", notation).out())
        .contains("Failed of your own: code, source");
    Files.delete(folder.resolve("code.secd"));
    assertThat(check("--machine", "echo 0", "own", "--cases", folder).err())
        .contains("give --notation");
  }

  @Test
  void casesThatFailByACoursesRulesAreLeftOut() throws IOException {
    Path notation =
        Files.writeString(
            folder.resolve("course"), "((RULE (x . _) e (RTN . _) (s _ c . d) -> (x . s) e c d))");
    Cli.Result result =
        check("--machine", "echo 7", "instructions,programs", "--notation", notation);

    assertThat(result.err()).contains("would fail or loop").doesNotContain("error");
    assertThat(result.out()).contains("cases passed");
  }

  @Test
  void skippingDottedLeavesJustTheCasesOfAMachineWithLists() throws IOException {
    Cli.secd("check", "--export", folder, "--skip", "dotted", "--with", "collection");

    for (String name : List.of("cons-onto-a-list", "ld-outer-frame", "insertion-sort", "root-d")) {
      assertThat(folder.resolve(name + ".secd")).exists();
    }
    for (String name :
        List.of("ldc-dotted-pair", "cdr-of-a-dotted-pair", "cons-two-atoms", "knot-stream")) {
      assertThat(folder.resolve(name + ".secd")).doesNotExist();
    }
  }

  @Test
  void aWholeSystemMayHaveCodeOfItsOwn() {
    String compiler = "echo push 5; echo halt";
    Cli.Result result =
        check(
            "--compiler",
            compiler,
            "add-small,mul-small",
            "--machine",
            "sed -n 's/^push //p' {code}");

    assertThat(result.out()).contains("FAILED mul-small", "its code  push 5 halt", "1 of 2 cases");
    assertThat(check("--compiler", "exit 3", "add-small", "--machine", "echo 5").out())
        .contains("the compiler ended with status 3");
  }

  @Test
  void aCrashShowsItsCauseAboveAStackTrace() {
    String command =
        "(seq 30; echo 'java.lang.Error: no SUB'; yes '  at M.run(M.java:7)' | head -900) >&2; exit"
            + " 1";

    assertThat(check("--machine", command, "LD,knots").out())
        .contains("java.lang.Error: no SUB")
        .doesNotContain("slip");
  }

  @Test
  void aClassIsMarkedInEachStudentsOwnFolder() throws IOException {
    Path students = Files.createDirectories(folder.resolve("class"));
    Path project = Files.createDirectories(students.resolve("Ann O'Neil/my project"));
    Files.writeString(project.resolve("it's {code}.sh"), "echo 5");
    Files.writeString(students.resolve("bob.sh"), "exit 1");
    Files.writeString(students.resolve("cy.sh"), "exit 1\n\0\0");
    Path marks = folder.resolve("marks");
    check(
        "--machine",
        "sh \"{file}\"",
        "sub-order,sub-to-zero",
        "--each",
        students,
        "--marks",
        marks);

    assertThat(marks.resolve("marks.csv"))
        .content(StandardCharsets.UTF_8)
        .contains("instructions")
        .containsPattern("O'Neil.*,1,2,")
        .containsPattern("bob.*,0,2,")
        .containsPattern("cy.*,,,.*not plain text");
    Cli.Result result = check("--machine", "sh bob.sh", "sub-order", "--each", students);
    assertThat(result.err()).containsPattern("O'Neil: the command cannot be started");
  }

  @Test
  void onWindowsTheLineReachesCmdUnchanged() {
    String line = "\"C:\\Program Files\\py.exe\" \"my machine.py\"";
    ProcessBuilder shell = ShellCommand.shell(line, true);

    assertThat(shell.command()).containsExactly("cmd", "/d", "/s", "/c", "\"%SECD_COMMAND%\"");
    assertThat(shell.environment()).containsEntry("SECD_COMMAND", line);
    assertThat(ShellCommand.quote("py \"a b\"", true)).isEqualTo("\"py \\\"a b\\\"\"");
  }

  @Test
  void anUnknownCaseIsAUsageError() {
    assertThat(check("--machine", "true", "nonesuch").status()).isEqualTo(2);
  }
}

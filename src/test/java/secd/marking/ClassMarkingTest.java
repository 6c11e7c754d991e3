package secd.marking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.marking.Archives.zip;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import secd.Cli;
import secd.cli.Main;
import secd.json.Field;

/** {@code --each} on downloads as the course systems make them. */
class ClassMarkingTest {
  private static final String TESTS = "(UNDER-TEST G) (EXPECT (G 1) 2) (POINTS 3) (EXPECT (G 2) 4)";
  private static final String RIGHT = "(DEFINE (G N) (ADD N N))";
  private static final String HALF_RIGHT = "(DEFINE (G N) (ADD N 1))";

  @TempDir Path folder;
  private Path tests;
  private Path marks;

  @BeforeEach
  void writeTests() throws IOException {
    tests = Files.writeString(folder.resolve("tests.lsp"), TESTS);
    marks = folder.resolve("marks");
  }

  private Path download(boolean isZip, Object... entries) throws IOException {
    return isZip
        ? Files.write(folder.resolve("class.zip"), zip(entries))
        : Archives.folder(folder.resolve("class"), entries);
  }

  private Cli.Result mark(Path download, Object... options) {
    var words = new ArrayList<Object>(List.of("test", tests, "--each", download, "--marks", marks));
    words.addAll(List.of(options));
    return Cli.secd(words.toArray());
  }

  private List<String> rows() throws IOException {
    return Files.readAllLines(marks.resolve("marks.csv")).stream().skip(1).toList();
  }

  private List<String> pages() throws IOException {
    try (Stream<Path> pages = Files.list(marks.resolve("feedback"))) {
      return pages.map(page -> page.getFileName().toString()).toList();
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void moodleHasFoldersOrPrefixes(boolean isZip) throws IOException {
    Cli.Result result =
        mark(
            download(
                isZip,
                "Ada King_17_assignsubmission_file/src/g.lsp",
                RIGHT,
                "Ada King_17_assignsubmission_file/report.pdf",
                "%PDF",
                "Ada King_17_assignsubmission_onlinetext/onlinetext.html",
                "<p>",
                "Ada King_18_assignsubmission_file_/g.zip",
                zip("g/g.lsp", HALF_RIGHT),
                "Bo_19_assignsubmission_file_Ada King_17_assignsubmission_file_g.lsp",
                HALF_RIGHT,
                "Cy_20_assignsubmission_onlinetext/onlinetext.html",
                "<p>"));
    assertThat(rows())
        .containsExactly(
            "Ada King,17,\"Ada King_17_assignsubmission_file/src/g.lsp\",4,4,,1,3",
            "Ada King,18,\"Ada King_18_assignsubmission_file_/g.zip/g/g.lsp\",1,4,,1,0",
            "Bo,19,Bo_19_assignsubmission_file_Ada King_17_assignsubmission_file_g.lsp,1,4,,1,0",
            "Cy,20,,,,\"no file could be the work: there is only onlinetext.html\",,");
    assertThat(pages())
        .containsExactlyInAnyOrder("Ada King (17).txt", "Ada King (18).txt", "Bo.txt", "Cy.txt");
    assertThat(marks.resolve("feedback/Bo.txt"))
        .content()
        .contains("Points: 1 of 4", "expected 4, got 3");
    assertThat(result.err())
        .contains("Marked 3 of 4", "most of the class", "2 of 3", "(G 2)", "Cy (20): no file")
        .doesNotContain("(G 1)");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void canvasHasAFileForEachUpload(boolean isZip) throws IOException {
    mark(
        download(
            isZip,
            "anon_a7B2c_903_g.lsp",
            RIGHT,
            "kingada_LATE_17_901_g-1.lsp",
            RIGHT,
            "kingada_LATE_17_900_notes.txt",
            "late, sorry",
            "leebo_18_902_hw_1_2_g.lsp",
            HALF_RIGHT,
            "lowcy_19_text.html",
            "<p>",
            "week_1_2_di.lsp",
            RIGHT,
            "week_1_2_ed.lsp",
            RIGHT));
    assertThat(rows())
        .extracting(row -> row.replaceFirst(",4,,.*|,,,,.*", ""))
        .containsExactly(
            "anon,a7B2c,anon_a7B2c_903_g.lsp,4",
            "kingada,17,kingada_LATE_17_901_g-1.lsp,4",
            "leebo,18,leebo_18_902_hw_1_2_g.lsp,1",
            "lowcy,19",
            "week_1_2_di.lsp,,week_1_2_di.lsp,4",
            "week_1_2_ed.lsp,,week_1_2_ed.lsp,4");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void repositoriesInAWrapperFromAMac(boolean isZip) throws IOException {
    Path download =
        download(
            isZip,
            "__MACOSX/hw-submissions/._hw-ada",
            "\0",
            "hw-submissions/.DS_Store",
            "\0",
            "hw-submissions/hw-ada/.git/old.lsp",
            HALF_RIGHT,
            "hw-submissions/hw-ada/README.md",
            "# G",
            "hw-submissions/hw-ada/tests.lsp",
            TESTS + " (EXPECT 1 1)",
            "hw-submissions/hw-ada/G.LSP",
            RIGHT,
            "hw-submissions/hw-bo/draft.lsp",
            RIGHT,
            "hw-submissions/hw-bo/src/g.lsp",
            HALF_RIGHT);
    assertThat(mark(download).out()).isEqualTo("hw-ada,2,2,1,1\nhw-bo,0,2,0,0\n");
    assertThat(rows().get(1)).startsWith("hw-bo,,,,,\"several files").contains("--file");
    assertThat(mark(download, "--file", "g.*").out()).isEqualTo("hw-ada,2,2,1,1\nhw-bo,1,2,1,0\n");
    mark(download, "--file", "src/*.lsp");
    assertThat(rows().get(0)).contains("no file matches src/*.lsp");
  }

  @Test
  void aDocumentIsSetApartWhateverItIsCalled() throws IOException {
    mark(download(false, "a.pdf", RIGHT, "b.lsp", "{\\rtf1 " + RIGHT + "}", "c.lsp", zip("x", "")));
    assertThat(rows()).hasSize(3).allMatch(row -> row.matches(".*,,,.*(only a.pdf|plain text).*"));
  }

  @Test
  void whatIsNoAttemptGetsNoZero() throws IOException {
    Path download = download(false, "a/m.sh", "exit 1", "b/notes.txt", "exit 1", "c/m.sh", "");
    Cli.secd(
        "check",
        "--machine",
        "sh {file}",
        "--only",
        "ldc-number",
        "--each",
        download,
        "--marks",
        marks);
    assertThat(rows())
        .zipSatisfy(
            List.of(",0,1,", "may not be the work", "is empty"),
            (row, words) -> assertThat(row).contains(words));

    mark(Archives.folder(folder.resolve("starters"), "a/copy.lsp", TESTS, "b.lsp", RIGHT));
    assertThat(rows().get(0)).contains("there is only copy.lsp, unchanged from the question");
  }

  @Test
  void noMarkComesFromAGuess() throws IOException {
    mark(
        download(
            false,
            "a/old.lsp",
            HALF_RIGHT,
            "a/final.zip",
            zip("g.lsp", RIGHT),
            "b/example.lsp",
            HALF_RIGHT,
            "b/g.txt",
            RIGHT,
            "c/g.lsp",
            RIGHT,
            "c/g.zip",
            zip("g.lsp", RIGHT),
            "d/g.lsp",
            HALF_RIGHT,
            "d/g.zip",
            zip("g.lsp", RIGHT)));
    assertThat(rows())
        .zipSatisfy(
            List.of("several files", "several files", ",4,4,", "two different files"),
            (row, words) -> assertThat(row).contains(words));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void notesAndFurtherWrappersDoNotHideAClass(boolean isZip) throws IOException {
    Path download =
        download(isZip, "dl/grades.csv", "x", "dl/hw/a.lsp", RIGHT, "dl/hw/b.lsp", HALF_RIGHT);
    assertThat(mark(download).out()).isEqualTo("a.lsp,2,2,1,1\nb.lsp,1,2,1,0\n");
  }

  @Test
  void aReportReplacesNeitherWorkNorMarks() throws IOException {
    Path download = download(false, "ada.json", RIGHT);
    for (Path file :
        List.of(
            download.resolve("ada.json"), Files.writeString(folder.resolve("pom.xml"), RIGHT))) {
      assertThat(mark(download, "--report", file).status()).isEqualTo(1);
      assertThat(file).hasContent(RIGHT);
    }
    assertThat(mark(download, "--report", marks.resolve("marks.csv")).status()).isEqualTo(2);
    for (String name : List.of("r.xml", "r.xml")) {
      assertThat(mark(download, "--report", download.resolve(name)).status()).isZero();
    }
  }

  @Test
  void workForAnotherStrategyIsSetApartIfItFails() throws IOException {
    String lazy = "; strategy: need\n";
    mark(download(false, "a.lsp", lazy + RIGHT, "b.lsp", lazy + HALF_RIGHT));
    assertThat(rows())
        .zipSatisfy(
            List.of(",4,4,", "run by need, but the tests run by value"),
            (row, words) -> assertThat(row).contains(words));
  }

  @Test
  void aClassOfOneIsNoWrapper() throws IOException {
    mark(download(false, "Ada_17_assignsubmission_file/g.lsp", RIGHT));
    assertThat(rows()).singleElement().asString().startsWith("Ada,17,");
  }

  @Test
  void aBadZipIsRefusedForItsStudentAlone() throws IOException {
    var many = new ArrayList<Object>();
    for (int i = 0; i <= StudentFolder.MOST_FILES; i++) {
      many.addAll(List.of("./".repeat(i % 100) + "x" + i / 100 + "/", ""));
    }
    mark(
        download(
            true,
            "a.zip",
            zip("g.lsp", RIGHT, "../b/g.lsp", HALF_RIGHT),
            "b/g.lsp",
            RIGHT,
            "c/../b/g.lsp",
            HALF_RIGHT,
            "d.zip",
            zip(folder.resolve("escaped.lsp").toString(), RIGHT),
            "e.zip",
            zip("g.lsp", new byte[(int) StudentFolder.MOST_BYTES + 1]),
            "f.zip",
            zip(many.toArray()),
            "g.zip",
            "not a zip",
            "h.zip",
            zip("inner.zip", zip("sub\\g.lsp", RIGHT)),
            "../i.lsp",
            RIGHT));
    assertThat(rows())
        .zipSatisfy(
            List.of(
                "leads outside",
                ",4,4,",
                "leads outside",
                "leads outside",
                "limit of 100 MiB",
                "limit of 10,000 files",
                "not a zip",
                ",4,4,",
                "leads outside"),
            (row, words) -> assertThat(row).contains(words));
    assertThat(folder.resolve("escaped.lsp")).doesNotExist();
  }

  @Test
  void aLinkToAClassmatesWorkEarnsNothing() throws IOException {
    Path download = download(false, "all/ada/g.lsp", RIGHT, "all/bo/README.md", "");
    Files.createSymbolicLink(download.resolve("all/bo/g.lsp"), Path.of("../ada/g.lsp"));
    assertThat(mark(download).out()).isEqualTo("ada,2,2,1,1\nbo,0,2,0,0\n");
  }

  @Test
  void namesStayTextInTheSheetAndInFileNames() throws IOException {
    byte[] fromWindows =
        Archives.zipIn(
            Charset.forName("IBM437"),
            "-r:\n/g.lsp",
            RIGHT,
            "007/g.lsp",
            RIGHT,
            "=SUM(1;2)/g.lsp",
            RIGHT,
            "Möller/g.lsp",
            RIGHT,
            "Müller/g.lsp",
            HALF_RIGHT);
    mark(Files.write(folder.resolve("class.zip"), fromWindows));
    assertThat(Files.readString(marks.resolve("marks.csv")))
        .startsWith("\uFEFFstudent,id,file,points,out of,reason,")
        .contains("\r\n\"'-r:?\",", "\r\n'007,", "\r\n\"'=SUM(1;2)\",")
        .contains("\r\n\"Möller\",", "\r\n\"Müller\",");
    assertThat(pages()).hasSize(5).contains("_r__.txt", "007.txt", "=SUM(1;2).txt");
  }

  @Test
  void markingAgainReplacesOnlyWhatHasNotBeenEdited() throws IOException {
    Path download = download(false, "ada.lsp", HALF_RIGHT, "bo.lsp", RIGHT);
    mark(download);
    Files.writeString(download.resolve("ada.lsp"), RIGHT);
    Files.delete(download.resolve("bo.lsp"));
    assertThat(mark(download).status()).isZero();
    assertThat(rows()).containsExactly("ada.lsp,,ada.lsp,4,4,,1,3");
    assertThat(pages()).containsExactly("ada.lsp.txt");

    Path page = Files.writeString(marks.resolve("feedback/ada.lsp.txt"), "Well done.");
    Cli.Result refused = mark(download);
    assertThat(refused.err()).contains("ada.lsp.txt is not as secd wrote it");
    assertThat(refused.out()).isEmpty();
    assertThat(page).hasContent("Well done.");
  }

  @Test
  void anyNumberOfJobsGivesTheSameMarks() throws IOException {
    var entries = new ArrayList<Object>();
    for (int i = 0; i < 24; i++) {
      entries.add("s" + i + ".lsp");
      entries.add(List.of("(DEFINE (G N) (G N))", RIGHT, HALF_RIGHT, "(").get(i % 4));
    }
    Path download = download(true, entries.toArray());
    Cli.Result alone = mark(download, "--max-steps", 20_000);
    List<String> rows = rows();
    assertThat(mark(download, "--max-steps", 20_000, "--jobs", 5)).isEqualTo(alone);
    assertThat(rows()).hasSize(24).isEqualTo(rows);
  }

  @Test
  void filesAreWrittenThoughTheOutputFails() throws IOException {
    Path download = download(false, "ada.lsp", HALF_RIGHT, "bo.lsp", RIGHT);
    Path report = folder.resolve("report.xml");
    var closed =
        new OutputStream() {
          @Override
          public void write(int b) throws IOException {
            throw new IOException("Broken pipe");
          }
        };
    for (String rest : List.of("--each|" + download, "--lib|" + download.resolve("ada.lsp"))) {
      var err = new ByteArrayOutputStream();
      String[] words = ("test|" + tests + "|--report|" + report + "|" + rest).split("\\|");
      assertThat(Main.execute(words, InputStream.nullInputStream(), closed, err))
          .as(err.toString(UTF_8))
          .isEqualTo(1);
      assertThat(report).content().contains("failures=\"1\"");
      Files.delete(report);
    }
  }

  @Test
  void gradescopeGetsPointsAndOutput() throws IOException {
    Path report = folder.resolve("results.json");
    Path work = Files.writeString(folder.resolve("g.lsp"), "(DEFINE (G N) (MUL N N))");
    assertThat(Cli.secd("test", tests, "--lib", work, "--report", report).out())
        .endsWith("1 of 2 tests passed, for 3 of 4 points.\n");
    Field results = Field.parse(Files.readString(report));
    assertThat(results.get("score").index(10)).isEqualTo(3);
    assertThat(results.get("tests").items())
        .extracting(
            test ->
                test.get("score").index(10)
                    + "/"
                    + test.get("max_score").index(10)
                    + " "
                    + test.get("status").text()
                    + " "
                    + test.get("output").text())
        .containsExactly("0/1 failed expected 2, got 1", "3/3 passed gives 4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(EXPECT (G 1) 2)",
        "(UNDER-TEST G MUL) (EXPECT (G 1) 2)",
        "(UNDER-TEST G) (EXPCT (G 1) 2)",
        "(UNDER-TEST G) (POINTS -1) (EXPECT (G 1) 2)",
        "(UNDER-TEST G) (DEFINE N 0.5) (EXPECT (G N) 2)"
      })
  void aMistakeInTheTestsGivesNobodyAMark(String text) throws IOException {
    Files.writeString(tests, text);
    Cli.Result result = mark(download(false, "ada.lsp", RIGHT));
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).contains("tests.lsp", "error");
    assertThat(result.out()).isEmpty();
    assertThat(marks).doesNotExist();
  }
}

package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Writer;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;
import secd.Cli;
import secd.isa.Dialect;

/** The page in a real browser, used as a person would use it. */
class PageIT {
  @TempDir static Path folder;
  private static Browser browser;
  private static Server server;

  @BeforeAll
  static void start() throws IOException {
    browser = Browser.start(folder);
    server = Server.start(0, null, Map.of());
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
      server.close();
    }
  }

  @AfterEach
  void thePageHasLoggedNoError() {
    assertThat(browser.errors()).isEmpty();
  }

  private static void open(String source, String settings) {
    browser.open(server.address() + "#source=" + URLEncoder.encode(source, UTF_8) + settings);
  }

  @Test
  void anEditedProgramStepsBothWaysAndItsLinkRestoresIt() {
    browser.open(server.address());
    browser.find("#arguments").sendKeys("7");
    browser.type("(LAMBDA (N) (SUB N 2))");
    browser.await("#extent", "of 7");

    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT);
    browser.await("#register-S .fresh", "5");
    browser.click("#back");
    browser.await("#rule .filled", "(2 7 . s) e (SUB . c) d → (5 . s) e c d");
    assertThat(browser.text(".mark-current")).isEqualTo("(SUB N 2)");

    browser.await(() -> browser.driver.getCurrentUrl().contains("step=4"), () -> "the link");
    browser.open(browser.driver.getCurrentUrl());
    browser.awaitStep(4);
    assertThat(browser.text("#register-E")).contains("N7");
    browser.press(" ");
    browser.await("#result", "5");
  }

  @Test
  void pointingAtCodeOrSourceHighlightsTheOther() {
    open("(CAR (CONS 1 2))", "");
    browser.pointAt("#listing li:nth-child(3)");
    browser.await(".mark-pointed", "(CONS 1 2)");

    browser.pointAt(".cm-number");
    browser.await("#listing .pointed", "LDC 1");
  }

  @Test
  void rapTiesACycleAndACollectionIsWatchedRootByRoot() {
    open(Drafts.FACT, "&cells=200");
    browser.click("#next-rap");
    browser.await("#diagram", "Ω");
    browser.click("#forward");
    browser.await("#diagram .pointer", "cycle");

    browser.click("#next-collection");
    browser.await("#phase", "cells freed");
    browser.press("mmmmmm");
    browser.await("#phase", "E marks");
    assertThat(browser.text("#phase")).contains(" " + browser.findAll(".marking").size() + " ");
    assertThat(browser.findAll(".unmarked[data-tag=S], .unmarked[data-tag=E]")).isEmpty();
    browser.press("mmmm");
    browser.await("#phase", browser.findAll(".swept").size() + " cells freed");

    browser.press("m");
    browser.pointAt("#grid .closure");
    browser.await("#cell", "kept alive by Ewritten at step 3");
  }

  @Test
  void withoutWTheLostCellIsShown() {
    browser.open(server.address());
    browser.choose("lost-cell.lsp");
    browser.await("#extent", "of 9");
    browser.click("#settings summary");
    browser.click("#withoutW");
    browser.await("#extent", "of 6");
    browser.press(Keys.ESCAPE, "g");

    browser.await("#phase", "is lost");
    assertThat(browser.text("#rule .error"))
        .contains("uses cell " + browser.find(".lost").getDomAttribute("data-address"));
  }

  @Test
  void backReturnsFromAnExampleToTheProgramThatItReplaced() {
    open("(ADD 40 2)", "&step=3");
    browser.choose("gcd.lsp");
    browser.await("#listing", "REM");
    browser.driver.navigate().back();

    browser.await("#register-S", "42");
  }

  @Test
  void aLargeStructureIsFoldedAndItsSharingShown() {
    String list = "'(" + "A ".repeat(50) + ")";
    open("(LET (CONS X X) (X . " + list + "))", "&step=999");
    browser.click("#roots button");
    browser.await("#diagram .pointer", "shared");
    assertThat(browser.findAll("#diagram .box")).hasSize(25);

    String folded = browser.text(".folded .heading");
    browser.find(".folded .fold").sendKeys(Keys.ENTER);
    browser.await("#drawn", "from cell " + folded);
  }

  @Test
  void errorsAreMarkedInPlace() {
    open("(ADD 1 (CAR 2))", "");
    browser.click("#next-fault");
    browser.await(".mark-fault", "(CAR 2)");
    assertThat(browser.text("#rule .error")).contains("CAR");

    browser.type("(ADD 1 OOPS)");
    browser.await(".mark-error", "OOPS");
    assertThat(browser.text("#messages")).contains("OOPS is not defined");
  }

  @Test
  void aLongRunKeepsItsScrollPositionAndOutlivesTheServersMemoryOfIt() {
    open(Drafts.ENDLESS, "&tailCalls=true&step=900");
    browser.driver.executeScript("document.getElementById('grid-frame').scrollTop = 150");
    browser.driver.executeAsyncScript(
        """
        const body = "source=1&dialect=book";
        const opens = Array.from({ length: arguments[0] }, () => fetch("open", { method: "POST", body }));
        Promise.all(opens).then(() => arguments[1]());
        """,
        Runs.MOST);
    browser.press(Keys.LEFT);

    browser.awaitStep(899);
    assertThat(browser.find("#grid-frame").getDomProperty("scrollTop")).isEqualTo("150");
    assertThat(browser.errors()).singleElement().asString().contains("410");
  }

  @Test
  void aSavedSnapshotOpensAgain() {
    open(Drafts.FACT, "&name=saved.lsp&step=30");
    Path file = download("#save-snapshot", "saved-30.json");

    open("1", "");
    browser.find("#snapshot-file").sendKeys(file.toString());
    browser.awaitStep(30);
    assertThat(browser.text("#listing .current")).isNotEmpty();
    browser.click("#last");
    browser.await("#result", "3628800");
  }

  @Test
  void thePostScriptDocumentIsTheOneThatCompileWrites() throws IOException {
    open(Files.readString(Path.of("lisp-examples/gcd.lsp")), "&name=gcd.lsp&arguments=12+18");
    String compiled =
        Cli.secd("compile", "--target", "postscript", "lisp-examples/gcd.lsp", 12, 18).out();

    assertThat(Files.readString(download("#save-postscript", "gcd.ps")))
        .startsWith("%!PS")
        .isEqualTo(compiled.replace("lisp-examples/", ""));
  }

  private static Path download(String button, String name) {
    browser.click("#share summary");
    browser.click(button);
    browser.await(() -> Files.exists(folder.resolve(name)), () -> name);
    return folder.resolve(name);
  }

  @Test
  void markupInALazyProgramStaysText() {
    open("(cons (quote " + Drafts.MARKUP + ") (quote NIL))", "&dialect=oxford&step=999");
    browser.press("ddd");

    assertShowsMarkupAsText();
  }

  @Test
  void aHandoutOpensFromDiskAtItsStep() throws IOException {
    String program = "(LET (CONS (QUOTE " + Drafts.MARKUP + ") NIL) (X . " + Drafts.FACT + "))";
    Path file = folder.resolve("handout.html");
    try (Writer out = Files.newBufferedWriter(file)) {
      Handout.write(Drafts.compile(program, Dialect.BOOK), List.of(), Drafts.heapOf(220), 40, out);
    }
    browser.open(file.toUri());
    browser.awaitStep(40);
    String heap = browser.text("#cells-shown");

    browser.press("g");
    browser.await("#phase", "cells freed");
    browser.press("m");
    browser.await("#census", "220 of 220 cells");
    browser.press(Keys.END, "ddd");
    assertShowsMarkupAsText();

    browser.find("#step").sendKeys(Keys.chord(Keys.CONTROL, "a"), "40", Keys.ENTER);
    browser.await("#cells-shown", heap);
  }

  private static void assertShowsMarkupAsText() {
    browser.await(
        () -> browser.text("#result").equalsIgnoreCase("(" + Drafts.MARKUP + ")"),
        () -> browser.text("#rule"));
    browser.await("#drawn", "S is");
    browser.await("#diagram", "</");
    assertThat(browser.findAll("img, #result b, .rows b, #listing b")).isEmpty();
  }
}

package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import secd.Programs;
import secd.diagnostic.Source;
import secd.isa.Language;

/** What the page shows of a run. */
class PageViewsIT extends InChromium {
  private static final String MARKUP = "</script><img/src=x><b>&amp</b>";

  @Test
  void anEditedProgramStepsBothWaysAndItsLinkRestoresIt() {
    browser.open(page);
    browser.fill("#arguments", "7");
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
    open(Programs.FACT, "&cells=200");
    browser.click("#next-rap");
    browser.await("#diagram", "Ω");
    browser.click("#forward");
    browser.await("#diagram .pointer", "cycle");

    browser.click("#next-collection");
    browser.await("#phase", "cells freed");
    browser.press("mmmmmm");
    browser.await("#phase", "E marks");
    assertThat(browser.text("#phase"))
        .contains(" " + browser.findAll("#grid .marking").size() + " ");
    assertThat(browser.findAll(".unmarked[data-tag=S], .unmarked[data-tag=E]")).isEmpty();
    assertThat(browser.find("#legend").getText()).contains("Ω", "swept", "lost");
    browser.press("mmmm");
    browser.awaitRest();
    browser.await("#phase", browser.findAll("#grid .swept").size() + " cells freed");
  }

  @Test
  void withoutWEveryPanelShowsTheMomentOfTheLoss() {
    openExample("lost-cell.lsp");
    browser.click("#settings summary");
    browser.click("#withoutW");
    browser.await("#extent", "of 6");
    browser.press(Keys.ESCAPE, "g");

    browser.await("#phase", "is lost");
    String lost = browser.find("#grid .lost").getDomAttribute("data-address");
    assertThat(browser.text("#rule .error")).contains("uses cell " + lost);
    assertThat(browser.text("#others")).contains("W" + lost);
    browser.click("#others button:nth-child(4)");
    browser.await("#diagram .box.pair[data-cell='" + lost + "']", lost);
  }

  @Test
  void aLargeStructureIsFoldedAndOpensAtItsStart() {
    open("(LET (CONS X X) (X . '(" + "A ".repeat(80) + ")))", "&step=999");
    browser.click("#roots button");
    browser.await("#diagram .pointer", "shared");
    assertThat(browser.findAll("#diagram .box")).hasSize(25);

    String folded = browser.text(".folded .heading");
    browser.script("document.querySelector('.folded .fold').focus()");
    browser.press(Keys.ENTER);
    browser.await("#drawn", "from cell " + folded);
    browser.await(
        () -> browser.isInView(".box[data-cell='" + folded + "']"), () -> "the first box");
  }

  @Test
  void aFaultIsMarkedWhereTheStudentCanMendIt() {
    open("(ADD 1 (LENGTH 2))", "");
    browser.click("#next-fault");
    browser.await(".mark-fault", "(LENGTH 2)");

    browser.type("(ADD 1 OOPS)");
    browser.await(".mark-error", "OOPS");

    browser.type("(LAMBDA (A B) A)");
    browser.fill("#arguments", "A & B)");
    browser.await("#messages", "arguments:1:");
    assertThat(browser.find("#arguments").getDomAttribute("aria-invalid")).isEqualTo("true");
    browser.fill("#arguments", "1 R&");
    browser.await(() -> browser.text("#messages").isEmpty(), () -> "no message");
    browser.click("#last");
    browser.await("#result", "1");
    browser.fill("#step", "3");
    browser.await("#register-E", "BR&");
  }

  @Test
  void aRemedyIsOfferedAsAButton() {
    open("(LDC 2 LDC 7 - STOP)", "");
    browser.click("#messages .offer");
    browser.await("#extent", "of 2");
    browser.click("#last");
    browser.await("#rule .offer", "kogge");
    assertThat(browser.text("#rule")).doesNotContain("--");
    browser.click("#rule .offer");
    browser.await("#extent", "of 4");
    browser.click("#last");

    browser.await("#result", "5");
    browser.await(
        () -> browser.driver.getCurrentUrl().contains("notation=kogge"), () -> "the link");
  }

  @Test
  void aLazyResultGrowsAndALongOneIsWhole() {
    openExample("primes.lso");
    browser.fill("#step", "3000");
    browser.await("#so-far", "(2 3 5 7");

    open("(RANGE 1 1000)", "&step=999999");
    browser.await("#result", " 998 999 1000)");
    assertThat(browser.text("#result").split(" ")).hasSize(1000);
  }

  @Test
  void readTakesTheInputBox() {
    open("((READ STOP))", "&dialect=oxford&objectCode=true");
    browser.fill("#input", "(a b)");
    browser.fill("#step", "4");

    browser.await("#register-S", "(a b)");
  }

  @Test
  void aRecipeThatBecomesANumberStaysInTheDiagram() {
    open("(LET (ADD (FORCE R) 1) (R DELAY (ADD 2 3)))", "");
    browser.fill("#step", "6");
    browser.await(() -> !browser.findAll("#diagram .recipe").isEmpty(), () -> "a recipe");
    String recipe = browser.find("#diagram .recipe").getDomAttribute("data-cell");
    browser.fill("#step", "11");

    browser.await("#diagram .box[data-cell='" + recipe + "'] g", "5");
  }

  @Test
  void theChosenCellKeepsItsLinkAsTheMouseMoves() {
    open(Programs.FACT, "&cells=200&step=6");
    browser.click("#grid .live.closure");
    browser.await("#cell", "kept alive by Ewritten at step 3");
    browser.pointAt("#grid .number");
    browser.click("#cell .link");
    browser.awaitStep(3);

    browser.fill("#window", "200");
    browser.await("#notice", "from 0 to 199");
  }

  @Test
  void theGridFollowsTheRun() throws IOException {
    open(
        Files.readString(Path.of("lisp-examples/sort.lsp")),
        "&cells=600&step=900&arguments=(5+3+8+1+9+2+7+4)");
    assertThat(browser.isInView("#grid .fresh")).isTrue();
  }

  @Test
  void bothPanelsAreDownloadedAsSvg() throws IOException {
    open(Programs.FACT, "&cells=200&step=6");
    browser.await("#diagram", "FACT");
    browser.click("#save-diagram");
    assertThat(browser.downloaded("boxes-6.svg"))
        .content(UTF_8)
        .startsWith("<svg")
        .contains("λ FACT");
    browser.click("#save-heap");
    assertThat(Files.readString(browser.downloaded("heap-6.svg")).split("<rect")).hasSize(201);
  }

  @Test
  void aHandoutOpensAtItsStepAndMarkupStaysText() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("markup.lso"), "(cons (quote " + MARKUP + ") (quote NIL))");
    browser.open(write("trace", "--format", "html", "--at", 2, file));
    browser.awaitStep(2);
    assertThat(browser.text("#name")).isEqualTo("markup.lso");
    browser.press(Keys.END, "ddd");

    browser.await("#result", "(" + MARKUP + ")");
    browser.await("#diagram", "</");
    assertThat(browser.findAll("img, #result b, .rows b, #listing b")).isEmpty();
  }

  @Test
  void aServedPageHasItsLibraryAndMakesNoRequest() throws IOException {
    var library = new Source("twice.lsp", "(DEFINE (TWICE X) (ADD X X))");
    try (Server server =
        Server.start(0, new Page(null, 0, Language.BOOK, null, List.of(library)).html())) {
      browser.open(server.address() + "#source=(TWICE+21)&step=99");

      browser.await("#result", "42");
      assertThat(
              browser.script(
                  "return performance.getEntriesByType('resource').map(it => it.name).filter(name"
                      + " => /^http/.test(name))"))
          .isEqualTo(List.of());
    }
  }
}

package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import secd.Programs;

/** What an action does is on the screen, and what it needs next is within reach. */
class PageReachIT extends InChromium {
  private static void awaitInView(String selector) {
    browser.await(
        () -> !browser.findAll(selector).isEmpty() && browser.isInView(selector),
        () -> selector + " in view");
  }

  @Test
  void aKeptCellStaysThroughEveryMoveAndIsSavedWithItsMark() throws IOException {
    browser.open(page + "#program=streams.lsp&arguments=500&cells=100000&step=930");
    browser.fill("#window", "965");
    browser.await("#cell", "Cell 965");
    browser.fill("#step", "987");
    browser.awaitStep(987);
    browser.awaitRest();
    assertThat(browser.text("#cell")).contains("Cell 965");
    assertThat(browser.isInView(".subject[data-address='965']")).isTrue();
    browser.click("#save-heap");
    assertThat(browser.downloaded("heap-987.svg")).content().contains("stroke-width=\"2\"");

    browser.click("#cell .release");
    browser.await(() -> browser.text("#cell").isEmpty(), () -> "no kept cell");
    browser.fill("#window", "965");
    browser.await("#cell", "Cell 965");
  }

  @ParameterizedTest
  @CsvSource({"683, 512", "375, 667"})
  void onASmallScreenEachActionShowsItsPanel(int width, int height) {
    assumeTrue(brand == Browser.Brand.CHROMIUM, "only Chromium emulates a screen");
    browser.emulate(width, height);
    try {
      browser.open(page + "#program=lost-cell.lsp&withoutW=true");
      browser.press("g");
      awaitInView("#phase");
      browser.press("44");
      awaitInView("#phase");
      browser.script("document.getElementById('machine').scrollIntoView()");
      browser.click("[title='Draw S']");
      awaitInView("#diagram");

      open("(ADD 1 (CAR 2))", "");
      browser.press(Keys.END);
      awaitInView("#rule .error b");
      browser.paste("(ADD 1 OOPS)");
      awaitInView("#messages .error b");
    } finally {
      browser.emulate(0, 0);
    }
  }

  @Test
  void aPastedErrorIsScrolledToAndItsPlaceIsALink() {
    open("1", "");
    browser.click(".CodeMirror");
    browser.paste("(ADD 1" + "\n".repeat(80) + "OOPS)" + "\n".repeat(80));
    awaitInView(".mark-error");
    browser.click("#messages .link");
    browser.press("X");

    assertThat(browser.program()).contains("XOOPS");
  }

  @Test
  void stopDropsTheMovesThatWait() {
    open(Programs.ENDLESS, "&tailCalls=true");
    browser.press(Keys.END, "fff");
    browser.await(() -> browser.find("#progress").isDisplayed(), () -> "progress");
    browser.click("#stop");
    browser.awaitRest();

    assertThat(browser.text("#extent")).endsWith("+");
  }

  @Test
  void theFieldForMoreInputTakesTheFocusButNotTheArrows() {
    open("(let (rd) (rd quote ((25 5))))", "&dialect=oxford");
    browser.press(Keys.END);
    browser.await("#rule", "The input has ended");
    browser.press(Keys.HOME);
    browser.awaitStep(0);
    browser.press(Keys.END);
    browser.await("#rule", "The input has ended");
    browser.press("c", Keys.ENTER);

    browser.await(() -> browser.value("#input").equals("c"), () -> browser.value("#input"));
  }

  @Test
  void aCollectionAtEveryAllocationDoesNotClaimAFullHeap() {
    open("(CONS 1 2)", "&gcStress=true&step=1");
    browser.await("#phase", "no garbage");
    browser.press("m");

    browser.await("#rule", "every allocation collects");
    assertThat(browser.text("#rule, #collection")).doesNotContain("run out", "full");
  }

  @Test
  void enterIndentsAsLispDoes() {
    open("", "");
    browser.click(".CodeMirror");
    browser.press(
        "(LETREC (F 1)\n(F LAMBDA (X)\n(IF (EQ X 0) ; )\n1\n(G X))))\n7".replace("\n", Keys.ENTER));

    assertThat(browser.program())
        .isEqualTo(
            """
            (LETREC (F 1)
              (F LAMBDA (X)
                (IF (EQ X 0) ; )
                    1
                    (G X))))
            7\
            """);
  }
}

package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

/** Messages lead somewhere, one moment stays in view, and the page starts or says why. */
class PageGuidanceIT extends InBrowsers {
  private static final String NO_CLIPBOARD =
      "Object.defineProperty(navigator, 'clipboard', { value: undefined })";

  @Test
  void moreInputIsTypedWhereItHasEnded() {
    open("(let (rd) (rd quote ((25 5))))", "&dialect=oxford&step=1000");
    browser.await("#rule", "The input has ended");
    assertThat(browser.text("#result")).isEmpty();
    browser.fill("#more-input", "(a b)");
    browser.awaitRest();
    browser.click("#last");

    browser.await("#result", "(a b)");
  }

  @Test
  void aMissingParenthesisIsReportedOnItsLine() {
    open("", "");
    browser.click(".CodeMirror");
    browser.press(
        "(LETREC (F 1)", Keys.ENTER, "(F LAMBDA (X) (G X)", Keys.ENTER, "(G LAMBDA (X) X))");

    browser.await("#messages", "missing on this line at program:2:");
  }

  @Test
  void sourceThatIsTakenForObjectCodeGetsAnOffer() {
    open("(ADD 1 2)", "&objectCode=true");
    browser.click("#messages .offer");
    browser.awaitRest();
    browser.click("#last");

    browser.await("#result", "3");
  }

  @Test
  void withoutTheClipboardTheTextIsShown() {
    open("(ADD 40 2)", "&step=100");
    browser.script(NO_CLIPBOARD);
    browser.click("#rule .link");
    browser.await(() -> browser.value("#to-copy-text").equals("42"), () -> "the result");
    browser.press(Keys.ESCAPE);
    browser.fileMenu("#copy-link");

    browser.await(() -> browser.value("#to-copy-text").contains("source=%28ADD"), () -> "the link");
  }

  @Test
  void afterAChoiceByKeyboardTheArrowsStep() {
    browser.open(page);
    browser.press(Keys.TAB, Keys.DOWN, Keys.DOWN);
    assertThat(browser.text("#name")).isEqualTo("fact.lsp");
    browser.press(Keys.ENTER);
    browser.awaitRest();
    String chosen = browser.text("#name");
    browser.press(Keys.RIGHT);

    browser.awaitStep(1);
    assertThat(browser.text("#name")).isEqualTo(chosen).isNotEqualTo("fact.lsp");
  }

  @ParameterizedTest
  @CsvSource({"1366, 768", "683, 512", "375, 667"})
  void offersAreInSightAndAStepNeverMovesThePage(int width, int height) {
    assumeTrue(brand == Browser.Brand.CHROMIUM, "only Chromium emulates a screen");
    browser.emulate(width, height);
    try {
      open("(+ 1 2)", "");
      assertThat(browser.isInView("#messages .offer:last-child")).isTrue();

      browser.open(page + "#program=queens.lsp");
      Object scrolled = browser.script("scrollTo(0, 700); return scrollY");
      for (int step = 1; step <= 12; step++) {
        browser.press(Keys.RIGHT);
        browser.awaitStep(step);
        assertThat(browser.script("return scrollY")).isEqualTo(scrolled);
      }
      assertThat(browser.find("#cells-shown .cell").getSize().width)
          .isGreaterThanOrEqualTo(width < 520 ? 28 : 20);
    } finally {
      browser.emulate(0, 0);
    }
  }

  @Test
  void inACollectionTheCodeIsAtTheInstructionOfC() {
    browser.open(page + "#program=lost-cell.lsp&withoutW=true");
    browser.press("g");
    browser.await("#collection", "Collection 1");
    for (int phases = browser.findAll("#collection .group button").size(); phases > 0; phases--) {
      browser.press("m");
      browser.awaitRest();
      assertThat(browser.text("#listing .current"))
          .startsWith(browser.text("#register-C .row:first-child span"));
    }
  }

  @Test
  void theGridFollowsTheMarkingAndTheSweep() {
    browser.open(page + "#program=queens.lsp");
    browser.press("g");
    browser.await("#collection", "Collection 1");
    for (String phase : List.of("E", "sweep")) {
      browser
          .driver
          .findElement(By.xpath("//*[@id='collection']//button[.='" + phase + "']"))
          .click();
      browser.awaitRest();
      Object inSight =
          browser.script(
              """
              const { top, bottom } = document.getElementById("grid-frame").getBoundingClientRect();
              const boxes = [...document.querySelectorAll("#grid :is(.marking, .swept)")].map((it) => it.getBoundingClientRect());
              return boxes.filter((box) => box.top >= top && box.bottom <= bottom).length;
              """);
      assertThat((Long) inSight).as(phase).isGreaterThan(100);
    }
  }

  @Test
  void theLabelsOfArrowsStayApartAndTheSavedGridHasThem() throws IOException {
    browser.open(page + "#program=knot.lsp&step=8");
    Object overlaps =
        browser.script(
            """
            return [...document.querySelectorAll("#grid .cell")].filter((cell) => {
              cell.dispatchEvent(new MouseEvent("mouseover", { bubbles: true }));
              const [a, b] = [...document.querySelectorAll("#arrows text")].map((it) => it.getBBox());
              return b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < 0.8 * a.height;
            }).length;
            """);
    assertThat(overlaps).isEqualTo(0L);

    browser.click("#grid .closure");
    browser.await("#arrows", "carcdr");
    browser.click("#save-heap");
    assertThat(browser.downloaded("heap-8.svg"))
        .content()
        .contains(">car<", ">cdr<", "<marker", "marker-end");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "script-src 'self' 'unsafe-eval' 'unsafe-inline' | | security policy",
        "script-src 'self' | | security policy",
        "script-src 'unsafe-inline' data:; worker-src blob: | | security policy",
        "worker-src 'none' | | security policy",
        "| delete window.DecompressionStream | This browser lacks DecompressionStream. Use Chrome",
        "| delete window.OffscreenCanvas | ",
        "script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src blob:; style-src"
            + " 'unsafe-inline' | | "
      })
  void itStartsOrNamesTheCause(String policy, String removal, String cause) throws IOException {
    String html =
        Files.readString(Path.of(page))
            .replace("<head>", "<head><script>" + Objects.toString(removal, "") + "</script>");
    HttpServer site = serve(Map.of("/", html), policy);
    try {
      browser.driver.get("http://127.0.0.1:" + site.getAddress().getPort());
      if (cause == null) {
        browser.awaitStart();
        assertThat(browser.find("#unstarted").isDisplayed()).isFalse();
      } else {
        browser.await(
            () -> browser.find("#unstarted").getText().contains(cause),
            () -> browser.text("#unstarted"));
      }
    } finally {
      site.stop(0);
      browser.open(page);
    }
  }

  @Test
  void theManualsFrameRunsKeepsAndSaves() throws IOException {
    String frame =
        Files.readString(Path.of("docs/visual-machine.md"))
            .lines()
            .filter(line -> line.startsWith("<iframe"))
            .findFirst()
            .orElseThrow();
    HttpServer site =
        serve(Map.of("/", frame, "/secd.html", Files.readString(Path.of(page))), null);
    try {
      browser.driver.get("http://127.0.0.1:" + site.getAddress().getPort());
      browser.driver.switchTo().frame(0);
      browser.awaitStart();
      browser.type("(ADD 40 2)");
      browser.reload(() -> browser.driver.switchTo().frame(0));
      browser.press(Keys.END);
      browser.fileMenu("#save");
      assertThat(browser.downloaded("my-fact.lsp")).hasContent("(ADD 40 2)");
    } finally {
      site.stop(0);
      browser.open(page);
    }
  }

  private static HttpServer serve(Map<String, String> pages, String policy) throws IOException {
    HttpServer site =
        HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    pages.forEach(
        (path, html) ->
            site.createContext(
                path,
                exchange -> {
                  exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
                  if (policy != null) {
                    exchange.getResponseHeaders().add("Content-Security-Policy", policy);
                  }
                  exchange.sendResponseHeaders(200, 0);
                  exchange.getResponseBody().write(html.getBytes(StandardCharsets.UTF_8));
                  exchange.close();
                }));
    site.start();
    return site;
  }
}

package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.Keys;
import secd.Programs;
import secd.web.engine.Draft;

/** Keys, long moves and small screens. */
class PageControlsIT extends InBrowsers {
  @Test
  void theArrowKeysStepAfterAnyControl() {
    openExample("gcd.lsp");
    browser.press(Keys.RIGHT);
    browser.awaitStep(1);
    browser.fill("#step", "5");
    browser.awaitStep(5);
    browser.press(Keys.RIGHT);
    browser.awaitStep(6);
    browser.click("#settings summary");
    browser.click("#tailCalls");
    browser.press(Keys.RIGHT);

    browser.awaitStep(7);
    assertThat(browser.text("#name")).isEqualTo("gcd.lsp");
  }

  @Test
  void noKeyActsBehindTheListOfKeys() {
    browser.open(page);
    browser.click("#show-keys");
    browser.press(Keys.RIGHT, Keys.RIGHT, Keys.ESCAPE);
    browser.press(Keys.RIGHT);
    browser.awaitRest();

    assertThat(browser.value("#step")).isEqualTo("1");
  }

  @Test
  void playStopsAtTheEndAndForTheStepField() {
    open(Programs.FACT, "&step=169");
    browser.click("#play");
    browser.await("#result", "3628800");
    assertThat(browser.find("#play").getDomAttribute("aria-pressed")).isEqualTo("false");

    browser.click("#play");
    browser.fill("#step", "77");
    browser.awaitStep(77);
    assertThat(browser.find("#play").getDomAttribute("aria-pressed")).isEqualTo("false");
  }

  @Test
  void aFarLinkArrivesAndALongMoveCanBeStopped() {
    open(Programs.ENDLESS, "&tailCalls=true&step=1500000");
    browser.awaitStep(1_500_000);
    browser.press(Keys.LEFT);
    browser.awaitStep(1_499_999);

    browser.press(Keys.END);
    browser.await(() -> browser.find("#progress").isDisplayed(), () -> "progress");
    browser.click("#stop");
    browser.awaitRest();
    assertThat(Long.parseLong(browser.value("#step").replace(",", "")))
        .isBetween(1_500_001L, Draft.MAX_STEPS - 1);
  }

  @Test
  void nestingIsTakenUpToTheLimitAndRefusedPastIt() {
    open("(LETREC ".repeat(199) + "X" + " (X . 7))".repeat(199), "&step=9999");
    browser.await("#result", "7");

    for (String form :
        List.of(
            "(car ",
            "(lambda (x) ",
            "(let ((x 1)) ",
            "(cond (#t (list ",
            "(or 1 ",
            "(let loop () ")) {
      int opened = form.replaceAll("[^(]", "").length() - form.replaceAll("[^)]", "").length();
      open(form.repeat(2000) + "0" + ")".repeat(2000 * opened), "&notation=scheme");
      browser.await("#messages", "limit of 200 levels");
    }
  }

  /** A frame has an exact size, which a window does not. */
  @ParameterizedTest
  @CsvSource({"683, 512", "853, 480", "390, 700"})
  void theTransportStaysInViewOnASmallScreen(int width, int height) throws IOException {
    String frame =
        "<iframe style='border:0' width=%d height=%d src='%s#source=%s&step=131204&tailCalls=true&cells=300'></iframe>"
            .formatted(width, height, page, URLEncoder.encode(Programs.ENDLESS, UTF_8));
    browser.driver.get(Files.writeString(folder.resolve("frame.html"), frame).toUri().toString());
    browser.driver.switchTo().frame(0);
    browser.awaitStep(131_204);

    browser.click("#settings summary");
    assertThat(browser.isInView("label:has(#withoutW)")).isTrue();
    browser.press(Keys.ESCAPE);
    browser.script("scrollTo(0, 1e6)");
    browser.fill("#window", "290");
    browser.await("#cell", "Cell 290");
    assertThat(List.of("#forward", "#step", "#cell > :first-child", "#cell > :last-child"))
        .allMatch(browser::isInView);
    browser.press("4");
    assertThat(List.of("#forward", "#step", "#cell > :last-child")).allMatch(browser::isInView);
  }
}

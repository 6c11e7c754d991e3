package secd.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.WindowType;

/**
 * Random work in two tabs, with a storage that is sometimes full and a history that sometimes
 * refuses to be written. No text may be lost, and the panels must agree. {@code -Dseeds=N
 * -Dseed=FIRST} runs a longer batch.
 */
class PageRandomIT extends InBrowsers {
  private static final int ACTIONS = 16;
  private static final String KEPT =
      """
      const programs = (storage) => Object.keys(storage).filter((key) => /^secd.(program|unkept)/.test(key)).map((key) => storage[key]);
      return [...programs(localStorage), ...programs(sessionStorage)].join();
      """;

  /** The latest text of each program that has been written and not deleted. */
  private final Set<String> texts = new HashSet<>();

  private final List<String> tabs = new ArrayList<>();
  private final List<String> log = new ArrayList<>();

  static IntStream seeds() {
    int first = Integer.getInteger("seed", 0);
    return IntStream.range(first, first + Integer.getInteger("seeds", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void noTextIsLostAndThePanelsAgree(int seed) throws IOException {
    var random = new Random(seed * 0x9E3779B97F4A7C15L);
    browser.open(page);
    tabs.add(browser.driver.getWindowHandle());
    tabs.add(browser.driver.switchTo().newWindow(WindowType.TAB).getWindowHandle());
    try {
      browser.open(page);
      for (int i = 0; i < ACTIONS; i++) {
        act(random, 100 * seed + i);
        browser.awaitRest();
        assertThePanelsAgree();
      }
      var kept = new StringBuilder();
      for (String tab : tabs) {
        browser.driver.switchTo().window(tab);
        browser.reload();
        kept.append(browser.script(KEPT));
      }
      assertThat(texts).as("after %s", log).allMatch(text -> kept.indexOf(text) >= 0);
    } finally {
      browser.driver.switchTo().window(tabs.get(1)).close();
      browser.driver.switchTo().window(tabs.get(0));
    }
  }

  private void act(Random random, int number) throws IOException {
    String before = browser.program();
    boolean isOwn = browser.find("#delete").isEnabled();
    String action =
        List.of(
                "edit", "edit", "edit", "move", "collect", "save", "rename", "delete", "reload",
                "tab", "tab", "storage", "history", "choose")
            .get(random.nextInt(14));
    log.add(action + " " + browser.text("#name"));
    switch (action) {
      case "edit" -> {
        String text =
            "(LETREC (F 9) (F LAMBDA (N) (IF (EQ N 0) %d (F (SUB N 1)))))".formatted(number)
                + " ".repeat(number % 100);
        browser.paste(text);
        texts.removeIf(old -> isOwn && old.equals(before));
        texts.add(text);
        browser.press(Keys.HOME);
      }
      case "move" ->
          browser.press(List.of(Keys.RIGHT, Keys.END, Keys.LEFT, "c").get(random.nextInt(4)));
      case "collect" -> {
        browser.press("g");
        browser.awaitRest();
        browser.press("m".repeat(1 + random.nextInt(6)));
      }
      case "save" -> {
        browser.fileMenu("#save");
        assertThat(browser.downloaded(browser.text("#name"))).hasContent(before);
        browser.press(Keys.ESCAPE);
      }
      case "rename" -> browser.fileMenu("#rename", "n".repeat(1 + random.nextInt(20)) + ".lsp");
      case "delete" -> {
        if (isOwn) {
          browser.fileMenu("#delete", "yes");
          texts.remove(before);
        }
      }
      case "reload" -> browser.reload();
      case "tab" ->
          browser
              .driver
              .switchTo()
              .window(tabs.get(1 - tabs.indexOf(browser.driver.getWindowHandle())));
      case "storage" -> browser.setStorageFull(random.nextInt(3) > 0);
      case "history" -> browser.script("history.replaceState = history.pushState = () => {}");
      default -> {
        List<WebElement> own = browser.findAll("#own option, #examples [value='fact.lsp']");
        own.get(random.nextInt(own.size())).click();
      }
    }
    if (!List.of("edit", "tab", "choose").contains(action)) {
      assertThat(browser.program()).as("after %s", log).isEqualTo(before);
    }
  }

  private void assertThePanelsAgree() {
    Object disagreement =
        browser.script(
            """
            const text = (selector) => document.querySelector(selector)?.textContent;
            const next = text("#register-C .row span")?.split(" ")[0];
            const others = [text("#rule .mnemonic"), text("#listing .current")?.match(/^[A-Z]+/)[0].slice(0, next?.length)];
            const tagged = [...document.querySelectorAll("#grid [data-tag]")].find((it) => it.dataset.tag.split(/\\W/).includes("D"));
            const dump = text("[title='Draw D'] .address");
            const agree = others.every((it) => !it || it === next) && (!tagged || tagged.dataset.address === dump);
            return agree && document.title.startsWith(text("#name")) ? "" : [next, ...others, dump].join();
            """);
    assertThat(disagreement).as("after %s", log).isEqualTo("");
    assertThat(browser.errors()).isEqualTo(List.of());
  }
}

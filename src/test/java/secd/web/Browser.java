package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.support.ui.Select;
import org.openqa.selenium.support.ui.WebDriverWait;

/** Headless Chromium, from PATH, with the few moves that the tests make. */
final class Browser implements AutoCloseable {
  final ChromeDriver driver;

  private Browser(ChromeDriver driver) {
    this.driver = driver;
  }

  /** Without Chromium the tests are skipped, unless CI is set. */
  static Browser start(Path downloads) {
    Optional<File> chromium = onPath("chromium");
    Optional<File> chromedriver = onPath("chromedriver");
    if (chromium.isEmpty() || chromedriver.isEmpty()) {
      String reason = "the browser tests need chromium and chromedriver on PATH";
      assertThat(System.getenv("CI")).as(reason).isNull();
      System.err.println("SKIPPED: " + reason);
      assumeTrue(false, reason);
    }
    var options = new ChromeOptions().setBinary(chromium.get());
    options.addArguments(
        "--headless",
        "--window-size=1366,900",
        "--disable-gpu",
        "--disable-quic",
        "--disable-dev-shm-usage",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // Chromium does not start as root with its sandbox.
    }
    options.setExperimentalOption(
        "prefs",
        Map.of(
            "download.default_directory",
            downloads.toString(),
            "profile.default_content_setting_values.automatic_downloads",
            1));
    var service = new ChromeDriverService.Builder().usingDriverExecutable(chromedriver.get());
    return new Browser(new ChromeDriver(service.build(), options));
  }

  private static Optional<File> onPath(String name) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, name))
        .filter(File::canExecute)
        .findFirst();
  }

  /** Loads a page afresh, and waits for its first state. */
  void open(Object address) {
    driver.get("about:blank");
    driver.get(address.toString());
    await("#extent", "of ");
  }

  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<WebElement> findAll(String selector) {
    return driver.findElements(By.cssSelector(selector));
  }

  /** The text of all that match, whether in sight or not. */
  String text(String selector) {
    return (String)
        driver.executeScript(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('')",
            selector);
  }

  void click(String selector) {
    find(selector).click();
  }

  void pointAt(String selector) {
    new Actions(driver).moveToElement(find(selector), 0, 0).perform();
  }

  void press(CharSequence... keys) {
    new Actions(driver).sendKeys(keys).perform();
  }

  /** Replaces the program by typing, and leaves the editor. */
  void type(String program) {
    click(".CodeMirror");
    find(".CodeMirror textarea").sendKeys(Keys.chord(Keys.CONTROL, "a"), program, Keys.ESCAPE);
  }

  void choose(String example) {
    new Select(find("#examples")).selectByVisibleText(example);
    press(Keys.ESCAPE);
  }

  void await(String selector, String wanted) {
    await(() -> text(selector).contains(wanted), () -> wanted + " in " + text(selector));
  }

  void awaitStep(long step) {
    Supplier<String> shown = () -> find("#step").getDomProperty("value");
    await(() -> shown.get().equals(Long.toString(step)), () -> step + ", not " + shown.get());
  }

  void await(BooleanSupplier condition, Supplier<String> description) {
    new WebDriverWait(driver, Duration.ofSeconds(30), Duration.ofMillis(25))
        .ignoring(StaleElementReferenceException.class)
        .withMessage(description)
        .until(unused -> condition.getAsBoolean());
  }

  /** The errors that the page has logged since the last call. */
  List<String> errors() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .filter(entry -> entry.getLevel().equals(Level.SEVERE))
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    driver.quit();
  }
}

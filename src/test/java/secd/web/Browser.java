package secd.web;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.remote.RemoteWebDriver;
import org.openqa.selenium.support.ui.WebDriverWait;
import secd.Tools;

/** A headless browser from PATH, with the few moves that the tests make. */
final class Browser implements AutoCloseable {
  /** The browsers that the page is tested in. */
  enum Brand {
    CHROMIUM("chromium", "chromedriver"),
    FIREFOX("firefox-esr", "geckodriver");

    private final String program;
    private final String driver;

    Brand(String program, String driver) {
      this.program = program;
      this.driver = driver;
    }
  }

  private static final Duration PATIENCE = Duration.ofSeconds(Integer.getInteger("patience", 60));

  final RemoteWebDriver driver;
  private final Path downloads;

  private Browser(RemoteWebDriver driver, Path downloads) {
    this.driver = driver;
    this.downloads = downloads;
    driver.manage().window().setSize(new Dimension(1366, 900));
    driver.manage().timeouts().scriptTimeout(PATIENCE);
  }

  static Browser start(Brand brand, Path downloads) {
    File program = Tools.require(brand.program);
    File driver = Tools.require(brand.driver);
    return new Browser(
        brand == Brand.CHROMIUM
            ? chromium(program, driver, downloads)
            : firefox(program, driver, downloads),
        downloads);
  }

  private static RemoteWebDriver chromium(File program, File driver, Path downloads) {
    var options = new ChromeOptions().setBinary(program);
    options.addArguments(
        "--headless",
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
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  private static RemoteWebDriver firefox(File program, File driver, Path downloads) {
    var options =
        new FirefoxOptions()
            .setBinary(program.toPath())
            .addArguments("-headless")
            .addPreference("browser.download.folderList", 2)
            .addPreference("browser.download.dir", downloads.toString())
            .addPreference("browser.download.alwaysOpenPanel", false);
    return new FirefoxDriver(
        new GeckoDriverService.Builder().usingDriverExecutable(driver).build(), options);
  }

  /** Loads a page afresh, and waits until it is at rest. */
  void open(Object address) {
    driver.get("about:blank");
    driver.get(address.toString());
    awaitStart();
  }

  void reload() {
    reload(() -> {});
  }

  /** {@code enter} leads to the frame that the page is in. */
  void reload(Runnable enter) {
    driver.navigate().refresh();
    enter.run();
    awaitStart();
  }

  /** Gives the page this many CSS pixels, which may be fewer than a window can shrink to. */
  void emulate(int width, int height) {
    ((ChromeDriver) driver)
        .executeCdpCommand(
            "Emulation.setDeviceMetricsOverride",
            Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", false));
  }

  /** Leaves no room in the storage, or gives the room back. */
  void setStorageFull(boolean isFull) {
    script(
        """
        let filler = "";
        localStorage.removeItem("filler");
        for (let size = 1 << 22; arguments[0] && size > 0; size >>= 1) {
          try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
          } catch {}
        }
        """,
        isFull);
  }

  /** Answers the dialog of an item of the File menu. */
  void fileMenu(String item, String answer) {
    script("const answer = arguments[0]; window.prompt = window.confirm = () => answer", answer);
    fileMenu(item);
  }

  void awaitStart() {
    script(
        """
        window.errors = [];
        addEventListener("error", ({ message }) => errors.push(message));
        addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
        """);
    awaitRest();
  }

  /** The errors that the page has not caught since it came to rest. */
  Object errors() {
    return script("return window.errors ?? []");
  }

  Object script(String body, Object... arguments) {
    return driver.executeScript(body, arguments);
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
        script(
            "return [...document.querySelectorAll(arguments[0])].map(e => e.textContent).join('')",
            selector);
  }

  String value(String selector) {
    return find(selector).getDomProperty("value");
  }

  String program() {
    return (String) script("return document.querySelector('.CodeMirror').CodeMirror.getValue()");
  }

  /**
   * Whether the middle of an element is on the screen, with nothing over it, and its sides are too.
   */
  boolean isInView(String selector) {
    return (Boolean)
        script(
            """
            const element = document.querySelector(arguments[0]);
            const { left, right, top, bottom } = element.getBoundingClientRect();
            const seen = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
            return left >= 0 && right <= innerWidth && element.contains(seen);
            """,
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
    new Actions(driver)
        .keyDown(Keys.CONTROL)
        .sendKeys("a")
        .keyUp(Keys.CONTROL)
        .sendKeys(program)
        .perform();
    await(() -> program().equals(program), this::program);
    press(Keys.ESCAPE);
  }

  /** Replaces the program at once, as pasting does. */
  void paste(String program) {
    pasteInto("#editor", program);
  }

  void pasteInto(String editor, String text) {
    script(
        """
        const mirror = document.querySelector(arguments[1] + ' .CodeMirror').CodeMirror;
        mirror.replaceRange(arguments[0], { line: 0, ch: 0 }, { line: mirror.lineCount() }, "paste");
        """,
        text,
        editor);
  }

  /** Replaces the text of a field, and presses Enter. */
  void fill(String selector, String text) {
    click(selector);
    new Actions(driver)
        .keyDown(Keys.CONTROL)
        .sendKeys("a")
        .keyUp(Keys.CONTROL)
        .sendKeys(text, Keys.ENTER)
        .perform();
  }

  void choose(String program) {
    click("#programs option[value='" + program + "']");
    await("#name", program);
    awaitRest();
  }

  void fileMenu(String item) {
    click("#file summary");
    click(item);
  }

  /** Waits for a download, and moves it to a name that no later one will want. */
  Path downloaded(String name) throws IOException {
    File file = downloads.resolve(name).toFile();
    await(() -> file.length() > 0, () -> name);
    return Files.move(file.toPath(), Files.createTempDirectory(downloads, "").resolve(name));
  }

  void awaitRest() {
    await(
        () -> "false".equals(script("return document.body.ariaBusy")),
        () -> "rest; " + text("#notice"));
  }

  void await(String selector, String wanted) {
    await(() -> text(selector).contains(wanted), () -> wanted + " in " + text(selector));
  }

  void awaitStep(long step) {
    await(
        () -> value("#step").replace(",", "").equals(Long.toString(step)),
        () -> step + ", not " + value("#step"));
  }

  void await(BooleanSupplier condition, Supplier<String> description) {
    new WebDriverWait(driver, PATIENCE, Duration.ofMillis(25))
        .ignoring(StaleElementReferenceException.class)
        .withMessage(description)
        .until(unused -> condition.getAsBoolean());
  }

  @Override
  public void close() {
    driver.quit();
  }
}

package secd.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import secd.Cli;

/** Runs a class's tests in each browser, on the page as a file with no server. */
@ParameterizedClass
@MethodSource("brands")
abstract class InBrowsers {
  @TempDir static Path folder;
  static Browser browser;
  static URI page;

  @Parameter Browser.Brand brand;

  static Stream<Browser.Brand> brands() {
    return chosenOr("chromium,firefox");
  }

  /** {@code -Dbrowsers=firefox}, for example, chooses the browsers of every class. */
  static Stream<Browser.Brand> chosenOr(String usual) {
    return Stream.of(System.getProperty("browsers", usual).split(","))
        .map(name -> Browser.Brand.valueOf(name.toUpperCase(Locale.ROOT)));
  }

  @BeforeParameterizedClassInvocation
  static void start(Browser.Brand brand) {
    page = write("page");
    browser = Browser.start(brand, folder);
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    if (browser != null) {
      browser.close();
      browser = null;
    }
  }

  @AfterEach
  void thePageHasThrownNothing() {
    Object errors = browser.errors();
    // The page is left to store nothing more, since it tries again once there is room.
    browser.script(
        "localStorage.clear(); sessionStorage.clear(); Storage.prototype.setItem = () => {}");
    assertThat(errors).isEqualTo(List.of());
  }

  /** Runs a command that writes a page. */
  static URI write(Object... command) {
    Path file = folder.resolve(Integer.toHexString(Arrays.hashCode(command)) + ".html");
    Cli.Result result = secd(Stream.concat(Stream.of(command), Stream.of("-o", file)).toArray());
    assertThat(result.status()).as(result.err()).isZero();
    return file.toUri();
  }

  /** Follows a link. {@code settings} are its other fields, each after an ampersand. */
  static void open(String source, String settings) {
    browser.open(page + "#source=" + URLEncoder.encode(source, UTF_8) + settings);
  }

  static void openExample(String name) {
    browser.open(page);
    browser.choose(name);
  }
}

package secd.web;

import java.util.stream.Stream;

/** For tests that depend on no browser's own ways, so that one browser is enough. */
abstract class InChromium extends InBrowsers {
  static Stream<Browser.Brand> brands() {
    return chosenOr("chromium");
  }
}

package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import secd.Programs;

/** The page loses no work. */
class PageWorkIT extends InBrowsers {
  @Test
  void aLineSurvivesAReloadAtOnce() {
    browser.open(page);
    browser.type("(ADD 40 2)");
    browser.reload();

    assertThat(browser.program()).isEqualTo("(ADD 40 2)");
    assertThat(browser.driver.getTitle()).startsWith("my-fact.lsp");
  }

  @Test
  void onesOwnProgramIsFoundByBackAndInTheMenu() {
    openExample("lost-cell.lsp");
    browser.type("(ADD 40 2)");
    assertThat(browser.value("#cells")).isEmpty();
    browser.click("#programs option[value='gcd.lsp']");
    browser.driver.navigate().back();
    browser.await(() -> browser.program().equals("(ADD 40 2)"), browser::program);

    browser.choose("gcd.lsp");
    browser.press(Keys.RIGHT);
    browser.awaitStep(1);
    browser.choose("gcd.lsp");
    browser.awaitStep(0);
    browser.choose("my-lost-cell.lsp");
    assertThat(browser.program()).isEqualTo("(ADD 40 2)");
  }

  @Test
  void sourceFilesAreOpenedAndSaved() throws IOException {
    Path file =
        Files.writeString(folder.resolve("lazy.lso"), "\uFEFF(add (quote 1)\r\n (quote 2))");
    browser.open(page);
    browser.find("#source-file").sendKeys(file.toString());
    browser.await("#name", "lazy.lso");
    assertThat(browser.value("#dialect")).isEqualTo("oxford");

    browser.fileMenu("#new");
    browser.await("#name", "program.lsp");
    browser.type("(ADD 1 2)");
    browser.fileMenu("#save");
    assertThat(browser.downloaded("program.lsp")).hasContent("(ADD 1 2)");
    assertThat(browser.text("#own")).isEqualTo("lazy.lsoprogram.lsp");
  }

  @Test
  void aSnapshotSurvivesAReloadAndBack() throws IOException {
    open(Programs.FACT, "&name=saved.lsp&step=30&withoutW=true&cells=5000");
    browser.fileMenu("#save-snapshot");
    Path file = browser.downloaded("saved-30.json");
    browser.await("#notice", "without W");

    open("1", "");
    browser.find("#snapshot-file").sendKeys(file.toString());
    browser.awaitStep(30);
    assertThat(browser.find("#tailCalls").isEnabled()).isFalse();
    browser.reload();
    browser.awaitStep(30);
    browser.choose("gcd.lsp");
    browser.driver.navigate().back();
    browser.awaitStep(30);
    browser.click("#last");
    browser.await("#result", "3628800");
  }

  @Test
  void aSnapshotThatCannotBeReadLeavesTheRun() throws IOException {
    open("(ADD 40 2)", "");
    browser
        .find("#snapshot-file")
        .sendKeys(Files.writeString(folder.resolve("bad.json"), "{").toString());
    browser.await("#notice", "bad.json");
    browser.click("#last");

    browser.await("#result", "42");
  }

  @Test
  void endJustAfterAnEditActsOnTheNewRun() {
    open("(ADD 1 2)", "");
    browser.type("(MUL 6 (ADD 3 4))");
    browser.press(Keys.END);

    browser.await("#result", "42");
  }

  @Test
  void aCombiningAccentLeavesTheCursor() {
    open("1", "");
    browser.script(
        """
        const mirror = document.querySelector('.CodeMirror').CodeMirror;
        mirror.replaceRange("\\n\\n'cafe\\u0301", { line: 0, ch: 0 }, { line: 0, ch: 1 }, "paste");
        mirror.setCursor(2, 6);
        """);
    browser.await("#listing", "CAFÉ");

    assertThat(
            browser.script(
                "return document.querySelector('.CodeMirror').CodeMirror.getCursor().line"))
        .isEqualTo(2L);
  }

  @Test
  void theThemeIsRemembered() {
    browser.open(page);
    browser.click("#theme");
    String theme = browser.find("html").getDomAttribute("data-theme");
    browser.reload();

    assertThat(browser.find("html").getDomAttribute("data-theme"))
        .isEqualTo(theme)
        .isEqualTo("dark");
  }

  @Test
  void aLinkOfTheFirstReleaseOpens() throws IOException {
    browser.open(
        page + Files.readString(Path.of("src/test/resources/secd/released/link.txt")).strip());

    browser.awaitStep(40);
    assertThat(
            browser.text("#name")
                + " "
                + browser.value("#arguments")
                + " "
                + browser.value("#cells"))
        .isEqualTo("gcd.lsp 84 36 300");
    assertThat(browser.find("#tailCalls").isSelected()).isTrue();
    browser.click("#last");
    browser.await("#result", "12");
  }

  @Test
  void thePostScriptDocumentIsTheOneThatCompileWrites() throws IOException {
    open(Files.readString(Path.of("lisp-examples/gcd.lsp")), "&name=gcd.lsp&arguments=12+18");
    String compiled =
        secd("compile", "--target", "postscript", "lisp-examples/gcd.lsp", 12, 18).out();
    browser.fileMenu("#save-postscript");

    assertThat(Files.readString(browser.downloaded("gcd.ps")))
        .startsWith("%!PS")
        .isEqualTo(compiled.replace("lisp-examples/", ""));
  }
}

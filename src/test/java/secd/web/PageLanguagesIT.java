package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A course's rules, the three strategies, and Scheme. */
class PageLanguagesIT extends InChromium {
  private static final String DUP =
      "((RULE (x . s) e (DUP . c) d -> (x x . s) e c d)\n (FORM (SQUARE x) (x DUP MUL)))";

  @Test
  void aRuleIsWrittenMendedSteppedLinkedAndPractised() {
    open("(SQUARE 7)", "&name=square.lsp");
    browser.click("#edit-notation");
    browser.pasteInto("#notation-editor", DUP.replace("x x . s", "x y . s"));
    browser.await("#notation-editor .mark-error", "y");
    assertThat(browser.findAll("#editor .mark-error")).isEmpty();

    browser.pasteInto("#notation-editor", DUP);
    browser.await("#listing", "DUP");
    browser.click("#forward");
    browser.await("#rule .filled", "(7 7 . s)");
    browser.await(() -> browser.driver.getCurrentUrl().contains("step=1"), () -> "the link");
    browser.script("localStorage.clear()");
    browser.open(browser.driver.getCurrentUrl());
    browser.click("#practise");
    browser.await("#question", "after DUP");
    browser.fill("#answer-C", "(MUL ...)");
    browser.fill("#answer-S", "(7 7)");
    browser.await("#feedback", "Right");
  }

  @Test
  void aHandoutHoldsItsNotationFileAsItWasWritten() throws IOException {
    Path notation = Files.writeString(folder.resolve("dup.notation"), "; Week 3\n" + DUP);
    Path program = Files.writeString(folder.resolve("square.lsp"), "(SQUARE 7)");
    browser.open(write("trace", program, "--notation", notation, "--format", "html", "--at", 1));
    browser.await("#rule .mnemonic", "DUP");
    browser.click("#edit-notation");
    browser.click("#save-notation");

    assertThat(browser.downloaded("course.notation")).hasSameTextualContentAs(notation);
  }

  @Test
  void aStrategyIsKeptByTheLinkAndTheSavedFile() throws IOException {
    open("(CAR (CONS 1 (DIV 1 0)))", "&name=lazy.lsp&step=999");
    browser.await("#rule .error", "zero");
    browser.click("#strategy option[value=name]");
    browser.open(browser.driver.getCurrentUrl());
    browser.press(Keys.END);
    browser.await("#result", "1");
    browser.fileMenu("#save");
    Path file = browser.downloaded("lazy.lsp");
    assertThat(secd("run", file).out()).isEqualTo("1\n");

    browser.open(page);
    browser.find("#source-file").sendKeys(file.toString());
    browser.await("#name", "lazy.lsp");
    assertThat(browser.value("#strategy")).isEqualTo("name");
    browser.click("#strategy option[value=need]");
    assertThat(browser.program()).startsWith("; strategy: need\n");
  }

  @Test
  void setChangesAFrameAndEachValueOfTheFileShows() {
    openExample("account.scm");
    browser.press("a");
    browser.await("#rule .mnemonic", "ST");
    assertThat(browser.text("#register-E")).contains("balance100");
    browser.press(Keys.RIGHT);
    browser.await("#register-E .fresh", "balance70");

    browser.press(Keys.END);
    browser.await("#result", "20");
    assertThat(browser.text("#output")).isEqualTo("70\n");
  }

  @Test
  void aContinuationIsASavedDump() {
    openExample("generator.scm");
    browser.press("k");
    browser.await("#rule .mnemonic", "SAVE");
    String dump = browser.text("[title='Draw D'] .address");
    browser.press(Keys.RIGHT);
    browser.awaitRest();
    browser.click("#register-S .row");

    browser.await("#drawn", "from cell " + dump);
    browser.await("#diagram", "dump");
  }

  @Test
  void aVectorHasAPointerFromEachOfItsSlots() {
    open("(vector \"a\" (list 1) 2.5 (list 2))", "&notation=scheme&step=9999");
    browser.await("#result", "#(\"a\" (1) 2.5 (2))");
    browser.click("#register-S .row");

    browser.await("#diagram .box.vector", "2.5");
    assertThat(browser.findAll("#diagram .pointer")).hasSize(2);
    assertThat(browser.find("#legend").getText()).contains("vector", "string");
  }

  @Test
  void loadIsRefused() {
    open("(load \"more.scm\")", "&notation=scheme");

    browser.await("#messages .error", "load");
    assertThat(browser.text("#messages")).doesNotContain("--");
  }
}

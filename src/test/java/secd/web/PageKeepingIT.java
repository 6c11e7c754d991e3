package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import secd.Programs;

/** Work outlives a reload, a full storage and a history that refuses to be written. */
class PageKeepingIT extends InBrowsers {
  /** Chromium's way to refuse. */
  private static final String FREEZE_HISTORY =
      "history.replaceState = history.pushState = () => {}";

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aFramedPageKeepsItsProgramWhenTheOuterPageIsReloaded(boolean isFull) throws IOException {
    String frame = "<iframe width=1200 height=700 src='" + page + "#program=gcd.lsp'></iframe>";
    browser.driver.get(Files.writeString(folder.resolve("outer.html"), frame).toUri().toString());
    browser.driver.switchTo().frame(0);
    browser.awaitStart();
    browser.setStorageFull(isFull);
    browser.type("(LAMBDA (A B) 42)");
    browser.reload(() -> browser.driver.switchTo().frame(0));

    assertThat(browser.program()).isEqualTo("(LAMBDA (A B) 42)");
    assertThat(browser.text("#name")).isEqualTo("my-gcd.lsp");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aReloadNeedsNoHistory(boolean isFull) {
    browser.open(page);
    browser.script(FREEZE_HISTORY);
    browser.setStorageFull(isFull);
    browser.paste("(ADD 40 2)");
    browser.press(Keys.RIGHT);
    browser.awaitStep(1);
    browser.reload();

    browser.awaitStep(1);
    assertThat(browser.program()).isEqualTo("(ADD 40 2)");
    assertThat(browser.text("#name") + " " + browser.text("#own"))
        .isEqualTo("my-fact.lsp my-fact.lsp");
  }

  @Test
  void aRefusedWriteOfTheHistoryIsTriedAgain() {
    browser.open(page);
    browser.script(FREEZE_HISTORY);
    browser.choose("gcd.lsp");
    browser.script("delete history.replaceState; delete history.pushState");
    browser.await(() -> browser.driver.getCurrentUrl().contains("gcd"), () -> "the address");

    browser.driver.navigate().back();
    browser.await("#name", "fact.lsp");
  }

  @Test
  void aProgramIsStoredOnceThereIsRoom() {
    browser.open(page);
    browser.setStorageFull(true);
    browser.paste("(ADD 40 2)");
    assertThat(browser.isInView("#unkept")).isTrue();
    browser.setStorageFull(false);

    browser.await(() -> !browser.find("#unkept").isDisplayed(), () -> "no warning");
    assertThat((String) browser.script("return localStorage['secd.program.my-fact.lsp']"))
        .contains("(ADD 40 2)");
  }

  @Test
  void aHandoutThatIsWrittenAgainOpensAtItsNewProgramAndStep() throws IOException {
    Path handout = folder.resolve("handout.html");
    secd("trace", "lisp-examples/fact.lsp", "--format", "html", "--at", 47, "-o", handout);
    browser.open(handout.toUri());
    browser.press(Keys.RIGHT);
    browser.awaitStep(48);
    browser.reload();
    browser.awaitStep(48);

    for (String name : List.of("fact.lsp", "knot.lsp")) {
      secd("trace", "lisp-examples/" + name, "--format", "html", "--at", 5, "-o", handout);
      browser.reload();
      assertThat(browser.text("#name") + " " + browser.value("#step")).isEqualTo(name + " 5");
    }
  }

  @ParameterizedTest
  @CsvSource({"a.lsp, a-2.lsp", "Ex 1.2, Ex 1.2-2", "FACT.LSP, FACT-2.LSP"})
  void aFileThatIsOpenedUnderANameInUseGetsAnother(String name, String free) throws IOException {
    open("1", "&name=" + name);
    browser.find("#source-file").sendKeys(Files.writeString(folder.resolve(name), "2").toString());

    browser.await("#notice", "is in use, so this program is " + free);
    assertThat(browser.text("#name")).isEqualTo(free);
  }

  @Test
  void theBooksNotationSurvivesSaveAndOpenOnAPageOfAnother() throws IOException {
    browser.open(write("page", "--notation", "kogge"));
    browser.fileMenu("#new");
    browser.click("#notation option[value='']");
    browser.paste("(LDC 2 LDC 7 SUB STOP)");
    browser.await("#messages", "object code");
    browser.click("#messages .offer");
    browser.fill("#cells", "many");
    browser.fileMenu("#save");
    browser.find("#source-file").sendKeys(browser.downloaded("program.secd").toString());
    browser.await("#name", "program.secd");
    browser.awaitRest();
    browser.click("#last");

    browser.await("#result", "-5");
  }

  @Test
  void aSnapshotComesWithACommandThatNeedsNoArguments() throws IOException {
    open(Programs.FACT, "&name=Ex 1.2&step=30");
    browser.fileMenu("#save-snapshot");
    browser.await("#notice", "secd resume 'Ex 1.2-30.json'");
    browser.find("#snapshot-file").sendKeys(browser.downloaded("Ex 1.2-30.json").toString());
    browser.await("#name", "Ex 1.2-30.json");
    browser.awaitRest();
    browser.fileMenu("#save");

    browser.downloaded("Ex 1.2-30.lsp");
    browser.await("#to-copy-title", "runs on from the snapshot");
    assertThat(browser.value("#to-copy-text")).isEqualTo("secd resume 'Ex 1.2-30.json'");
  }
}

package secd.web;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.WindowType;

/** A program is kept, and keeps its meaning. */
class PageDocumentIT extends InBrowsers {
  private static final String SUBTRACTION = "(LDC 2 LDC 7 SUB STOP)";

  private static void awaitResult(String value) {
    browser.awaitRest();
    browser.click("#last");
    browser.await(
        () -> browser.text("#result").equals(value), () -> browser.text("#rule, #messages"));
  }

  @Test
  void aFullStorageLosesNeitherARenamedProgramNorAnEdit() {
    open("1", "&name=a.lsp");
    browser.paste("(ADD 1 2)");
    browser.setStorageFull(true);
    browser.fileMenu("#rename", "a-much-longer-name.lsp");
    browser.await("#notice", "keeps its old");
    assertThat(browser.text("#own")).isEqualTo("a.lsp");

    browser.paste("(ADD 1 (ADD 2 3))");
    awaitResult("6");
    browser.reload();
    assertThat(browser.program()).isEqualTo("(ADD 1 (ADD 2 3))");
    assertThat(browser.isInView("#unkept")).isTrue();

    browser.setStorageFull(false);
    browser.paste("7");
    assertThat(browser.find("#unkept").isDisplayed()).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        SUBTRACTION + "; &name=k.lsp&objectCode=true&notation=kogge; k.secd; 5",
        "(head (quote (a b))); &name=o.lsp&dialect=oxford; o.lso; a",
        "(SUB 7 2); &name=s.secd; s.lsp; 5"
      })
  void aSavedFileMeansTheSameToOpenAndToRun(String text, String settings, String name, String value)
      throws IOException {
    open(text, settings);
    awaitResult(value);
    browser.fileMenu("#save");
    Path file = browser.downloaded(name);

    assertThat(secd("run", file).out().strip()).isEqualTo(value);
    browser.open(page);
    browser.find("#source-file").sendKeys(file.toString());
    browser.await("#name", name);
    awaitResult(value);
  }

  @Test
  void saveSaysWhatNoFileHolds() throws IOException {
    open("(LAMBDA (L N) N)", "&name=f.lsp&arguments=(A+B)+-5");
    browser.fileMenu("#save");
    browser.downloaded("f.lsp");

    browser.await("#to-copy-title", "without the arguments");
    assertThat(browser.value("#to-copy-text")).isEqualTo("secd run f.lsp -- '(A B)' '-5'");
  }

  @Test
  void aSnapshotKeepsItsKindAndItsInput() throws IOException {
    open("(LDC 2 STOP)", "&name=code.lsp&objectCode=true");
    browser.fileMenu("#save-snapshot");
    browser.find("#snapshot-file").sendKeys(browser.downloaded("code-0.json").toString());
    browser.await("#name", "code-0.json");
    browser.awaitRest();
    browser.fileMenu("#save");
    assertThat(browser.downloaded("code-0.secd")).hasContent("(LDC 2 STOP)");

    open("(let (rd) (rd quote ((25 5))))", "&name=read.lso&dialect=oxford");
    browser.fileMenu("#save-snapshot");
    browser.find("#snapshot-file").sendKeys(browser.downloaded("read-0.json").toString());
    browser.await("#name", "read-0.json");
    browser.awaitRest();
    browser.fill("#input", "77");
    browser.reload();
    awaitResult("77");
  }

  @Test
  void theMenuAndAFirstLineNeverDisagree() {
    open("; notation: kogge\n" + SUBTRACTION, "&objectCode=true");
    assertThat(browser.value("#notation")).isEqualTo("kogge");

    browser.click("#notation option[value='']");
    assertThat(browser.program()).startsWith("; notation: book\n");
    awaitResult("-5");
    browser.paste("; notation: kogge0\n" + SUBTRACTION);
    assertThat(browser.value("#notation")).isEqualTo("kogge0");
    awaitResult("5");
  }

  @ParameterizedTest
  @CsvSource({"--notation, scheme, (- 7 2)", "--dialect, oxford, (sub (quote 7) (quote 2))"})
  void newAndOpenStartInTheLanguageOfTheCourse(String option, String value, String text)
      throws IOException {
    browser.open(write("page", option, value));
    browser.fileMenu("#new");
    awaitResult("3");

    browser
        .find("#source-file")
        .sendKeys(Files.writeString(folder.resolve("theirs.txt"), text).toString());
    browser.await("#name", "theirs.txt");
    awaitResult("5");
  }

  @Test
  void aHandoutThatIsWrittenAgainShowsItsNewProgram() throws IOException {
    Path program = Files.writeString(folder.resolve("week.lsp"), "(ADD 1 2)");
    browser.open(write("page", program));
    awaitResult("3");
    browser.await(
        () -> browser.driver.getCurrentUrl().contains("step="), () -> "the step in the address");
    Files.writeString(program, "(ADD 3 4)");
    write("page", program);
    browser.reload();

    assertThat(browser.program()).isEqualTo("(ADD 3 4)");
  }

  @Test
  void aSecondTabFollowsARenameAndADeletion() {
    open("1", "&name=old.lsp");
    browser.paste("2");
    String first = browser.driver.getWindowHandle();
    String second = browser.driver.switchTo().newWindow(WindowType.TAB).getWindowHandle();
    browser.open(page);
    browser.await("#name", "old.lsp");
    browser.fileMenu("#rename", "new.lsp");
    assertThat(browser.text("#own")).isEqualTo("new.lsp");

    browser.driver.switchTo().window(first);
    browser.await("#name", "new.lsp");
    browser.paste("3");
    assertThat(browser.text("#own")).isEqualTo("new.lsp");
    browser.driver.switchTo().window(second);
    browser.await(() -> browser.program().equals("3"), browser::program);
    browser.fileMenu("#delete", "yes");
    browser.driver.close();

    browser.driver.switchTo().window(first);
    browser.await("#name", "untitled.lsp");
    browser.paste("4");
    assertThat(browser.text("#own")).isEqualTo("untitled.lsp");
  }

  @Test
  void whatTheSecondReleaseStoredAndLinkedOpensWhole() throws IOException {
    Path released = Path.of("src/test/resources/secd/released");
    browser.open(page + Files.readString(released.resolve("link-with-notation.txt")).strip());
    browser.awaitStep(2);
    awaitResult("5");

    browser.script(
        "Object.entries(JSON.parse(arguments[0])).forEach(([key, value]) =>"
            + " localStorage.setItem(key, value))",
        Files.readString(released.resolve("storage.json")));
    browser.open(page);
    assertThat(browser.text("#name") + " " + browser.value("#cells")).isEqualTo("mine.lsp 300");
    awaitResult("5");
  }
}

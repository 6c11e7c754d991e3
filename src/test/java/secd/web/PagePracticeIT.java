package secd.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WindowType;
import org.openqa.selenium.interactions.Actions;
import secd.check.Topic;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.practice.CollectExercise;
import secd.practice.FreshProblem;
import secd.practice.TraceExercise;
import secd.vm.Register;

/** Each exercise is done to its end, by keyboard alone or by picking. */
class PagePracticeIT extends InChromium {
  private static void start(String fields) {
    browser.open(page + "#" + fields);
    awaitTask();
  }

  private static void awaitTask() {
    browser.await(
        () -> "false".equals(browser.find("#task").getDomProperty("ariaBusy")), () -> "a task");
  }

  private static void tabTo(String id) {
    for (int i = 0;
        !id.equals(browser.driver.switchTo().activeElement().getDomAttribute("id"));
        i++) {
      assertThat(i).as("tabs to " + id).isLessThan(80);
      browser.press(Keys.TAB);
    }
  }

  /** The page and the JVM must make the same problem of a seed, or this finds no right answer. */
  @Test
  void aLetrecTraceByKeyboardSurvivesAReloadAndEndsWithASummary() {
    TraceExercise trace = FreshProblem.of(Topic.LETREC, 4, Notations.named("kogge")).trace();
    start("practice=trace&topic=letrec&seed=4&in=kogge");
    for (int done = 0; done < trace.questions(); done++) {
      browser.await("#question", (done + 1) + " of");
      for (var register : trace.state(done + 1).registers().entrySet()) {
        boolean isSame =
            register.getValue().equals(trace.state(done).registers().get(register.getKey()));
        browser.press(
            isSame ? "" : register.getValue(),
            register.getKey() == Register.D ? Keys.ENTER : Keys.TAB);
      }
      browser.await("#feedback", "Right");
      if (done == 5) {
        browser.await("#question", "7 of");
        browser.reload();
      }
    }
    browser.await("#summary", trace.questions() + " right at once");
  }

  @Test
  void aWrongStateGetsItsSlipThenTheRuleThenTheAnswer() {
    open("(SUB 7 2)", "&step=2");
    browser.click("#practise");
    browser.await("#question", "after SUB");
    browser.fill("#answer-S", "(-5 NIL");
    browser.await("#feedback", "S cannot be read");
    browser.fill("#answer-C", "(AP ...)");
    browser.fill("#answer-S", "(-5 NIL)");
    browser.await("#feedback", "operands swapped");
    assertThat(browser.text("#feedback mark")).isEqualTo("-5");

    assertThat(browser.find("#show-answer").isEnabled()).isFalse();
    browser.click("#show-rule");
    assertThat(browser.find("#hint").getText()).contains("b a . s");
    browser.click("#show-answer");
    browser.await("#feedback", "S = (5 NIL)");
  }

  @Test
  void aCallIsEnteredByPickingAlone() {
    start("source=(LET+X+(X+.+1))&practice=trace&from=4");
    List<List<String>> picks =
        List.of(
            List.of("NIL"),
            List.of("(", "(1)", ")"),
            List.of("c1"),
            List.of("(", "(NIL)", "NIL", "(AP STOP)", ")"));
    for (int row = 0; row < picks.size(); row++) {
      browser.findAll("#task .register").get(row).click();
      for (String text : picks.get(row)) {
        browser.driver.findElement(By.xpath("//*[@class='pick'][.='" + text + "']")).click();
      }
    }
    browser.click("#check");

    browser.await("#feedback", "Right");
  }

  @Test
  void compilingByKeyboardTellsThreeKindsOfCodeApart() {
    start("source=(SUB+7+2)&practice=compile");
    for (var attempt :
        List.of(
            Map.entry("(LDC 5", "Cannot be read"),
            Map.entry("(LDC 5 STOP)", "It works"),
            Map.entry("(LDC 2 LDC 7 SUB STOP)", "gives -5"))) {
      browser.find("#answer-code").clear();
      browser.find("#answer-code").sendKeys(attempt.getKey(), Keys.TAB, Keys.ENTER);
      browser.await("#feedback", attempt.getValue());
    }
    assertThat(browser.text("#feedback mark")).isEqualTo("LDC");
    tabTo("step-code");
    browser.press(Keys.ENTER);
    browser.await("#name", "my-code.secd");
    browser.awaitRest();
    browser.press(Keys.END);
    browser.await("#result", "-5");

    browser.driver.navigate().back();
    browser.await(() -> browser.find("#practice").isDisplayed(), () -> "the exercise");
    awaitTask();
    browser.find("#answer-code").clear();
    browser.find("#answer-code").sendKeys("(ldc 7 ldc 2 sub stop)", Keys.TAB, Keys.ENTER);
    browser.await("#summary", "own code, at try 3");
  }

  @Test
  void collectingByKeyboardShowsThePathOfAMissedCell() {
    CollectExercise heap = FreshProblem.of(Topic.CLOSURES, 2, Notation.BOOK).collection();
    List<Integer> live =
        Stream.of(heap.answer(0).get(CollectExercise.FIELD).split(" "))
            .map(Integer::valueOf)
            .toList();
    start("practice=collect&topic=closures&seed=2");
    tabTo("check");
    browser.press(Keys.ENTER);
    browser.await("#feedback", "survives: ");
    assertThat(browser.findAll(".on-path")).isNotEmpty();

    browser.reload();
    awaitTask();
    heap.cells().forEach(cell -> browser.press(live.contains(cell.number()) ? " " : "", Keys.TAB));
    browser.press(Keys.ENTER);
    browser.await("#summary", live.size() + " of " + heap.cells().size());
    browser.press(Keys.ENTER);
    browser.await(() -> browser.value("#practice-seed").equals("3"), () -> "the next problem");
  }

  @Test
  void aSecondTapOnCheckIsNoMistakeAndTwoTabsShareTheirProgress() {
    String problem = "source=(SUB+7+2)&practice=trace&from=0";
    start(problem);
    String first = browser.driver.getWindowHandle();
    browser.driver.switchTo().newWindow(WindowType.TAB);
    start(problem);
    browser.find("#answer-S").sendKeys("(7 NIL)");
    browser.find("#answer-C").sendKeys("(LDC 2 ...)");
    new Actions(browser.driver).doubleClick(browser.find("#check")).perform();
    browser.await("#question", "2 of");
    browser.click("#check");
    browser.await("#feedback", "Right");
    browser.driver.close();

    browser.driver.switchTo().window(first);
    browser.await("#question", "2 of");
    browser.find("#answer-S").sendKeys("(");
    assertThat((String) browser.script("return localStorage['secd.practice']"))
        .contains("\"mark\":\"right\"", "\"wasWrong\":false");
  }

  @Test
  void eraseActsAtTheCaretAndTheFieldFollowsIt() {
    start("source=(SUB+7+2)&practice=trace&from=0&tailCalls=true");
    assertThat(browser.text("#task .setting")).contains("Tail calls are on");
    browser.find("#answer-S").sendKeys("(7 8 9)", Keys.LEFT, Keys.LEFT, Keys.LEFT);
    browser.click("#erase");
    assertThat(browser.value("#answer-S")).isEqualTo("(7 9)");

    Object scrolled =
        browser.script(
            """
            document.activeElement.blur();
            for (let i = 0; i < 40; i++) document.querySelectorAll(".picks .pick")[3].click();
            return document.getElementById("answer-S").scrollLeft > 500;
            """);
    assertThat(scrolled).isEqualTo(true);
  }

  @Test
  void practiceComesBackToItsProblem() {
    start("practice=compile&topic=lists&seed=7");
    browser.click("#practise");
    browser.open(page);
    browser.click("#practise");

    assertThat(List.of("practice", "topic", "seed"))
        .map(id -> browser.value("#practice-" + id))
        .containsExactly("compile", "lists", "7");
  }

  @Test
  void theLinkAndTheProgressOfTheThirdReleaseOpenWhole() throws IOException {
    String stored = Files.readString(Path.of("src/test/resources/secd/web/released-progress.json"));
    browser.open(page);
    browser.script(
        "localStorage['secd.practice'] = arguments[0].replaceAll('PAGE',"
            + " location.href.split('#')[0])",
        stored);

    start("practice=trace&topic=calls&seed=3&in=kogge");
    assertThat(browser.text("#question")).startsWith("3 of");
    assertThat(browser.value("#answer-S")).isEqualTo("(1");
    start("practice=compile&topic=if&seed=2&in=");
    assertThat(browser.value("#answer-code")).isEqualTo("(LDC 1 STOP)");
  }
}

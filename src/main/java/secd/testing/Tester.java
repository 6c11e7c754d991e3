package secd.testing;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.diagnostic.Source;
import secd.host.HostFaults;
import secd.isa.ObjectCode;
import secd.loader.Loader;
import secd.marking.TestResult;
import secd.marking.TestResult.Outcome;
import secd.syntax.Datum;
import secd.vm.Log;

/**
 * Runs the tests of one file on one submission. Each test is compiled alone, with just the
 * definitions that it needs, and runs on a fresh machine.
 */
public final class Tester {
  private static final int LONGEST_VALUE = 500;
  private static final int MOST_LINES = 50;
  private static final double LEAST_SHARE_OF_A_RETRY = 0.05;

  private final TestFile file;
  private final @Nullable Submission submission;
  private final List<Source> course;
  private final Limits limits;
  private final Log log;
  private TestScopes scopes;

  /** How many tests' budgets may still be spent on finding the forms that fail while loading. */
  private double retries = 10;

  /** How a test has ended, and the words for that. */
  private record Verdict(Outcome outcome, String message, String details) {
    Verdict(Outcome outcome, String message) {
      this(outcome, message, "");
    }
  }

  Tester(
      TestFile file, @Nullable Submission submission, List<Source> course, Limits limits, Log log) {
    this.file = file;
    this.submission = submission;
    this.scopes = new TestScopes(file, submission, course);
    this.course = course;
    this.limits = limits;
    this.log = log;
  }

  /**
   * Runs a file's tests in order, and gives each result to {@code onResult} as it comes. If the
   * submission cannot be read, each test fails. Like the compiler, this needs a deep stack.
   */
  public static List<TestResult> run(
      TestFile file,
      @Nullable Supplier<Source> handedIn,
      List<Source> course,
      Limits limits,
      Log log,
      Consumer<TestResult> onResult) {
    Submission submission;
    try {
      submission = handedIn == null ? null : new Submission(handedIn.get(), file);
    } catch (Fault fault) {
      String message = "the submission cannot be read: " + fault.first().message();
      var verdict = new Verdict(Outcome.NOT_COMPILED, message, fault.getMessage());
      List<TestResult> failures =
          file.tests().stream().map(test -> result(file, test, verdict, Duration.ZERO)).toList();
      failures.forEach(onResult);
      return failures;
    }
    var tester = new Tester(file, submission, course, limits, log);
    tester.scopes.warningsOfCourse().forEach(log::warn);
    return tester.runAll(true, onResult);
  }

  /** A result as {@code secd test} prints it. */
  public static String describe(TestResult result) {
    String line =
        (result.passed() ? "ok     " : "FAILED ") + result.name() + ": " + result.message();
    return Diagnostic.printable(line, '?') + "\n" + result.details().indent("FAILED ".length());
  }

  /** The last line of a report. Points are named only if they differ from the count. */
  public static String total(List<TestResult> results) {
    long passed = results.stream().filter(TestResult::passed).count();
    String points =
        ", for "
            + results.stream().mapToLong(TestResult::earned).sum()
            + " of "
            + Diagnostic.count(results.stream().mapToLong(TestResult::points).sum(), "point");
    return passed
        + " of "
        + Diagnostic.count(results.size(), "test")
        + " passed"
        + (results.stream().allMatch(result -> result.points() == 1) ? "" : points)
        + ".\n";
  }

  /** All that is wrong with the definitions, whether or not a test comes to it. */
  private List<Diagnostic> warnings() {
    var found = new LinkedHashSet<Diagnostic>();
    file.forms().faults().forEach(fault -> found.add(Submission.asWarning(fault.first())));
    if (submission != null) {
      found.addAll(submission.warnings());
      scopes.findingsInSubmission().forEach(each -> found.add(Submission.asWarning(cause(each))));
      found.addAll(scopes.clashes());
    }
    return List.copyOf(found);
  }

  /**
   * Logs the warnings, and runs the tests.
   *
   * @param isAlone whether nothing else runs, so that a full Java heap is a test's own failure
   */
  List<TestResult> runAll(boolean isAlone, Consumer<TestResult> onResult) {
    warnings().forEach(log::warn);
    var results = new ArrayList<TestResult>();
    for (Test test : file.tests()) {
      TestResult result = run(test, isAlone);
      results.add(result);
      onResult.accept(result);
    }
    return results;
  }

  private TestResult run(Test test, boolean isAlone) {
    long start = System.nanoTime();
    Verdict verdict;
    try {
      verdict = judge(test);
    } catch (OutOfMemoryError e) {
      if (!isAlone) {
        throw e;
      }
      verdict = noAnswer(test, HostFaults.ofJavaHeap());
    }
    return result(file, test, verdict, Duration.ofNanos(System.nanoTime() - start));
  }

  private Verdict judge(Test test) {
    if (test.expectation() instanceof Test.Malformed malformed) {
      return new Verdict(Outcome.NOT_COMPILED, malformed.fault().first().message());
    }
    while (true) {
      TestRun run;
      try {
        run = start(test);
      } catch (Fault fault) {
        return notCompiled(test, fault);
      }
      try {
        String value = run.finish(test.expectation() instanceof Test.Failure);
        return test.expectation().equals(new Test.Value(value))
            ? new Verdict(Outcome.PASSED, "gives " + cut(value))
            : new Verdict(Outcome.WRONG_ANSWER, expected(test) + ", got " + cut(value), hint(test));
      } catch (Fault fault) {
        if (!leavesOutFailedForm(run, fault)) {
          return judgeFault(test, run, fault);
        }
      }
    }
  }

  /** A demonstration that fails while the file is loaded must not decide a test, either way. */
  private boolean leavesOutFailedForm(TestRun run, Fault fault) {
    Position place = run.loading();
    if (place == null
        || submission == null
        || !file.language().notation().hasSchemeSource()
        || retries <= 0
        || !submission.leaveOut(place, fault)) {
      return false;
    }
    retries -= Math.max(run.shareOfBudget(), LEAST_SHARE_OF_A_RETRY);
    scopes = new TestScopes(file, submission, course);
    log.warn(
        Diagnostic.warning(
            place,
            "this fails when the file is loaded, so the tests run without it",
            cut(fault.first().message())));
    return true;
  }

  private Verdict judgeFault(Test test, TestRun run, Fault fault) {
    if (!(test.expectation() instanceof Test.Failure failure)
        || fault.kind() != Fault.Kind.RUN_TIME
        || run.loading() != null
        || (run.isInHelper() && test.expression() instanceof Datum.Pair)
        || run.hasMetUndefinedName()
        || (submission != null && run.hasMetBadCall())) {
      return noAnswer(test, fault);
    }
    String message = fault.first().message();
    if (!failure.words().isEmpty() && !run.hasRaisedOwnError()) {
      String why = ", but the program did not raise this one itself: " + cut(message);
      return new Verdict(Outcome.NO_ANSWER, expected(test) + why, details(fault));
    }
    return failure.words().stream().allMatch(word -> upper(message).contains(upper(word)))
        ? new Verdict(Outcome.PASSED, "fails: " + cut(message))
        : noAnswer(test, fault);
  }

  private TestRun start(Test test) {
    ObjectCode code = scopes.compilerOf(test).compileExpression(test.expression());
    int width =
        LONGEST_VALUE + (test.expectation() instanceof Test.Value v ? v.text().length() : 0);
    return new TestRun(
        Loader.start(code, List.of(), limits.settings()),
        test.expression().at(),
        limits,
        source -> submission != null && submission.holds(source),
        width,
        log);
  }

  private Verdict notCompiled(Test test, Fault fault) {
    if (fault.kind() != Fault.Kind.COMPILE && fault.kind() != Fault.Kind.SYNTAX) {
      return noAnswer(test, fault);
    }
    var causes = new Fault(fault.kind(), fault.diagnostics().stream().map(this::cause).toList());
    return new Verdict(
        Outcome.NOT_COMPILED,
        expected(test) + ", but it does not compile: " + cut(causes.first().message()),
        details(causes));
  }

  private Diagnostic cause(Diagnostic error) {
    return file.forms().cause(submission == null ? error : submission.cause(error));
  }

  /** Advice for a test whose value is written as code. */
  private static String hint(Test test) {
    List<Datum> items = test.form().items();
    boolean looksLikeCall =
        test.expectation() instanceof Test.Value
            && Stream.of("list", "cons", "vector").anyMatch(items.get(2)::startsWithWord);
    return looksLikeCall
        ? "the test's value is not evaluated: write the result, such as (1 2)"
        : "";
  }

  private Verdict noAnswer(Test test, Fault fault) {
    return new Verdict(
        Outcome.NO_ANSWER,
        expected(test) + ", but the run ended: " + cut(fault.first().message()),
        details(fault));
  }

  private static String expected(Test test) {
    if (test.expectation() instanceof Test.Value value) {
      return "expected " + cut(value.text());
    }
    List<String> words = ((Test.Failure) test.expectation()).words();
    return "expected an error" + (words.isEmpty() ? "" : " that says " + String.join(" ", words));
  }

  /** The program chooses the text of its own error, which must not flood or steer the report. */
  private String details(Fault fault) {
    return String.join(
        "\n",
        (submission == null ? fault : withoutAdviceOnLimits(fault))
            .getMessage()
            .lines()
            .limit(MOST_LINES)
            .map(line -> Diagnostic.printable(cut(line), '?'))
            .toList());
  }

  /** The limits are the lecturer's, so a student is not told to raise them. */
  private static Fault withoutAdviceOnLimits(Fault fault) {
    if (fault.kind() != Fault.Kind.STEP_LIMIT && fault.kind() != Fault.Kind.OUT_OF_MEMORY) {
      return fault;
    }
    var remedies = new ArrayList<>(fault.first().remedies());
    remedies.removeAll(List.of(Remedy.Action.RAISE_STEPS, Remedy.Action.RAISE_CELLS));
    remedies.add(0, new Remedy.Words("look for a loop or a recursion that never ends"));
    return new Fault(fault.kind(), fault.first().at(), fault.first().message(), remedies);
  }

  private static TestResult result(TestFile file, Test test, Verdict verdict, Duration time) {
    return new TestResult(
        file.source().name(),
        test.name(),
        verdict.outcome(),
        verdict.message(),
        verdict.details(),
        time,
        test.points());
  }

  private static String upper(String text) {
    return text.toUpperCase(Locale.ROOT);
  }

  private static String cut(String text) {
    return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
  }
}

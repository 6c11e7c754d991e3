package secd.check;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.compiler.DefineForm;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Language;
import secd.loader.Loader;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.vm.Log;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * A file of {@code (EXPECT expression value)}, {@code (EXPECT-ERROR expression word ...)}, DEFINEs
 * and {@code (UNDER-TEST name ...)}. Each test is compiled alone, with just the definitions that it
 * needs, and runs on a machine of its own.
 */
public final class TestFile {
  private static final int LONGEST_VALUE = 500;

  private final Source source;
  private final Compiler compiler;
  private final List<Datum> tests = new ArrayList<>();
  private final Library helpers;
  private @Nullable Set<String> underTest;

  /** How each test is run. Without {@code maxSteps}, the default limit counts work as well. */
  public record Limits(Settings settings, @Nullable Long maxSteps) {
    public static final long DEFAULT_STEPS = 20_000_000;
  }

  /** A form that is none of the four counts as a test that fails, so that it is not overlooked. */
  public TestFile(Source source, Language language) {
    this.source = source;
    this.compiler = new Compiler(language);
    var entries = new ArrayList<Datum.Pair>();
    for (Datum form :
        DefineForm.withoutImports(Reader.readAll(source, language.syntax()), language)) {
      if (form.startsWith(spell("UNDER-TEST"))) {
        addUnderTest((Datum.Pair) form);
      } else if (DefineForm.isWellFormed(form, language)) {
        entries.add(DefineForm.entry(form, language));
      } else {
        tests.add(form);
      }
    }
    if (tests.isEmpty()) {
      throw new Fault(Fault.Kind.COMPILE, source.name() + " holds no test", shapes());
    }
    helpers = new Library(entries, language.notation().hasSchemeSource(), List.of());
  }

  private void addUnderTest(Datum.Pair form) {
    underTest = underTest == null ? new HashSet<>() : underTest;
    for (Datum name : form.cdr().items()) {
      if (name.atomText() == null || !form.isList()) {
        throw new Fault(
            Fault.Kind.COMPILE,
            name.at(),
            "this is not a name",
            "write (" + spell("UNDER-TEST") + " name ...)");
      }
      underTest.add(name.atomText());
    }
  }

  public Language language() {
    return compiler.language();
  }

  /** Whether it names what a submission is to define, and so cannot be run without one. */
  public boolean needsSubmission() {
    return underTest != null;
  }

  /** Runs the tests in order, and gives each result to {@code results}. */
  public void run(
      @Nullable Submission submission,
      List<Library> course,
      Limits limits,
      Log log,
      Consumer<TestResult> results) {
    var scopes =
        new TestScopes(
            compiler,
            helpers,
            submission == null ? new Library(List.of(), false, List.of()) : submission.library(),
            course,
            underTest);
    Compiler connected = scopes.connect();
    scopes.faultsOfSubmission().forEach(log::warn);
    scopes
        .clashes(tests.stream().filter(this::isTest).map(test -> test.items().get(1)).toList())
        .forEach(log::warn);
    Fault unreadable = submission == null ? null : submission.unreadable();
    for (Datum test : tests) {
      var attempt = new Attempt(test, System.nanoTime());
      results.accept(
          unreadable == null
              ? judge(attempt, connected, limits, log)
              : result(
                  attempt,
                  TestResult.Outcome.NOT_COMPILED,
                  "the submission cannot be read: " + unreadable.first().message(),
                  unreadable.getMessage()));
    }
  }

  /** A test, and when it was started. */
  private record Attempt(Datum test, long start) {}

  private boolean isTest(Datum form) {
    int size = form.isList() ? form.items().size() : 0;
    return (form.startsWith(spell("EXPECT")) && size == 3)
        || (form.startsWith(spell("EXPECT-ERROR"))
            && size >= 2
            && form.items().stream().skip(2).allMatch(word -> unquoted(word).atomText() != null));
  }

  private TestResult judge(Attempt attempt, Compiler connected, Limits limits, Log log) {
    if (!isTest(attempt.test())) {
      String message =
          DefineForm.is(attempt.test(), language())
              ? "this is not a definition"
              : "this is no test: " + shapes();
      return result(attempt, TestResult.Outcome.NOT_COMPILED, message, "");
    }
    List<Datum> items = attempt.test().items();
    boolean wantsError = attempt.test().startsWith(spell("EXPECT-ERROR"));
    List<String> words = wantsError ? items.stream().skip(2).map(this::word).toList() : List.of();
    String expected = "an error" + (words.isEmpty() ? "" : " that says " + String.join(" ", words));
    try {
      expected = wantsError ? expected : SourceText.of(compiler.asQuoted(unquoted(items.get(2))));
      Vm vm =
          Loader.start(
              DeepStack.compile(() -> connected.compileExpression(items.get(1))),
              List.of(),
              limits.settings());
      String value =
          new TestRun(
                  vm,
                  Objects.requireNonNullElse(limits.maxSteps(), Limits.DEFAULT_STEPS),
                  limits.maxSteps() == null)
              .finish(log, expected.length() + LONGEST_VALUE);
      return !wantsError && value.equals(expected)
          ? result(attempt, TestResult.Outcome.PASSED, "gives " + cut(value), "")
          : result(
              attempt,
              TestResult.Outcome.WRONG_ANSWER,
              "expected " + cut(expected) + ", got " + cut(value),
              "");
    } catch (Fault fault) {
      String message = fault.first().message();
      if (wantsError
          && fault.kind() == Fault.Kind.RUN_TIME
          && words.stream().allMatch(word -> holds(message, word))) {
        return result(attempt, TestResult.Outcome.PASSED, "fails: " + cut(message), "");
      }
      boolean isCompiled = fault.kind() != Fault.Kind.COMPILE && fault.kind() != Fault.Kind.SYNTAX;
      return result(
          attempt,
          isCompiled ? TestResult.Outcome.NO_ANSWER : TestResult.Outcome.NOT_COMPILED,
          "expected "
              + cut(expected)
              + ", but "
              + (isCompiled ? "the run ended: " : "it does not compile: ")
              + cut(message),
          fault.getMessage());
    }
  }

  /** A word may be quoted, or in quotation marks. */
  private String word(Datum datum) {
    return requireNonNull(unquoted(datum).atomText()).replace("\"", "");
  }

  private static boolean holds(String message, String word) {
    return message.toUpperCase(Locale.ROOT).contains(word.toUpperCase(Locale.ROOT));
  }

  /** The expected value is data. A quote before it changes nothing. */
  private Datum unquoted(Datum value) {
    return value.startsWith(spell("QUOTE")) && value.items().size() == 2
        ? value.items().get(1)
        : value;
  }

  private TestResult result(
      Attempt attempt, TestResult.Outcome outcome, String message, String details) {
    Datum form = attempt.test();
    Datum subject = form.items().size() > 1 ? form.items().get(1) : form;
    String name = form.at() + ": " + Diagnostic.cut(subject.at().text().replaceAll("\\s+", " "));
    return new TestResult(
        source.name(),
        name,
        outcome,
        message,
        details,
        Duration.ofNanos(System.nanoTime() - attempt.start()));
  }

  private String shapes() {
    return "write ("
        + spell("EXPECT")
        + " expression value) or ("
        + spell("EXPECT-ERROR")
        + " expression word ...)";
  }

  private String spell(String keyword) {
    return language().dialect().spell(keyword);
  }

  private static String cut(String text) {
    return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
  }
}

package secd.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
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
import secd.syntax.Printer;
import secd.syntax.Reader;
import secd.vm.Log;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * A file of {@code (EXPECT expression value)}, {@code (EXPECT-ERROR expression)} and DEFINEs. Each
 * test is compiled alone, with just the definitions that it needs, and runs on a machine of its
 * own.
 */
public record TestFile(
    Source source, Compiler compiler, Settings settings, long maxSteps, Log log) {
  private static final int LONGEST_VALUE = 500;

  /** Runs the tests in order, and gives each result to {@code results}. */
  public void run(Consumer<TestResult> results) {
    Language language = compiler.language();
    var definitions = new HashMap<>(compiler.definitions());
    var tests = new ArrayList<Datum>();
    for (Datum form : Reader.readAll(source, language.syntax())) {
      if (!DefineForm.is(form, language)) {
        tests.add(form);
        continue;
      }
      try {
        Datum entry = DefineForm.entry(form, language);
        definitions.put(Library.nameOf(entry), entry);
      } catch (Fault fault) {
        results.accept(result(form, false, fault.first().message(), fault.getMessage()));
      }
    }
    if (tests.isEmpty()) {
      throw new Fault(Fault.Kind.COMPILE, source.name() + " holds no test", shapes());
    }
    Compiler withDefinitions = compiler.withDefinitions(definitions);
    tests.forEach(test -> results.accept(run(test, withDefinitions)));
  }

  private TestResult run(Datum test, Compiler withDefinitions) {
    List<Datum> items = test.isList() ? test.items() : List.of();
    boolean wantsError = test.startsWith(spell("EXPECT-ERROR")) && items.size() == 2;
    if (!wantsError && !(test.startsWith(spell("EXPECT")) && items.size() == 3)) {
      return result(test, false, "this is no test: " + shapes(), "");
    }
    String expected =
        wantsError ? "an error" : SourceText.of(compiler.asQuoted(unquoted(items.get(2))));
    try {
      String value = evaluate(withDefinitions, items.get(1), expected.length() + LONGEST_VALUE);
      boolean passed = !wantsError && value.equals(expected);
      return result(
          test,
          passed,
          passed ? "gives " + cut(value) : "expected " + cut(expected) + ", got " + cut(value),
          "");
    } catch (Fault fault) {
      String message = fault.first().message();
      return wantsError && fault.kind() == Fault.Kind.RUN_TIME
          ? result(test, true, "fails: " + cut(message), "")
          : result(
              test,
              false,
              "expected "
                  + cut(expected)
                  + ", but "
                  + (fault.kind() == Fault.Kind.COMPILE
                      ? "it does not compile: "
                      : "the run ended: ")
                  + cut(message),
              fault.getMessage());
    }
  }

  /** The expected value is data. A quote before it changes nothing. */
  private Datum unquoted(Datum value) {
    return value.startsWith(spell("QUOTE")) && value.items().size() == 2
        ? value.items().get(1)
        : value;
  }

  private String evaluate(Compiler withDefinitions, Datum expression, int width) {
    Vm vm =
        Loader.start(
            DeepStack.compile(() -> withDefinitions.compileExpression(expression)),
            List.of(),
            settings);
    vm.devices().log = log;
    vm.run(maxSteps);
    return Printer.text(vm.labels(), vm.result(), width);
  }

  private TestResult result(Datum form, boolean passed, String message, String details) {
    Datum subject = form.items().size() > 1 ? form.items().get(1) : form;
    String name = form.at() + ": " + Diagnostic.cut(subject.at().text().replaceAll("\\s+", " "));
    return new TestResult(
        source.name(),
        name,
        passed ? TestResult.Outcome.PASSED : TestResult.Outcome.FAILED,
        message,
        details);
  }

  private String shapes() {
    return "write ("
        + spell("EXPECT")
        + " expression value) or ("
        + spell("EXPECT-ERROR")
        + " expression)";
  }

  private String spell(String keyword) {
    return compiler.language().dialect().spell(keyword);
  }

  private static String cut(String text) {
    return text.length() > LONGEST_VALUE ? text.substring(0, LONGEST_VALUE) + "…" : text;
  }
}

package secd.testing;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import secd.compiler.Compiler;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.diagnostic.Spelling;
import secd.isa.Data;
import secd.isa.DebugInfo;
import secd.isa.Language;
import secd.memory.Memory;
import secd.syntax.Datum;
import secd.syntax.Printer;
import secd.syntax.SchemeText;
import secd.vm.Operations;

/**
 * A file of {@code (EXPECT expression value)}, {@code (EXPECT-ERROR expression word ...)}, {@code
 * (UNDER-TEST name ...)} and {@code (POINTS n)}. All its other forms are the tests' helpers.
 */
public final class TestFile {
  private static final int MOST_POINTS = 1_000_000;
  private static final List<String> KEYWORDS =
      List.of("EXPECT", "EXPECT-ERROR", "UNDER-TEST", "DEFINE");

  /** The tests of Racket's teaching languages, RackUnit and SRFI 64, which secd does not run. */
  private static final Pattern FOREIGN_TEST =
      Pattern.compile(
          "(?i)check-(expect|within|error|exn|true|false|=|eq\\?|eqv\\?|equal\\?)"
              + "|test-(assert|error|eq|eqv|equal)|assert(-equal)?");

  private final Source source;
  private final Compiler compiler;
  private final Forms forms;
  private final List<Test> tests = new ArrayList<>();
  private final Helpers helpers;
  private final Set<String> defined = new HashSet<>();
  private final Set<String> underTest = new LinkedHashSet<>();
  private int points = 1;

  public TestFile(Source source, Language language) {
    this.source = source;
    this.compiler = new Compiler(language);
    this.forms = new Forms(source, language);
    this.helpers = new Helpers(language);
    if (forms.all().stream().anyMatch(form -> Forms.isTest(form, language))) {
      defined.addAll(Library.ofForms(forms.readable(), language).names());
    }
    forms.all().stream().filter(form -> is("UNDER-TEST", form)).forEach(this::addUnderTest);
    forms.all().stream().filter(form -> !is("UNDER-TEST", form)).forEach(this::add);
    if (tests.isEmpty()) {
      throw new Fault(Fault.Kind.COMPILE, source.name() + " holds no test", shapes());
    }
  }

  private void addUnderTest(Datum form) {
    requireReadable(form);
    List<Datum> names = form.items().subList(1, form.items().size());
    String shape = "write (" + spell("UNDER-TEST") + " name ...)";
    if (names.isEmpty() || !form.isList()) {
      throw new Fault(Fault.Kind.COMPILE, form.at(), "this is not a list of names", shape);
    }
    for (Datum name : names) {
      if (!(name instanceof Datum.Symbol symbol) || name.isNil()) {
        throw new Fault(Fault.Kind.COMPILE, name.at(), "this is not a name", shape);
      } else if (compiler.isKeyword(symbol.name())) {
        throw new Fault(
            Fault.Kind.COMPILE,
            name.at(),
            symbol.name() + " is a keyword, so no submission can define it",
            "ask for a function with another name, such as " + spell("MY-") + symbol.name());
      }
      underTest.add(nameOf(symbol));
    }
  }

  private void add(Datum form) {
    Fault unreadable = forms.faultIn(form);
    if (is("POINTS", form) && !isOwnName("POINTS", form)) {
      points = pointsOf(form);
    } else if (unreadable != null) {
      addTest(form, new Test.Malformed(unreadable));
    } else if (is("EXPECT", form) || is("EXPECT-ERROR", form) || isMisspelt(form)) {
      addTest(form, expectationOf(form));
    } else {
      if (!underTest.isEmpty() || Forms.definedName(form, language()) == null) {
        addNestedTests(form);
      }
      helpers.add(form);
    }
  }

  /** A test within another form would never run, so it counts as malformed. */
  private void addNestedTests(Datum form) {
    if (is("QUOTE", form)) {
      return;
    } else if ((is("EXPECT", form) && form.items().size() == 3 && !hasOwn("EXPECT"))
        || (is("EXPECT-ERROR", form) && !hasOwn("EXPECT-ERROR"))) {
      String message = "a test must stand at the top level, not within another form";
      addTest(form, new Test.Malformed(new Fault(Fault.Kind.COMPILE, form.at(), message)));
    } else if (form instanceof Datum.Pair) {
      form.items().forEach(this::addNestedTests);
    }
  }

  private boolean hasOwn(String word) {
    return defined.stream().anyMatch(word::equalsIgnoreCase);
  }

  private void addTest(Datum form, Test.Expectation expectation) {
    tests.add(new Test(form, expectation, points, helpers.size()));
  }

  /** Whether a form calls a function of the program's that happens to be called {@code word}. */
  private boolean isOwnName(String word, Datum form) {
    return !takesNumber(form) && hasOwn(word);
  }

  private static boolean takesNumber(Datum form) {
    return form.items().size() == 2 && form.items().get(1) instanceof Datum.Int;
  }

  /** A symbol as a library names it. */
  private String nameOf(Datum.Symbol symbol) {
    return language().notation().hasSchemeSource()
        ? language().notation().symbol(SchemeText.nameOf(symbol.name()))
        : symbol.name();
  }

  private int pointsOf(Datum form) {
    if (form.isList()
        && form.items().size() == 2
        && form.items().get(1) instanceof Datum.Int number
        && number.value().signum() >= 0
        && number.value().compareTo(BigInteger.valueOf(MOST_POINTS)) <= 0) {
      return number.value().intValue();
    }
    throw new Fault(
        Fault.Kind.COMPILE,
        form.at(),
        "points are a whole number from 0 to " + Diagnostic.grouped(MOST_POINTS),
        "write (" + spell("POINTS") + " 2) above the tests that are worth 2");
  }

  /** Whether a form is nearly a test, another system's test, or no good DEFINE. */
  private boolean isMisspelt(Datum form) {
    if (!(form instanceof Datum.Pair list && list.car() instanceof Datum.Symbol head)) {
      return false;
    } else if (is("DEFINE", form)) {
      return Forms.definedName(form, language()) == null;
    }
    String name = nameOf(head);
    boolean isNear =
        Spelling.nearest(name, KEYWORDS) != null
            || FOREIGN_TEST.matcher(name).matches()
            || (takesNumber(form) && name.equalsIgnoreCase("POINT"));
    return isNear
        && !defined.contains(name)
        && !underTest.contains(name)
        && !compiler.isPredefined(name);
  }

  private Test.Expectation expectationOf(Datum form) {
    List<Datum> items = form.isList() ? form.items() : List.of();
    if (is("EXPECT", form) && items.size() == 3) {
      return new Test.Value(printed(compiler.asQuoted(unquoted(items.get(2)))));
    } else if (is("EXPECT-ERROR", form) && items.size() >= 2) {
      List<Datum> words = items.stream().skip(2).map(TestFile::unquoted).toList();
      if (words.stream().noneMatch(Datum.Pair.class::isInstance)) {
        return new Test.Failure(words.stream().map(TestFile::word).toList());
      }
    }
    String message =
        is("DEFINE", form) ? "this is not a definition" : "this is no test: " + shapes();
    return new Test.Malformed(new Fault(Fault.Kind.COMPILE, form.at(), message));
  }

  /** A value typed as {@code 'x} is x. One spelt out as {@code (QUOTE x)} is that list. */
  private static Datum unquoted(Datum value) {
    boolean hasMark =
        value instanceof Datum.Pair pair
            && pair.car() instanceof Datum.Symbol
            && pair.car().at().text().equals("'");
    return hasMark ? value.items().get(1) : value;
  }

  private static String word(Datum atom) {
    return atom instanceof Datum.Text string
        ? string.text()
        : SchemeText.nameOf(requireNonNull(atom.atomText())).replace("\"", "");
  }

  private String printed(Datum value) {
    Memory memory = language().notation().newMemory();
    var text = new StringBuilder();
    int root = Data.load(memory, value);
    Printer.print(new Operations(memory, new DebugInfo(), language()).resultGraph(), root, text);
    return text.toString();
  }

  /** Refuses a file whose marks would be false for the whole class. */
  void requireFitForMarks() {
    if (underTest.isEmpty()) {
      throw new Fault(
          Fault.Kind.COMPILE,
          source.name() + " has no UNDER-TEST, which marking a class needs",
          "list what the students are to define, as in (" + spell("UNDER-TEST") + " name ...)",
          "without that, a student's own EQUAL could pass the tests");
    } else if (!forms.faults().isEmpty()) {
      throw forms.faults().get(0);
    }
    for (Test test : tests) {
      if (test.expectation() instanceof Test.Malformed malformed) {
        throw malformed.fault();
      }
    }
  }

  private void requireReadable(Datum form) {
    Fault fault = forms.faultIn(form);
    if (fault != null) {
      throw fault;
    }
  }

  Helpers helpers() {
    return helpers;
  }

  public Language language() {
    return compiler.language();
  }

  /** Whether it has names under test that it does not define itself. */
  public boolean needsSubmission() {
    return !defined.containsAll(underTest);
  }

  Source source() {
    return source;
  }

  Forms forms() {
    return forms;
  }

  List<Test> tests() {
    return tests;
  }

  /** What a submission is to define; empty if the file does not say. */
  Set<String> underTest() {
    return underTest;
  }

  private boolean is(String keyword, Datum form) {
    return Forms.is(keyword, form, language());
  }

  private String shapes() {
    return "write ("
        + spell("EXPECT")
        + " expression value) or ("
        + spell("EXPECT-ERROR")
        + " expression word ...)";
  }

  private String spell(String keyword) {
    return Forms.spell(keyword, language());
  }
}

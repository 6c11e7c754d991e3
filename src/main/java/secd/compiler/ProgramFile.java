package secd.compiler;

import java.util.ArrayList;
import java.util.List;
import secd.isa.Language;
import secd.syntax.Datum;

/** The forms of a LispKit file, sorted into DEFINEs, expressions and tests. */
public final class ProgramFile {
  private static final List<String> TEST_FORMS = List.of("EXPECT", "EXPECT-ERROR", "UNDER-TEST");

  private final List<Datum> defines = new ArrayList<>();
  private final List<Expression> expressions = new ArrayList<>();
  private final boolean hasTests;

  /** A form whose value {@code secd run} prints, and the number of DEFINEs above it. */
  public record Expression(Datum form, int definesAbove) {}

  public ProgramFile(List<Datum> forms, Language language) {
    boolean anyTest = false;
    for (Datum form : forms) {
      anyTest |= isTest(form, language);
    }
    hasTests = anyTest;
    for (Datum form : forms) {
      if (DefineForm.is(form, language)) {
        defines.add(form);
      } else if (!isTest(form, language) && !(hasTests && setsPoints(form, language))) {
        expressions.add(new Expression(form, defines.size()));
      }
    }
  }

  /** Whether a form is an EXPECT, an EXPECT-ERROR or an UNDER-TEST. */
  public static boolean isTest(Datum form, Language language) {
    for (String keyword : TEST_FORMS) {
      if (startsWith(form, keyword, language)) {
        return true;
      }
    }
    return false;
  }

  /** Whether a form is {@code (POINTS n)}, which has that meaning only in a file with tests. */
  public static boolean setsPoints(Datum form, Language language) {
    return startsWith(form, "POINTS", language)
        && form.items().size() == 2
        && form.items().get(1) instanceof Datum.Int;
  }

  /** Scheme's reader keeps case, and its test forms may be written in any. */
  private static boolean startsWith(Datum form, String keyword, Language language) {
    return language.notation().hasSchemeSource()
        ? form.startsWithWord(keyword)
        : form.startsWith(language.dialect().spell(keyword));
  }

  public List<Datum> defines() {
    return defines;
  }

  public List<Expression> expressions() {
    return expressions;
  }

  /**
   * Whether it has no DEFINE and no test. Such a file must be one expression, as in the book, so
   * that a stray parenthesis is reported.
   */
  public boolean isBookProgram() {
    return defines.isEmpty() && !hasTests;
  }
}

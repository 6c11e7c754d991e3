package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Language;
import secd.isa.Notation;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** The built-in cases, and the choice among them. */
public final class Suite {
  private Suite() {}

  /**
   * What the user has asked for. Each word names a case, an instruction or a group.
   *
   * @param with what to run beside the default groups
   */
  public record Selection(List<String> only, List<String> with, List<String> skip) {
    public static final Selection DEFAULT = new Selection(List.of(), List.of(), List.of());

    /** The first word that names none of {@code cases}. */
    public Optional<String> unknownWord(List<ConformanceCase> cases, Notation notation) {
      return Stream.of(only, with, skip)
          .flatMap(List::stream)
          .filter(word -> cases.stream().noneMatch(test -> test.isCalled(word, notation)))
          .findFirst();
    }

    public List<ConformanceCase> among(List<ConformanceCase> cases, Notation notation) {
      return cases.stream().filter(test -> includes(test, notation)).toList();
    }

    private boolean includes(ConformanceCase test, Notation notation) {
      Predicate<List<String>> names =
          words -> words.stream().anyMatch(word -> test.isCalled(word, notation));
      return !names.test(skip)
          && (names.test(with) || (only.isEmpty() ? test.group().runsUnasked : names.test(only)));
    }
  }

  /** Every case whose instruction the notation has. A compiler is given no object code. */
  public static List<ConformanceCase> cases(Notation notation, boolean needsSource) {
    var language = new Language(Dialect.BOOK, notation);
    var cases = new ArrayList<ConformanceCase>();
    for (Datum group :
        Reader.readAll(Source.resource(Suite.class, "suite.lsp"), LexicalSyntax.BOOK)) {
      for (Datum focus : rest(group)) {
        for (Datum entry : rest(focus)) {
          List<Datum> parts = rest(entry);
          String topic =
              Instructions.named(head(focus)) == null
                  ? head(focus).toLowerCase(Locale.ROOT)
                  : head(focus);
          cases.add(
              new ConformanceCase(
                  head(entry).toLowerCase(Locale.ROOT),
                  ConformanceCase.Group.valueOf(head(group)),
                  topic,
                  parts.get(0),
                  parts.subList(1, parts.size())));
        }
      }
    }
    cases.removeIf(
        test -> {
          Instruction instruction = test.instruction();
          return (needsSource && !suitsCompiler(test, notation))
              || (instruction != null && !language.has(instruction));
        });
    return cases;
  }

  /** In Scheme a program's own names win over the keywords, and in LispKit they do not. */
  static boolean suitsCompiler(ConformanceCase test, Notation notation) {
    return !test.isObjectCode() && !(notation.hasSchemeSource() && test.focus().equals("keywords"));
  }

  private static String head(Datum list) {
    return requireNonNull(list.items().get(0).atomText());
  }

  private static List<Datum> rest(Datum list) {
    return ((Datum.Pair) list).cdr().items();
  }
}

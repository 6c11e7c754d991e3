package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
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
  /** The one case that depends on a rule which differs where the source is Scheme. */
  private static final String DIFFERS_IN_SCHEME = "eq-one-pair-twice";

  private static final int CELLS_BETWEEN_SIZES = 53;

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
          .filter(
              word ->
                  !word.equalsIgnoreCase(DottedPairs.WORD)
                      && !word.equalsIgnoreCase(DIFFERS_IN_SCHEME))
          .filter(word -> cases.stream().noneMatch(test -> test.isCalled(word, notation)))
          .findFirst();
    }

    public List<ConformanceCase> among(List<ConformanceCase> cases, Notation notation) {
      return cases.stream().filter(test -> includes(test, notation)).toList();
    }

    private boolean includes(ConformanceCase test, Notation notation) {
      Predicate<List<String>> names =
          words -> words.stream().anyMatch(word -> test.isCalled(word, notation));
      return (names.test(with) || (only.isEmpty() ? test.group().runsUnasked : names.test(only)))
          && !names.test(skip);
    }
  }

  /** Every case that suits the notation. A compiler is given no object code. */
  public static List<ConformanceCase> cases(Notation notation, boolean needsSource) {
    var language = new Language(Dialect.BOOK, notation);
    var cases = new ArrayList<ConformanceCase>();
    for (Datum group :
        Reader.readAll(Source.resource(Suite.class, "suite.lsp"), LexicalSyntax.BOOK)) {
      for (Datum focus : rest(group)) {
        for (Datum entry : rest(focus)) {
          cases.add(caseOf(entry, head(group), head(focus)));
        }
      }
    }
    cases.removeIf(
        test -> {
          Instruction instruction = test.instruction();
          return (needsSource && !suitsCompiler(test, notation))
              || (instruction != null && !language.has(instruction))
              || (notation.hasSchemeSource() && test.name().equals(DIFFERS_IN_SCHEME));
        });
    return cases;
  }

  private static ConformanceCase caseOf(Datum entry, String group, String focus) {
    List<Datum> parts = rest(entry);
    boolean hasHeap = parts.get(0).startsWith("CELLS") || parts.get(0).startsWith("TOO-FEW");
    int start = hasHeap ? 1 : 0;
    return new ConformanceCase(
        head(entry).toLowerCase(Locale.ROOT),
        ConformanceCase.Group.valueOf(group.replace('-', '_')),
        Instructions.named(focus) == null ? focus.toLowerCase(Locale.ROOT) : focus,
        parts.get(start),
        parts.subList(start + 1, parts.size()),
        hasHeap ? heapOf(parts.get(0)) : HeapSizes.AMPLE,
        Map.of());
  }

  /** Reads {@code (CELLS first count)} or {@code (TOO-FEW first count)}. */
  private static HeapSizes heapOf(Datum heap) {
    List<Integer> numbers = rest(heap).stream().map(it -> Integer.valueOf(it.atomText())).toList();
    return new HeapSizes(
        IntStream.range(0, numbers.get(1))
            .mapToObj(i -> numbers.get(0) + i * CELLS_BETWEEN_SIZES)
            .toList(),
        heap.startsWith("TOO-FEW"));
  }

  /**
   * The cases for a machine whose heap has no known size. None can be made to run out of cells, and
   * the collection cases are only long runs.
   */
  public static List<ConformanceCase> withoutHeapSize(List<ConformanceCase> cases) {
    return cases.stream()
        .filter(test -> !test.heap().areTooFew())
        .map(
            test ->
                test.group() == ConformanceCase.Group.COLLECTION
                    ? test.in(ConformanceCase.Group.LONG_RUNS)
                    : test)
        .toList();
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

package secd.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import secd.syntax.Datum;

/** Makes a failing program smaller, for as long as it still fails. */
final class Shrinker {
  private static final int MOST_RUNS = 300;
  private static final List<Datum> SIMPLEST =
      List.of(Problem.read("1"), Problem.read("2"), Problem.read("'NIL"));

  /** A variant of a part that is this small is also tried in place of the whole. */
  private static final int SMALL = 24;

  private final Protocol protocol;
  private final Candidate candidate;
  private final Set<String> tried = new HashSet<>();
  private int runsLeft = MOST_RUNS;

  Shrinker(Protocol protocol, Candidate candidate) {
    this.protocol = protocol;
    this.candidate = candidate;
  }

  Verdict shrink(Verdict failure) {
    ConformanceCase test = failure.test();
    int size = size(test.expression());
    List<Datum> variants = variants(test.expression());
    variants.sort(Comparator.comparingInt(Shrinker::size));
    for (Datum variant : variants) {
      if (runsLeft > 0
          && size(variant) < size
          && tried.add(SourceText.of(variant))
          && RandomCases.isFair(test.with(variant))) {
        Verdict verdict = protocol.judge(test.with(variant), candidate);
        runsLeft = verdict.reply().ending() == Reply.Ending.TIMED_OUT ? 0 : runsLeft - 1;
        if (!verdict.passed()) {
          return shrink(verdict);
        }
      }
    }
    return failure;
  }

  /** {@code expression} with one of its parts replaced by a constant, or by a part of that part. */
  private static List<Datum> variants(Datum expression) {
    var variants = new ArrayList<Datum>(SIMPLEST);
    List<Datum> items = expression.startsWith("QUOTE") ? List.of() : expression.items();
    for (int i = expression.startsWith("LAMBDA") ? 2 : 0; i < items.size(); i++) {
      Datum.Pair binding =
          i >= 2 && SourceText.isBlock(expression) ? (Datum.Pair) items.get(i) : null;
      Datum part = binding == null ? items.get(i) : binding.cdr();
      if (i == 0 && part instanceof Datum.Symbol) {
        continue;
      }
      variants.add(part);
      for (Datum variant : variants(part)) {
        if (size(variant) <= SMALL) {
          variants.add(variant);
        }
        var changed = new ArrayList<>(items);
        changed.set(
            i, binding == null ? variant : new Datum.Pair(binding.car(), variant, binding.at()));
        variants.add(Datum.list(changed, expression.at()));
      }
    }
    return new ArrayList<>(
        variants.stream()
            .collect(
                Collectors.toMap(
                    SourceText::of, variant -> variant, (first, same) -> first, LinkedHashMap::new))
            .values());
  }

  /** A name counts for more than a number, as it needs a binding. */
  private static int size(Datum datum) {
    if (datum instanceof Datum.Pair pair) {
      return 1 + size(pair.car()) + size(pair.cdr());
    }
    return datum instanceof Datum.Symbol ? 1 : 0;
  }
}

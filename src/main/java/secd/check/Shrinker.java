package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.syntax.Datum;

/**
 * Makes a failing program smaller, for as long as it still fails in the same way. A smaller program
 * that shows another bug would send the reader after the wrong one.
 */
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

  /** What is known of the first failure: how it ended, what it ran, and which slips explain it. */
  private record Symptoms(Reply reply, Set<Instruction> instructions, List<Slip> slips) {}

  Shrinker(Protocol protocol, Candidate candidate) {
    this.protocol = protocol;
    this.candidate = candidate;
  }

  Verdict shrink(Verdict failure) {
    Problem first = requireNonNull(failure.problem());
    return shrink(
        failure,
        new Symptoms(failure.reply(), Oracle.instructionsRun(first), slipsGiving(failure)));
  }

  private Verdict shrink(Verdict failure, Symptoms symptoms) {
    ConformanceCase test = failure.test();
    int size = size(test.expression());
    List<Datum> variants = variants(test.expression());
    variants.sort(Comparator.comparingInt(Shrinker::size));
    for (Datum variant : variants) {
      if (runsLeft > 0 && size(variant) < size && tried.add(SourceText.of(variant))) {
        Problem smaller = fairProblem(test.with(variant));
        if (smaller != null
            && symptoms.instructions().containsAll(Oracle.instructionsRun(smaller))) {
          Verdict verdict = protocol.judge(smaller, candidate);
          runsLeft = verdict.reply().ending() == Reply.Ending.TIMED_OUT ? 0 : runsLeft - 1;
          if (!verdict.passed() && shows(symptoms, verdict)) {
            return shrink(verdict, symptoms);
          }
        }
      }
    }
    return failure;
  }

  /** Random programs have no dotted pairs, so a smaller one may not bring them in. */
  private @Nullable Problem fairProblem(ConformanceCase test) {
    return RandomCases.isFair(test)
            && protocol.canPut(test)
            && !DottedPairs.areNeededBy(test, protocol.notation)
        ? Problem.of(test, protocol.notation, protocol.shape)
        : null;
  }

  /** A loop may shrink to a wrong answer, if one known slip causes both. */
  private boolean shows(Symptoms symptoms, Verdict verdict) {
    Reply first = symptoms.reply();
    boolean isLoop = first.ending() == Reply.Ending.TIMED_OUT;
    if (symptoms.slips().isEmpty()) {
      return verdict.reply().failsLike(first);
    }
    return (isLoop || verdict.reply().failsLike(first))
        && !Collections.disjoint(symptoms.slips(), slipsGiving(verdict));
  }

  /** The known slips that give exactly this wrong answer of a machine, or none where it loops. */
  private List<Slip> slipsGiving(Verdict failure) {
    String answer = failure.reply().answer();
    if (protocol.needsSource()
        || (answer == null && failure.reply().ending() != Reply.Ending.TIMED_OUT)) {
      return List.of();
    }
    Problem problem = requireNonNull(failure.problem());
    var guesses = new ArrayList<@Nullable Instruction>(Oracle.instructionsRun(problem));
    guesses.add(null);
    return Stream.of(Slip.values())
        .filter(
            slip ->
                guesses.stream()
                    .anyMatch(only -> Objects.equals(answer, Oracle.answer(problem, slip, only))))
        .toList();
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

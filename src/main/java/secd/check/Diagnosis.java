package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;

/** Finds the slip that explains a machine's answers. A false hint is worse than none. */
final class Diagnosis {
  private final List<Verdict> verdicts;
  private final Map<Guess, Map<String, Optional<String>>> predictions = new HashMap<>();

  /** A slip in all the instructions that it can be made in, or in {@code only} one. */
  private record Guess(Slip slip, @Nullable Instruction only) {}

  Diagnosis(List<Verdict> all) {
    this.verdicts = all.stream().filter(verdict -> verdict.problem() != null).toList();
  }

  /**
   * The one slip that makes {@code failure} fail, and that no answer of the machine speaks against.
   */
  Optional<Slip> of(Verdict failure) {
    if (failure.problem() == null) {
      return Optional.empty();
    }
    List<Slip> fitting =
        Stream.of(Slip.values())
            .flatMap(
                slip ->
                    Stream.of(new Guess(slip, null), new Guess(slip, failure.test().instruction())))
            .filter(guess -> spoils(guess, failure) && explainsAll(guess, failure.topic()))
            .map(Guess::slip)
            .distinct()
            .toList();
    return fitting.size() == 1 ? Optional.of(fitting.get(0)) : Optional.empty();
  }

  /**
   * A slip bears on each case of the topic, and on each other one whose answer it would change.
   * There a crash says nothing, since the machine may lack a later instruction. Nor does one crash
   * alone prove a slip.
   */
  private boolean explainsAll(Guess guess, String topic) {
    Predicate<Verdict> isOfTopic = verdict -> verdict.topic().equals(topic);
    if (!verdicts.stream().filter(isOfTopic).allMatch(verdict -> accountsFor(guess, verdict))) {
      return false;
    }
    List<Verdict> spoilt = verdicts.stream().filter(verdict -> spoils(guess, verdict)).toList();
    return spoilt.stream()
            .allMatch(verdict -> verdict.reply().answer() == null || accountsFor(guess, verdict))
        && (spoilt.size() > 1 || prediction(guess, spoilt.get(0)).isPresent());
  }

  private boolean spoils(Guess guess, Verdict verdict) {
    return !prediction(guess, verdict).equals(Optional.of(verdict.expected()));
  }

  /** Where the slip makes the stepper fault, a machine without checks may give anything wrong. */
  private boolean accountsFor(Guess guess, Verdict verdict) {
    return prediction(guess, verdict)
        .map(answer -> answer.equals(verdict.reply().answer()))
        .orElse(!verdict.passed());
  }

  private Optional<String> prediction(Guess guess, Verdict verdict) {
    return predictions
        .computeIfAbsent(guess, key -> new HashMap<>())
        .computeIfAbsent(
            verdict.name(),
            name ->
                Optional.ofNullable(
                    Oracle.answer(requireNonNull(verdict.problem()), guess.slip(), guess.only())));
  }
}

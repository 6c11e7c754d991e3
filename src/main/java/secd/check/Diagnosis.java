package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;

/** Suggests a likely bug, but only one that explains every related result of a machine. */
final class Diagnosis {
  private final List<Verdict> verdicts;
  private final Map<Guess, Map<String, Optional<String>>> predictions = new HashMap<>();

  /** A slip in all the instructions that it can be made in, or in {@code only} one. */
  private record Guess(Slip slip, @Nullable Instruction only) {}

  Diagnosis(List<Verdict> all) {
    this.verdicts =
        all.stream()
            .filter(verdict -> verdict.problem() != null && !verdict.test().isAboutMemory())
            .toList();
  }

  /** The slip that explains {@code failure}, if exactly one does. */
  Optional<Slip> of(Verdict failure) {
    if (failure.problem() == null || failure.test().isAboutMemory()) {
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
   * The slip must predict each result of the topic, and each answer elsewhere that it would change.
   * A crash elsewhere is ignored, since the machine may lack a later instruction.
   */
  private boolean explainsAll(Guess guess, String topic) {
    List<Verdict> peers =
        verdicts.stream().filter(verdict -> verdict.topic().equals(topic)).toList();
    if (!peers.stream().allMatch(verdict -> accountsFor(guess, verdict))) {
      return false;
    }
    List<Verdict> spoilt = verdicts.stream().filter(verdict -> spoils(guess, verdict)).toList();
    return spoilt.stream()
            .allMatch(verdict -> verdict.reply().answer() == null || accountsFor(guess, verdict))
        && hasEvidence(guess, spoilt, peers);
  }

  /**
   * Any bug can crash, so crashes alone prove little. The slip must predict a wrong answer exactly.
   * Or else, among the cases of the faulty instruction, it must pick out the several that crash
   * from the several that pass.
   */
  private boolean hasEvidence(Guess guess, List<Verdict> spoilt, List<Verdict> peers) {
    long passed = peers.stream().filter(Verdict::passed).count();
    Instruction focus = peers.get(0).test().instruction();
    return spoilt.stream()
            .anyMatch(it -> it.reply().answer() != null && prediction(guess, it).isPresent())
        || (focus != null
            && guess.slip().affects(focus)
            && passed > 1
            && peers.size() - passed > 1);
  }

  private boolean spoils(Guess guess, Verdict verdict) {
    return !prediction(guess, verdict).equals(Optional.of(verdict.expected()));
  }

  /** Where the slip makes the stepper fault, a machine without checks may give anything wrong. */
  private boolean accountsFor(Guess guess, Verdict verdict) {
    return prediction(guess, verdict)
        .map(answer -> answer.equalsIgnoreCase(verdict.reply().answer()))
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

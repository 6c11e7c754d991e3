package secd.check;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.isa.CourseOp;
import secd.isa.Instruction;
import secd.isa.Rule;
import secd.isa.Rules;
import secd.marking.TestResult;
import secd.view.CodeText;

/** What a check has found, for a person and for a grader. */
public final class CheckReport {
  private static final int FAILURES_SHOWN = 3;
  private static final int LONGEST_LINE = 600;

  /** What interpreters say when the file that they are to run is missing. */
  private static final Pattern MISSING_PROGRAM =
      Pattern.compile(
          "No such file or directory|cannot open|Cannot find module|Could not find or load main"
              + " class|Unable to access jarfile");

  private final Protocol protocol;
  private final List<Verdict> verdicts;
  private final List<ConformanceCase> notRun;
  private final String whyStopped;

  private final List<Duration> times;
  private final Diagnosis diagnosis;

  /** {@code times} has one for each verdict. */
  CheckReport(
      Protocol protocol,
      List<Verdict> verdicts,
      List<Duration> times,
      List<ConformanceCase> notRun,
      String whyStopped) {
    this.times = times;
    this.diagnosis = new Diagnosis(protocol.needsSource() ? List.of() : verdicts);
    this.protocol = protocol;
    this.verdicts = verdicts;
    this.notRun = notRun;
    this.whyStopped = whyStopped;
  }

  public boolean passed() {
    return verdicts.stream().allMatch(Verdict::passed);
  }

  /** Why the program never ran, if that is so: the shell or its interpreter did not find it. */
  Optional<String> whyNotStarted() {
    Reply first = verdicts.get(0).reply();
    if (first.ending() == Reply.Ending.NOT_STARTED) {
      return Optional.of(first.complaint().isEmpty() ? first.failure() : first.complaint().get(0));
    }
    return verdicts.stream()
            .allMatch(it -> it.reply().answer() == null && it.reply().failsLike(first))
        ? first.complaint().stream().filter(MISSING_PROGRAM.asPredicate()).findFirst()
        : Optional.empty();
  }

  /** {@code command} is the one that was given, without its choice of cases. */
  public String text(String command) {
    var text = new StringBuilder(table());
    for (Verdict verdict : failuresToShow()) {
      text.append("\nFAILED ")
          .append(verdict.name())
          .append('\n')
          .append(details(verdict))
          .append(line("repeat", command + " --only " + ShellCommand.quote(verdict.name())));
    }
    return text + "\n" + summary();
  }

  /** One failure for each of the first topics. Of those that share a slip, only the first. */
  private List<Verdict> failuresToShow() {
    var byTopic = new LinkedHashMap<String, Verdict>();
    verdicts.stream()
        .filter(verdict -> !verdict.passed())
        .forEach(failure -> byTopic.merge(failure.topic(), failure, CheckReport::plainer));
    var slips = new HashSet<Slip>();
    return byTopic.values().stream()
        .filter(
            failure -> protocol.needsSource() || diagnosis.of(failure).map(slips::add).orElse(true))
        .limit(FAILURES_SHOWN)
        .toList();
  }

  /** The easier of two failures to debug: the first of the suite's, or the shorter random one. */
  private static Verdict plainer(Verdict first, Verdict later) {
    boolean isRandom = first.test().group() == ConformanceCase.Group.RANDOM;
    return isRandom
            && requireNonNull(later.problem()).source().length()
                < requireNonNull(first.problem()).source().length()
        ? later
        : first;
  }

  public List<TestResult> results() {
    var results = new ArrayList<TestResult>();
    for (Verdict verdict : verdicts) {
      results.add(
          new TestResult(
              verdict.topic(),
              verdict.name(),
              verdict.passed()
                  ? TestResult.Outcome.PASSED
                  : verdict.reply().answer() == null
                      ? TestResult.Outcome.NO_ANSWER
                      : TestResult.Outcome.WRONG_ANSWER,
              "expected " + verdict.expected() + ", got " + answer(verdict),
              verdict.passed() ? "" : details(verdict),
              times.get(results.size())));
    }
    for (ConformanceCase test : notRun) {
      results.add(
          new TestResult(
              test.topic(protocol.notation),
              test.name(),
              TestResult.Outcome.NOT_RUN,
              whyStopped,
              "",
              Duration.ZERO));
    }
    return results;
  }

  private String table() {
    var table = new StringBuilder();
    verdicts.stream()
        .collect(Collectors.groupingBy(Verdict::topic, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (topic, peers) -> {
              long passed = peers.stream().filter(Verdict::passed).count();
              table.append(
                  String.format(
                      Locale.ROOT,
                      "%-14s %3d of %-3d %s\n",
                      topic,
                      passed,
                      peers.size(),
                      passed == peers.size() ? "ok" : "FAILED"));
            });
    return table.toString();
  }

  private String details(Verdict verdict) {
    var text = new StringBuilder();
    verdict.given().forEach((label, given) -> text.append(line(label, given)));
    text.append(line("expected", verdict.expected())).append(line("got", answer(verdict)));
    List<String> complaint = verdict.reply().complaint();
    for (int i = 0; complaint.size() > 1 && i < complaint.size(); i++) {
      text.append(line(i == 0 ? "it wrote" : "", complaint.get(i)));
    }
    if (protocol.needsSource()) {
      return text + (verdict.difference().isEmpty() ? "" : line("differs", verdict.difference()));
    } else if (verdict.reply().ending() == Reply.Ending.NOT_STARTED) {
      return text.toString();
    }
    for (Instruction suspect :
        verdict.problem() == null ? courseInstructions(verdict) : suspects(verdict)) {
      rulesOf(suspect).forEach(rule -> text.append(line("rule", rule.toString())));
    }
    diagnosis.of(verdict).ifPresent(slip -> text.append(line("slip", hint(slip))));
    return text.toString();
  }

  /** The course's rules for an instruction, in the order of trying, and then the built-in one. */
  private List<Rule> rulesOf(Instruction instruction) {
    return Stream.concat(
            protocol.notation.rulesOf(instruction).stream().map(Rule::of),
            instruction instanceof CourseOp
                ? Stream.empty()
                : Stream.of(new Rules(protocol.notation).of(instruction)))
        .toList();
  }

  /** The instructions with a course's rules that a lecturer's case holds, or those rules run. */
  private Set<Instruction> courseInstructions(Verdict failure) {
    var found = new LinkedHashSet<Instruction>();
    var texts = new ArrayDeque<>(List.of(failure.given().getOrDefault("code", "")));
    while (!texts.isEmpty()) {
      for (String word : texts.remove().split("[\\s(),\\[\\]]+", -1)) {
        Instruction named = protocol.notation.instructionNamed(word);
        if (named != null && !protocol.notation.rulesOf(named).isEmpty() && found.add(named)) {
          protocol.notation.rulesOf(named).forEach(rule -> texts.add(rule.after()));
        }
      }
    }
    return found;
  }

  private static String hint(Slip slip) {
    return "these answers fit a machine that "
        + slip.description
        + (slip == Slip.SWAPPED_OPERANDS ? "; if your course has them so, see --notation" : "");
  }

  /** The instruction in focus, and any other in the code that no passed case has used. */
  private Set<Instruction> suspects(Verdict failure) {
    var suspects = new LinkedHashSet<Instruction>();
    Optional.ofNullable(failure.test().instruction()).ifPresent(suspects::add);
    if (verdicts.get(0).passed()) {
      Set<Instruction> untried = instructionsOf(failure);
      verdicts.stream()
          .filter(Verdict::passed)
          .forEach(passed -> untried.removeAll(instructionsOf(passed)));
      suspects.addAll(untried);
    }
    return suspects;
  }

  private static Set<Instruction> instructionsOf(Verdict verdict) {
    return verdict.problem() == null
        ? new HashSet<>()
        : CodeText.instructions(verdict.problem().program());
  }

  /** As in "instructions 80 of 86, programs 3 of 10". A case that was not run has not passed. */
  private String totals() {
    var totals = new StringJoiner(", ", "By group: ", ".");
    for (ConformanceCase.Group group : ConformanceCase.Group.values()) {
      List<Verdict> own =
          verdicts.stream().filter(verdict -> verdict.test().group() == group).toList();
      long all = own.size() + notRun.stream().filter(test -> test.group() == group).count();
      if (all > 0) {
        totals.add(group + " " + own.stream().filter(Verdict::passed).count() + " of " + all);
      }
    }
    return totals.toString();
  }

  private static String answer(Verdict verdict) {
    return Objects.requireNonNullElse(
        verdict.reply().answer(), "no answer: " + verdict.reply().failure());
  }

  private static String line(String label, String text) {
    String shown =
        text.length() > LONGEST_LINE && !label.equals("repeat")
            ? text.substring(0, LONGEST_LINE) + "…"
            : text;
    return String.format(Locale.ROOT, "  %-9s %s\n", label, Diagnostic.printable(shown, '?'));
  }

  private String summary() {
    var lines = new ArrayList<>(protocol.remarks());
    if (verdicts.stream().anyMatch(it -> it.test().group() == ConformanceCase.Group.LONG_RUNS)) {
      lines.add(
          "No collector was tested: for that, a --machine command needs {cells}, the size of its"
              + " heap.");
    }
    List<Verdict> different =
        verdicts.stream()
            .filter(verdict -> verdict.passed() && !verdict.difference().isEmpty())
            .toList();
    if (!different.isEmpty()) {
      lines.add(
          "Other code than secd's gave the right value in "
              + Diagnostic.count(different.size(), "case")
              + ". In "
              + different.get(0).name()
              + ", "
              + Diagnostic.printable(different.get(0).difference(), '?')
              + ".");
    }
    List<Verdict> failures = verdicts.stream().filter(verdict -> !verdict.passed()).toList();
    if (!failures.isEmpty()
        && failures.stream()
            .allMatch(verdict -> verdict.test().group() == ConformanceCase.Group.CORNERS)) {
      lines.add("Only corners failed, where real machines differ; --skip corners leaves them out.");
    } else if (failures.stream().map(Verdict::topic).distinct().count() > 1) {
      lines.add("Mend the first failure first: each case builds on those before it.");
    }
    List<String> own =
        failures.stream()
            .filter(verdict -> verdict.test().group() == ConformanceCase.Group.OWN)
            .map(Verdict::name)
            .toList();
    if (own.size() > 1) {
      lines.add(line("Failed of your own:", String.join(", ", own)).strip());
    }
    lines.add(totals());
    lines.add(
        (verdicts.size() - failures.size())
            + " of "
            + Diagnostic.count(verdicts.size() + notRun.size(), "case")
            + " passed"
            + (notRun.isEmpty() ? "" : "; " + notRun.size() + " not run, as " + whyStopped)
            + ".");
    return String.join("\n", lines) + "\n";
  }
}

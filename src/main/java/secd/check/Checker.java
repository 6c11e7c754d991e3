package secd.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import secd.diagnostic.Fault;
import secd.host.DeepStack;

/** Runs cases on a machine or a compiler, and exports them as files. */
public final class Checker {
  private final List<ConformanceCase> cases;
  private final Protocol protocol;
  private final Candidate candidate;
  private final Pace pace;
  private final Runaways runaways;
  private final Map<Integer, Future<Timed>> started = new HashMap<>();

  /**
   * How a check goes through its cases.
   *
   * @param jobs how many run at a time; the report is the same for any number
   * @param isThorough whether it goes on after the command has had to be stopped three times, as it
   *     must if the cases earn points
   * @param progress is told the number of each case that is waited for
   */
  public record Pace(int jobs, boolean isThorough, IntConsumer progress) {}

  /** A verdict, and how long the candidate took over it. */
  private record Timed(Verdict verdict, Duration time) {}

  private Checker(List<ConformanceCase> cases, Protocol protocol, Candidate candidate, Pace pace) {
    this.cases = cases;
    this.protocol = protocol;
    this.candidate = candidate;
    this.pace = pace;
    this.runaways = new Runaways(protocol);
  }

  public static CheckReport check(
      List<ConformanceCase> cases, Protocol protocol, Candidate candidate, Pace pace) {
    var checker = new Checker(cases, protocol.agreeWith(candidate), candidate, pace);
    ExecutorService workers = Executors.newFixedThreadPool(pace.jobs());
    try {
      return checker.collect(workers);
    } finally {
      workers.shutdownNow();
    }
  }

  private CheckReport collect(ExecutorService workers) {
    var verdicts = new ArrayList<Verdict>();
    var times = new ArrayList<Duration>();
    boolean hasShrunk = false;
    String whyStopped = "";
    for (int i = 0; i < cases.size() && whyStopped.isEmpty(); i++) {
      Timed outcome = outcome(i, workers);
      times.add(outcome.time());
      Verdict verdict = outcome.verdict();
      runaways.note(verdict);
      boolean hasStarted = verdict.reply().ending() != Reply.Ending.NOT_STARTED;
      if (!hasStarted && i == 0) {
        whyStopped = "the command cannot be started";
      } else if (pace.isThorough() ? runaways.areAll() : runaways.areMany()) {
        whyStopped = "the command had to be stopped 3 times";
      }
      if (!verdict.passed()
          && hasStarted
          && !hasShrunk
          && cases.get(i).group() == ConformanceCase.Group.RANDOM
          && runaways.foregone(cases.get(i)) == null) {
        verdict = new Shrinker(protocol, candidate).shrink(verdict);
        hasShrunk = true;
      }
      verdicts.add(verdict);
    }
    return new CheckReport(
        protocol,
        withoutUnearnedPasses(verdicts),
        times,
        cases.subList(verdicts.size(), cases.size()),
        whyStopped);
  }

  /** Waits for one case, and meanwhile starts those after it. */
  private Timed outcome(int number, ExecutorService workers) {
    pace.progress().accept(number + 1);
    Verdict foregone = runaways.foregone(cases.get(number));
    if (foregone != null) {
      return new Timed(foregone, Duration.ZERO);
    }
    for (int i = number; i < Math.min(cases.size(), number + pace.jobs()); i++) {
      ConformanceCase test = cases.get(i);
      if (!started.containsKey(i) && runaways.foregone(test) == null) {
        started.put(i, workers.submit(() -> timed(test)));
      }
    }
    return DeepStack.await(requireNonNull(started.get(number)), workers::shutdownNow);
  }

  private Timed timed(ConformanceCase test) {
    long start = System.nanoTime();
    return new Timed(protocol.judge(test, candidate), Duration.ofNanos(System.nanoTime() - start));
  }

  /**
   * A machine that finishes a program which cannot fit its heap has no limit, so it has shown
   * nothing about memory.
   */
  private static List<Verdict> withoutUnearnedPasses(List<Verdict> verdicts) {
    Verdict overrun = verdicts.stream().filter(Verdict::hasOverrunItsHeap).findFirst().orElse(null);
    if (overrun == null) {
      return verdicts;
    }
    Reply reply =
        Reply.none(
            Reply.Ending.FAILED,
            "it does not keep to {cells}, as "
                + overrun.name()
                + " shows, so its answer here proves nothing");
    return verdicts.stream()
        .map(
            it ->
                it.passed() && it.test().hasSmallHeap()
                    ? new Verdict(
                        it.test(), it.problem(), it.expected(), it.given(), reply, "", false)
                    : it)
        .toList();
  }

  /** Writes what each case hands out, and its value, as files named after it. */
  public static void export(List<ConformanceCase> cases, Protocol protocol, Path folder) {
    var texts = new LinkedHashMap<String, String>();
    for (ConformanceCase test : cases) {
      new TreeMap<>(test.files().isEmpty() ? filesOf(test, protocol) : test.files())
          .forEach(
              (extension, text) -> {
                String earlier = texts.put(test.name() + extension, text + "\n");
                if (earlier != null && !earlier.equals(text + "\n")) {
                  throw new Fault(
                      Fault.Kind.FILE,
                      "nothing was written: two different cases are called " + test.name(),
                      "rename your own, or choose one with --only or --skip");
                }
              });
    }
    ExportFolder.write(folder, texts);
  }

  private static Map<String, String> filesOf(ConformanceCase test, Protocol protocol) {
    Problem problem = protocol.prepare(test);
    var files =
        new LinkedHashMap<>(
            Map.of(
                OwnCases.ARGUMENTS, problem.argumentList(), OwnCases.EXPECTED, problem.expected()));
    if (test.isAboutMemory()) {
      files.put(OwnCases.CELLS, test.heap().toString());
    }
    if (Suite.suitsCompiler(test, protocol.notation)) {
      files.put(
          OwnCases.SOURCE, Problem.of(test, protocol.notation, Problem.Shape.SOURCE).source());
    }
    protocol
        .inputs(problem)
        .forEach((input, text) -> files.put(ShellCommand.extension(input), text));
    return files;
  }
}

package secd.check;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import secd.diagnostic.Fault;
import secd.host.DeepStack;

/** Runs cases on a machine or a compiler, and exports them as files. */
public final class Checker {
  /** After so many timeouts or floods of output, the remaining cases are not run. */
  private static final int MOST_RUNAWAYS = 3;

  private Checker() {}

  /** A verdict, and how long the candidate took over it. */
  private record Timed(Verdict verdict, Duration time) {}

  /**
   * Runs {@code jobs} cases at a time. The report is the same for any number, since verdicts are
   * taken in order. {@code progress} is told the number of each case that is waited for.
   */
  public static CheckReport check(
      List<ConformanceCase> cases,
      Protocol wanted,
      Candidate candidate,
      int jobs,
      IntConsumer progress) {
    Protocol protocol = wanted.agreeWith(candidate);
    ExecutorService workers = Executors.newFixedThreadPool(jobs);
    try {
      var started = new ArrayList<Future<Timed>>();
      return collect(
          cases,
          protocol,
          candidate,
          number -> {
            progress.accept(number + 1);
            for (ConformanceCase test :
                cases.subList(started.size(), Math.min(cases.size(), number + jobs))) {
              started.add(workers.submit(() -> timed(test, protocol, candidate)));
            }
            return DeepStack.await(started.get(number), workers::shutdownNow);
          });
    } finally {
      workers.shutdownNow();
    }
  }

  private static Timed timed(ConformanceCase test, Protocol protocol, Candidate candidate) {
    long start = System.nanoTime();
    return new Timed(protocol.judge(test, candidate), Duration.ofNanos(System.nanoTime() - start));
  }

  private static CheckReport collect(
      List<ConformanceCase> cases,
      Protocol protocol,
      Candidate candidate,
      IntFunction<Timed> outcomes) {
    var verdicts = new ArrayList<Verdict>();
    var times = new ArrayList<Duration>();
    int runaways = 0;
    boolean hasShrunk = false;
    String whyStopped = "";
    for (int i = 0; i < cases.size() && whyStopped.isEmpty(); i++) {
      Timed outcome = outcomes.apply(i);
      times.add(outcome.time());
      Verdict verdict = outcome.verdict();
      Reply.Ending ending = verdict.reply().ending();
      if (ending == Reply.Ending.NOT_STARTED && i == 0) {
        whyStopped = "the command cannot be started";
      } else if (ending == Reply.Ending.TIMED_OUT || ending == Reply.Ending.FLOODED) {
        whyStopped =
            ++runaways < MOST_RUNAWAYS
                ? ""
                : "the command had to be stopped " + runaways + " times";
      }
      if (!verdict.passed()
          && ending != Reply.Ending.NOT_STARTED
          && !hasShrunk
          && cases.get(i).group() == ConformanceCase.Group.RANDOM) {
        verdict = new Shrinker(protocol, candidate).shrink(verdict);
        hasShrunk = true;
      }
      verdicts.add(verdict);
    }
    return new CheckReport(
        protocol, verdicts, times, cases.subList(verdicts.size(), cases.size()), whyStopped);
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

package secd.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import secd.host.HostFaults;
import secd.host.OutputFile;

/** Puts cases to a machine or a compiler, in order. */
public final class Checker {
  /** A candidate that has had to be stopped so often is given no more cases. */
  private static final int MOST_RUNAWAYS = 3;

  private Checker() {}

  /** {@code progress} is told the number of each case as it starts. */
  public static CheckReport check(
      List<ConformanceCase> cases, Protocol wanted, Candidate candidate, IntConsumer progress) {
    Protocol protocol = wanted.agreeWith(candidate);
    var verdicts = new ArrayList<Verdict>();
    int runaways = 0;
    boolean hasShrunk = false;
    String whyStopped = "";
    for (int i = 0; i < cases.size() && whyStopped.isEmpty(); i++) {
      progress.accept(i + 1);
      Verdict verdict = protocol.judge(protocol.prepare(cases.get(i)), candidate);
      Reply.Ending ending = verdict.reply().ending();
      if (ending == Reply.Ending.NOT_STARTED) {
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
        protocol, verdicts, cases.subList(verdicts.size(), cases.size()), whyStopped);
  }

  /** Writes what each case hands out, and its value, as files named after it. */
  public static void export(List<ConformanceCase> cases, Protocol protocol, Path folder) {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot make the folder " + folder, e);
    }
    for (ConformanceCase test : cases) {
      Problem problem = protocol.prepare(test);
      var files =
          new LinkedHashMap<>(
              Map.of(".args", problem.argumentList(), ".expected", problem.expected()));
      if (!test.isObjectCode()) {
        files.put(".lsp", Problem.of(test, protocol.notation, Problem.Shape.SOURCE).source());
      }
      protocol
          .inputs(problem)
          .forEach((input, text) -> files.put(ShellCommand.extension(input), text));
      files.forEach(
          (extension, text) ->
              OutputFile.write(
                  folder.resolve(test.name() + extension), out -> out.write(text + "\n")));
    }
  }
}

package secd.check;

import java.util.List;
import java.util.Set;
import secd.diagnostic.Fault;
import secd.marking.Judge;
import secd.marking.TestResult;
import secd.marking.Work;

/**
 * Marks a student's machine, compiler or whole system, with a point for each case.
 *
 * @param commandLine the command of secd that checks one student, without its choice of cases
 */
public record CheckJudge(
    List<ConformanceCase> cases, Protocol protocol, Commands commands, String commandLine)
    implements Judge {
  private static final String LANGUAGES =
      "py java jar js mjs ts c cc cpp go hs ml rs sh rb pl php lua scm ss rkt lisp clj kt scala cs"
          + " swift";

  @Override
  public List<Question> questions() {
    return cases.stream()
        .map(test -> new Question(test.name(), test.group().toString(), 1))
        .toList();
  }

  @Override
  public Set<String> extensions() {
    return Set.of(LANGUAGES.split(" ", -1));
  }

  @Override
  public boolean needsFile() {
    return commands.mention("{file}");
  }

  @Override
  public Judgement judge(Work work) {
    CheckReport report =
        commands.check(
            cases, protocol, work, new Checker.Pace(1, /* isThorough= */ true, number -> {}));
    report
        .whyNotStarted()
        .ifPresent(
            reason -> {
              throw new Fault(Fault.Kind.FILE, "the command cannot be started: " + reason);
            });
    String file = work.file() == null ? "" : work.folder().relativize(work.file()).toString();
    if (report.results().stream().noneMatch(TestResult::passed)
        && isNamedAsSource(file)
        && work.read().text().contains("\0")) {
      throw new Fault(Fault.Kind.FILE, work.name() + " is not plain text");
    }
    // The student is to repeat a case, so a name that needs quotes is left for them to fill in.
    boolean isPlain = !file.isEmpty() && ShellCommand.quote(file).equals(file);
    return new Judgement(
        report.results(), report.text(isPlain ? commandLine.replace("{file}", file) : commandLine));
  }

  private boolean isNamedAsSource(String file) {
    return !file.endsWith(".jar") && extensions().stream().anyMatch(it -> file.endsWith("." + it));
  }
}

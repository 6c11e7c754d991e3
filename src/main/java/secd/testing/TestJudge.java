package secd.testing;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.marking.Judge;
import secd.marking.TestResult;
import secd.marking.Work;
import secd.vm.Log;

/** Judges the programs of a class by test files. */
public final class TestJudge implements Judge {
  private static final int MOST_WARNINGS = 20;

  private final List<TestFile> files;
  private final List<Source> course;
  private final Limits limits;

  /** Throws a fault if the lecturer's own files are unfit, since that is no student's mistake. */
  public TestJudge(List<TestFile> files, List<Source> course, Limits limits, Log log) {
    this.files = files;
    this.course = course;
    this.limits = limits;
    for (TestFile file : files) {
      file.requireFitForMarks();
      new TestScopes(file, null, course).warningsOfCourse().forEach(log::warn);
    }
  }

  @Override
  public List<Question> questions() {
    return files.stream()
        .flatMap(file -> file.tests().stream())
        .map(test -> new Question(test.name(), test.name(), test.points()))
        .toList();
  }

  @Override
  public Set<String> extensions() {
    return Set.of("lsp", "lisp", "lib", "lso", "lk", "scm", "ss", "rkt");
  }

  /** A file that defines a name under test could be the work. */
  @Override
  public boolean recognises(Path file) {
    try {
      Source source = InputFile.read(file);
      return DeepStack.compile(
          () ->
              files.stream()
                  .anyMatch(
                      tests ->
                          tests.underTest().stream()
                              .anyMatch(new Submission(source, tests)::defines)));
    } catch (Fault noProgram) {
      return false;
    }
  }

  @Override
  public Judgement judge(Work work) {
    return DeepStack.compile(() -> runTests(work));
  }

  private Judgement runTests(Work work) {
    Source source = OwnFolder.confine(work.read(), requireNonNull(work.file()), work.folder());
    var results = new ArrayList<TestResult>();
    var warnings = new LinkedHashSet<String>();
    var log =
        new Log() {
          @Override
          public void warn(Diagnostic warning) {
            if (warnings.size() < MOST_WARNINGS) {
              warnings.add(warning + "\n");
            }
          }
        };
    for (TestFile file : files) {
      var submission = new Submission(source, file);
      List<TestResult> ofFile =
          new Tester(file, submission, course, limits, log).runAll(work.isAlone(), result -> {});
      if (!ofFile.stream().allMatch(TestResult::passed)) {
        submission.requireStrategyOfTests();
      }
      results.addAll(ofFile);
    }
    var feedback = new StringBuilder();
    results.forEach(result -> feedback.append(Tester.describe(result)));
    feedback.append(Tester.total(results)).append(warnings.isEmpty() ? "" : "\n");
    warnings.forEach(feedback::append);
    return new Judgement(results, feedback.toString());
  }
}

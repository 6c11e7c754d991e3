package secd.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import secd.check.GradeSheet;
import secd.check.Submission;
import secd.check.TestFile;
import secd.check.TestResult;
import secd.compiler.Library;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Language;

@Command(
    name = "test",
    description = "Run the EXPECT and EXPECT-ERROR forms of some files, each on a fresh machine.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd test lisp-examples/tests/sets.lsp",
      "  secd test tests.lsp --lib handed-in.lsp --report grade.xml",
      "  secd test tests.lsp --each handed-in > marks.csv"
    })
final class TestCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "(EXPECT expression value), (EXPECT-ERROR expression word ...), DEFINEs, and (UNDER-TEST"
              + " name ...) for what the submission, the first --lib, is to define.")
  List<Path> files = new ArrayList<>();

  @Option(
      names = "--each",
      paramLabel = "DIR",
      description =
          "Take each file of this folder in turn as the submission, and print a row of CSV for it.")
  @Nullable Path each;

  @Mixin LanguageOptions language = new LanguageOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin ReportOption report = new ReportOption();

  TestCommand() {
    machine.cells = 5_000_000;
  }

  @Override
  public void run(Streams streams) throws IOException {
    var limits =
        new TestFile.Limits(
            machine.forRunning(), machine.maxSteps == Long.MAX_VALUE ? null : machine.maxSteps);
    List<Path> inputs = language.inputs();
    inputs.addAll(files);
    var results = new ArrayList<TestResult>();
    if (each == null) {
      Path submission = language.libraries.isEmpty() ? null : language.libraries.get(0);
      grade(
          submission,
          limits,
          streams,
          result -> {
            results.add(result);
            print(result, streams);
          });
      streams.out.write(
          results.stream().filter(TestResult::passed).count()
              + " of "
              + Diagnostic.count(results.size(), "test")
              + " passed.\n");
    } else {
      for (Path submission : submissions(each, inputs)) {
        results.addAll(gradeQuietly(submission, limits, streams));
        inputs.add(submission);
      }
    }
    report.conclude("secd test", results, inputs);
  }

  /** Hidden files are left out, and so are the tests and libraries themselves. */
  private List<Path> submissions(Path folder, List<Path> inputs) {
    var others = new ArrayList<>(inputs);
    Optional.ofNullable(report.file).ifPresent(others::add);
    others.replaceAll(path -> path.toAbsolutePath().normalize());
    List<Path> all =
        InputFile.list(folder).stream()
            .filter(
                file ->
                    !String.valueOf(file.getFileName()).startsWith(".")
                        && !others.contains(file.toAbsolutePath().normalize()))
            .toList();
    if (all.isEmpty()) {
      throw new Fault(Fault.Kind.FILE, folder + " holds no submission");
    }
    return all;
  }

  private List<TestResult> gradeQuietly(Path submission, TestFile.Limits limits, Streams streams)
      throws IOException {
    var results = new ArrayList<TestResult>();
    String name = String.valueOf(submission.getFileName());
    grade(submission, limits, streams, result -> results.add(result.inSuite(name)));
    streams.out.append(GradeSheet.row(name, results)).flush();
    return results;
  }

  private void grade(
      @Nullable Path submission,
      TestFile.Limits limits,
      Streams streams,
      Consumer<TestResult> results) {
    for (Path file : files) {
      TestFile tests;
      List<Library> course;
      try {
        Source source = InputFile.read(file);
        tests = new TestFile(source, language.languageOf(source));
        course = courseLibraries(tests.language());
      } catch (Fault fault) {
        if (each != null) {
          throw fault; // It is no student's fault, so nobody is given a mark.
        }
        results.accept(
            new TestResult(
                file.toString(),
                file.toString(),
                TestResult.Outcome.NOT_COMPILED,
                fault.first().message(),
                fault.getMessage(),
                Duration.ZERO));
        continue;
      }
      if (submission == null && tests.needsSubmission()) {
        throw new Fault(
            Fault.Kind.FILE,
            file + " has UNDER-TEST, but there is no submission",
            "give it with --lib FILE, or a folder of them with --each DIR");
      }
      Submission handedIn =
          submission == null ? null : Submission.read(submission, tests.language());
      if (each != null && handedIn != null && handedIn.unreadable() != null) {
        streams.err.println(handedIn.unreadable().getMessage());
      }
      course.forEach(library -> streams.warn(library.warnings()));
      tests.run(handedIn, course, limits, streams.log(), results);
    }
  }

  private List<Library> courseLibraries(Language of) {
    return language.libraries.stream()
        .skip(each == null ? 1 : 0)
        .map(file -> Library.read(InputFile.read(file), of))
        .toList();
  }

  private static void print(TestResult result, Streams streams) {
    try {
      streams.out.write(
          Diagnostic.printable(
                  (result.passed() ? "ok     " : "FAILED ")
                      + result.name()
                      + ": "
                      + result.message(),
                  '?')
              + "\n");
      streams.out.write(result.details().indent("FAILED ".length()));
      streams.out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

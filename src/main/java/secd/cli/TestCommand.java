package secd.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import secd.console.Streams;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.marking.TestResult;
import secd.testing.Limits;
import secd.testing.OwnFolder;
import secd.testing.TestFile;
import secd.testing.TestJudge;
import secd.testing.Tester;

@Command(
    name = "test",
    description = "Run the EXPECT and EXPECT-ERROR forms of some files, each on a fresh machine.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd test lisp-examples/tests/sets.lsp",
      "  secd test tests.lsp --lib handed-in.lsp --report results.json",
      "  secd test tests.lsp --each download.zip --marks marks"
    })
final class TestCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description =
          "(EXPECT expression value), (EXPECT-ERROR expression word ...), (POINTS n), DEFINEs, and"
              + " (UNDER-TEST name ...) for what the submission, the first --lib, is to define.")
  List<Path> files = new ArrayList<>();

  @Mixin LanguageOptions language = new LanguageOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin MarkingOptions marking = new MarkingOptions();

  TestCommand() {
    machine.cells = 5_000_000;
  }

  @Override
  public void run(Streams streams) throws IOException {
    marking.begin(streams);
    var limits =
        new Limits(
            machine.forRunning(), machine.maxSteps == Long.MAX_VALUE ? null : machine.maxSteps);
    List<Path> inputs = language.inputs();
    inputs.addAll(files);
    if (marking.each != null) {
      marking.useEveryCoreByDefault();
      marking.markClass(
          "secd test", DeepStack.compile(() -> judge(limits, streams)), inputs, streams);
      return;
    }
    var results = new ArrayList<TestResult>();
    for (Path file : files) {
      results.addAll(DeepStack.compile(() -> run(file, limits, streams)));
    }
    print(Tester.total(results), streams);
    marking.conclude("secd test", results, inputs);
  }

  private TestJudge judge(Limits limits, Streams streams) {
    List<TestFile> tests = files.stream().map(this::read).toList();
    return new TestJudge(tests, language.readLibraries(), limits, streams.log());
  }

  /** A file that cannot be run counts as one test that fails, and the other files still run. */
  private List<TestResult> run(Path file, Limits limits, Streams streams) {
    List<Path> libraries = language.libraries;
    Consumer<TestResult> show = result -> print(Tester.describe(result), streams);
    try {
      TestFile tests = read(file);
      if (!libraries.isEmpty() || !tests.needsSubmission()) {
        return Tester.run(
            tests,
            libraries.isEmpty() ? null : () -> OwnFolder.read(libraries.get(0), files),
            libraries.stream().skip(1).map(InputFile::readProgram).toList(),
            limits,
            streams.log(),
            show);
      }
    } catch (Fault fault) {
      var failure =
          new TestResult(
              file.toString(),
              file.toString(),
              TestResult.Outcome.NOT_COMPILED,
              fault.first().message(),
              fault.getMessage(),
              Duration.ZERO);
      show.accept(failure);
      return List.of(failure);
    }
    throw new Fault(
        Fault.Kind.FILE,
        file + " has UNDER-TEST, but there is no submission",
        "give it with --lib FILE, or those of a class with --each FOLDER|ZIP");
  }

  private TestFile read(Path file) {
    Source source = InputFile.readProgram(file);
    return new TestFile(source, language.languageOf(source));
  }

  private static void print(String text, Streams streams) {
    try {
      streams.out.append(text).flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

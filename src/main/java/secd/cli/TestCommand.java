package secd.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import secd.check.TestFile;
import secd.check.TestResult;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.vm.Settings;

@Command(
    name = "test",
    description = "Run the EXPECT and EXPECT-ERROR forms of some files, each on a fresh machine.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd test lisp-examples/tests/sets.lsp",
      "  secd test tests.lsp --lib handed-in.lsp --report grade.xml"
    })
final class TestCommand implements Subcommand {
  @Parameters(
      arity = "1..*",
      paramLabel = "FILE",
      description = "DEFINEs, (EXPECT expression value) and (EXPECT-ERROR expression).")
  List<Path> files = new ArrayList<>();

  @Mixin LanguageOptions language = new LanguageOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin ReportOption report = new ReportOption();

  TestCommand() {
    machine.cells = 5_000_000;
    machine.maxSteps = 20_000_000;
  }

  @Override
  public void run(Streams streams) throws IOException {
    Settings settings = machine.forRunning();
    var results = new ArrayList<TestResult>();
    Consumer<TestResult> record =
        result -> {
          results.add(result);
          print(result, streams);
        };
    for (Path file : files) {
      try {
        Source source = InputFile.read(file);
        new TestFile(
                source, language.compilerFor(source), settings, machine.maxSteps, streams.log())
            .run(record);
      } catch (Fault fault) {
        record.accept(
            new TestResult(
                file.toString(),
                file.toString(),
                TestResult.Outcome.FAILED,
                fault.first().message(),
                fault.getMessage()));
      }
    }
    streams.out.write(
        results.stream().filter(TestResult::passed).count()
            + " of "
            + Diagnostic.count(results.size(), "test")
            + " passed.\n");
    List<Path> inputs = language.inputs();
    inputs.addAll(files);
    report.conclude("secd test", results, inputs);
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

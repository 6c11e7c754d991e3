package secd.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.check.ExportFolder;
import secd.check.Topic;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.isa.Notation;
import secd.paper.FilledSheets;
import secd.paper.NumberedProblem;
import secd.paper.ProblemSheet;
import secd.paper.SheetJudge;
import secd.practice.Exercise;
import secd.trace.Latex;
import secd.trace.Markdown;

@Command(
    name = "problems",
    description = "Print the page's practice problems as a sheet, or mark a filled-in one.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd problems --exercise trace --topic calls --count 4 -o sheet.md",
      "  secd problems --exercise trace --topic calls --count 4 --against sheet.md",
      "  secd problems --exercise compile --topic if --format latex --answers"
    })
final class ProblemsCommand implements Subcommand {
  private static final int MOST_PROBLEMS = 1000;
  private static final long GREATEST_NUMBER = 999_999_999_999L;

  enum Format {
    MARKDOWN,
    LATEX
  }

  @Option(
      names = "--exercise",
      required = true,
      paramLabel = "trace|compile|collect",
      description =
          "Whose work the student does: the machine's, the compiler's or the collector's.")
  Exercise.Kind kind = Exercise.Kind.TRACE;

  @Option(
      names = "--topic",
      required = true,
      paramLabel = "arithmetic|lists|if|calls|closures|letrec",
      description = "What the programs are about.")
  Topic topic = Topic.ARITHMETIC;

  @Option(
      names = "--first",
      paramLabel = "N",
      description = "The number of the first problem (default: ${DEFAULT-VALUE}).")
  long first = 1;

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "How many problems (default: ${DEFAULT-VALUE}).")
  int count = 1;

  @Option(
      names = "--format",
      paramLabel = "markdown|latex",
      description = "Markdown (the default), or a whole LaTeX document.")
  Format format = Format.MARKDOWN;

  @Option(names = "--answers", description = "Print the answers too.")
  boolean hasAnswers;

  @Option(
      names = "--export",
      paramLabel = "DIR",
      description = "Also write each problem as a file for secd trace or secd compile.")
  @Nullable Path export;

  @Mixin NotationOption notationOption = new NotationOption();
  @Mixin AgainstOptions answers = new AgainstOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public void run(Streams streams) throws IOException {
    checkOptions();
    answers.begin(streams);
    Notation notation = requireNonNullElse(notationOption.read(), Notation.BOOK);
    List<NumberedProblem> problems =
        LongStream.range(first, first + count)
            .mapToObj(number -> NumberedProblem.of(kind, topic, number, notation))
            .toList();
    if (answers.isGiven()) {
      var judge = new SheetJudge(problems, answers.registers());
      answers.mark("secd problems", judge, notationOption.inputs(), streams);
      return;
    }
    FilledSheets.requireExpendable(output.file);
    if (export != null) {
      var files = new LinkedHashMap<String, String>();
      problems.forEach(problem -> files.put(problem.fileName(), problem.fileText()));
      ExportFolder.write(export, files);
      streams.err.println("wrote " + Diagnostic.count(count, "problem") + " to " + export);
    }
    output.write(
        streams,
        notationOption.inputs(),
        out ->
            new ProblemSheet(
                    format == Format.LATEX ? new Latex(out) : new Markdown(out), hasAnswers)
                .write(problems));
  }

  private void checkOptions() {
    UsageException.unless(
        first >= 1 && first <= GREATEST_NUMBER, "--first must be from 1 to " + GREATEST_NUMBER);
    UsageException.unless(
        count >= 1 && count <= MOST_PROBLEMS, "--count must be from 1 to " + MOST_PROBLEMS);
    UsageException.unless(
        !answers.isGiven() || (export == null && output.file == null && !hasAnswers),
        "--against and --each print no sheet, so they take none of -o, --export and --answers");
  }
}

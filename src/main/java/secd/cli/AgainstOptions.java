package secd.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.marking.Judge;
import secd.paper.NumberedProblem;
import secd.paper.PaperJudge;
import secd.paper.TableJudge;
import secd.vm.Register;

/** Whose answers a command judges: one person's with --against, or a class's with --each. */
final class AgainstOptions {
  @Option(
      names = "--against",
      paramLabel = "ANSWER",
      description =
          "Judge this file: a table or jsonl trace, code, or a filled-in sheet. - is standard"
              + " input.")
  @Nullable Path file;

  @Option(
      names = "--registers",
      paramLabel = "REGISTER",
      split = ",",
      description = "The registers that a row must give to earn its point (default: all four).")
  @Nullable List<String> registers;

  @Mixin MarkingOptions marking = new MarkingOptions();

  boolean isGiven() {
    return file != null || marking.each != null;
  }

  /** Whether points are wanted, and not only a verdict. */
  boolean wantsPoints() {
    return marking.each != null || marking.report != null || registers != null;
  }

  /** Refuses options that do not go together. A command calls this before it prints anything. */
  void begin(Streams streams) {
    UsageException.unless(
        file == null || marking.each == null, "--each takes the place of --against");
    UsageException.unless(
        isGiven() || (!wantsPoints() && marking.jobs == null),
        "--report, --registers and --jobs need --against or --each");
    if (isGiven() || marking.marks != null || marking.glob != null) {
      marking.begin(streams);
    }
  }

  List<Register> registers() {
    if (registers == null) {
      return TableJudge.ALL_REGISTERS;
    }
    List<String> keys = registers.stream().map(it -> it.strip().toLowerCase(Locale.ROOT)).toList();
    List<Register> named = Register.SHOWN.stream().filter(it -> keys.contains(it.key())).toList();
    UsageException.unless(named.size() == keys.size(), "--registers takes S, E, C, D and R");
    return named;
  }

  /** Parses the file of {@code --against}. */
  <T> T parse(Streams streams, InputFile.Parser<T> parser) {
    return requireNonNull(file).toString().equals("-")
        ? InputFile.parse("standard input", streams.in, parser)
        : InputFile.parse(file, parser);
  }

  /** Gives points to the class or to the one answer, and ends with status 1 unless all is right. */
  void mark(String title, PaperJudge judge, List<Path> inputs, Streams streams) throws IOException {
    if (file == null) {
      marking.markClass(title, judge, inputs, streams);
      return;
    }
    var read = new ArrayList<>(inputs);
    read.add(file);
    Judge.Judgement judgement;
    try {
      judgement = judge.judge(this.<Source>parse(streams, InputFile::read));
    } catch (Fault fault) {
      if (marking.report == null || fault.kind() == Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      // A grader reads the report, which must not be missing, nor be that of an earlier answer.
      streams.err.println(fault.getMessage());
      marking.conclude(title, judge.unjudged(fault), read);
      return;
    }
    streams.out.write(judgement.feedback());
    marking.conclude(title, judgement.results(), read);
  }

  /** The problem that {@code secd problems --export} has written to the program's file, if any. */
  static @Nullable NumberedProblem problemIn(ProgramOptions program) {
    // A pipe can be read only once, so it is left for the command.
    if (program.expression != null
        || program.file == null
        || !program.arguments.isEmpty()
        || program.strategy != null
        || !Files.isRegularFile(InputFile.path(program.file))) {
      return null;
    }
    Source source = program.source();
    return source.text().contains("; problem: ")
        ? NumberedProblem.in(source, program.compilerFor(source).language().notation())
        : null;
  }
}

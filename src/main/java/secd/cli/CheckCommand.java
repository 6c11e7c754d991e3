package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.check.CheckReport;
import secd.check.Checker;
import secd.check.ConformanceCase;
import secd.check.OwnCases;
import secd.check.Protocol;
import secd.check.RandomCases;
import secd.check.ShellCommand;
import secd.check.Suite;
import secd.console.Progress;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.isa.Notation;

@Command(
    name = "check",
    description = "Run conformance cases on your own SECD machine or compiler.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd check --machine 'python3 machine.py'",
      "  secd check --machine './secd {code} {args}' --skip corners --with delay",
      "  secd check --compiler './compile {source}' --exact",
      "  secd check --export cases"
    })
final class CheckCommand implements Subcommand {
  private static final int MOST_RANDOM_CASES = 10_000;
  private static final int MOST_SECONDS = 86_400;
  private static final int MOST_JOBS = 256;

  @Option(
      names = "--machine",
      paramLabel = "COMMAND",
      description =
          "A shell command that reads object code and then the argument list, or the files {code}"
              + " and {args}, and prints the result last.")
  @Nullable String machine;

  @Option(
      names = "--compiler",
      paramLabel = "COMMAND",
      description =
          "A shell command that reads source, or the file {source}, and prints object code last.")
  @Nullable String compiler;

  @Option(names = "--export", paramLabel = "DIR", description = "Write the cases as files.")
  @Nullable Path export;

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "Add your own cases, laid out as --export writes them, as the group own.")
  @Nullable Path ownCases;

  @Option(
      names = "--jobs",
      paramLabel = "N",
      description = "Run N cases at a time (default: ${DEFAULT-VALUE}).")
  int jobs = 1;

  @Option(
      names = "--mnemonics",
      description = "Hand out the book's instructions by name, not by number.")
  boolean mnemonics;

  @Option(
      names = "--exact",
      description = "Fail a compiler whose code is right but is not the book's.")
  boolean isExact;

  @Option(
      names = "--only",
      paramLabel = "WHAT",
      split = ",",
      description =
          "Run just these cases, instructions or groups. The groups are instructions, programs,"
              + " corners, delay, collection, random and own.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--with",
      paramLabel = "WHAT",
      split = ",",
      description = "Run these too: delay or collection.")
  List<String> with = new ArrayList<>();

  @Option(
      names = "--skip",
      paramLabel = "WHAT",
      split = ",",
      description = "Leave these out, such as corners.")
  List<String> skip = new ArrayList<>();

  @Option(
      names = "--random",
      paramLabel = "N",
      description = "Add N generated programs, and shrink the first that fails.")
  int random;

  @Option(
      names = "--seed",
      paramLabel = "S",
      description = "Which programs to generate (default: ${DEFAULT-VALUE}).")
  long seed = 1;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time allowed for a case (default: ${DEFAULT-VALUE}).")
  double timeout = 5;

  @Mixin NotationOption notationOption = new NotationOption();
  @Mixin ReportOption report = new ReportOption();

  @Override
  public void run(Streams streams) throws IOException {
    checkOptions();
    Notation notation = Objects.requireNonNullElse(notationOption.read(), Notation.BOOK);
    Protocol protocol =
        compiler == null
            ? Protocol.forMachine(notation, mnemonics)
            : Protocol.forCompiler(notation, isExact);
    List<ConformanceCase> cases = select(notation, protocol);
    if (export != null) {
      Checker.export(cases, protocol, export);
      streams.out.write("wrote " + Diagnostic.count(cases.size(), "case") + " to " + export + "\n");
    }
    String command = compiler == null ? machine : compiler;
    if (command != null) {
      CheckReport found;
      try (var candidate =
              new ShellCommand(command, Duration.ofMillis((long) Math.ceil(timeout * 1000)));
          var progress = new Progress(streams)) {
        found =
            Checker.check(
                cases,
                protocol,
                candidate,
                jobs,
                number -> progress.show("case " + number + " of " + cases.size()));
      }
      streams.out.write(found.text(commandLine(command)));
      report.conclude("secd check", found.results(), notationOption.inputs());
    }
  }

  private void checkOptions() {
    UsageException.unless(
        machine == null || compiler == null, "check a --machine or a --compiler, not both at once");
    UsageException.unless(
        machine != null || compiler != null || export != null,
        "--machine COMMAND, --compiler COMMAND or --export DIR is needed");
    UsageException.unless(
        machine != null || compiler != null || report.file == null,
        "--report needs a --machine or a --compiler");
    UsageException.unless(jobs >= 1 && jobs <= MOST_JOBS, "--jobs must be from 1 to " + MOST_JOBS);
    UsageException.unless(!isExact || compiler != null, "--exact is for --compiler");
    UsageException.unless(
        timeout > 0 && timeout <= MOST_SECONDS,
        "--timeout must be above 0 and at most " + MOST_SECONDS);
    UsageException.unless(
        random >= 0 && random <= MOST_RANDOM_CASES,
        "--random must be from 0 to " + MOST_RANDOM_CASES);
  }

  private List<ConformanceCase> select(Notation notation, Protocol protocol) {
    var all = new ArrayList<>(Suite.cases(notation, protocol.needsSource()));
    all.addAll(RandomCases.generate(random, seed));
    if (ownCases != null) {
      all.addAll(OwnCases.read(ownCases, protocol.needsSource()));
    }
    var selection = new Suite.Selection(only, with, skip);
    selection
        .unknownWord(all, notation)
        .ifPresent(
            word -> {
              throw new UsageException(
                  Diagnostic.cut(word)
                      + " names no case, instruction or group\n"
                      + "  the groups are instructions, programs, corners, delay, collection,"
                      + " random (with --random N) and own (with --cases DIR)");
            });
    List<ConformanceCase> cases = selection.among(all, notation);
    UsageException.unless(!cases.isEmpty(), "no case is left to run");
    return cases;
  }

  /** This command again, without its choice of cases. */
  private String commandLine(String command) {
    return "secd check "
        + (compiler == null ? "--machine " : "--compiler ")
        + ShellCommand.quote(command)
        + (notationOption.name == null
            ? ""
            : " --notation " + ShellCommand.quote(notationOption.name))
        + (ownCases == null ? "" : " --cases " + ShellCommand.quote(ownCases.toString()))
        + (mnemonics ? " --mnemonics" : "")
        + (isExact ? " --exact" : "")
        + (random == 0 ? "" : " --random " + random + " --seed " + seed);
  }
}

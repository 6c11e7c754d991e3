package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.check.CheckJudge;
import secd.check.CheckReport;
import secd.check.Checker;
import secd.check.Commands;
import secd.check.ConformanceCase;
import secd.check.OwnCases;
import secd.check.Protocol;
import secd.check.RandomCases;
import secd.check.ShellCommand;
import secd.check.Suite;
import secd.console.Progress;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.host.InputFile;
import secd.host.OutputFile;
import secd.isa.Notation;

@Command(
    name = "check",
    description = "Run conformance cases on your own SECD machine or compiler.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd check --machine 'python3 machine.py'",
      "  secd check --machine './secd {code} {args}' --skip corners --with delay",
      "  secd check --compiler './compile {source}' --exact",
      "  secd check --machine 'python3 {file}' --each class.zip --marks marks",
      "  secd check --export cases"
    })
final class CheckCommand implements Subcommand {
  private static final int MOST_RANDOM_CASES = 10_000;
  private static final int MOST_SECONDS = 86_400;
  private static final String TITLE = "secd check";

  @Option(
      names = "--machine",
      paramLabel = "COMMAND",
      description =
          "A shell command that reads object code and then the argument list, or the files {code}"
              + " and {args}, and prints the result last. {cells} is the size of its heap, and"
              + " {file} a student's work.")
  @Nullable String machine;

  @Option(
      names = "--compiler",
      paramLabel = "COMMAND",
      description =
          "A shell command that reads source, or the file {source}, and prints object code last."
              + " With --machine, the code goes to that machine.")
  @Nullable String compiler;

  @Option(names = "--export", paramLabel = "DIR", description = "Write the cases as files.")
  @Nullable Path export;

  @Option(
      names = "--cases",
      paramLabel = "DIR",
      description = "Add your own cases, laid out as --export writes them, as the group own.")
  @Nullable Path ownCases;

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
              + " corners, delay, collection, tail-calls, random and own.")
  List<String> only = new ArrayList<>();

  @Option(
      names = "--with",
      paramLabel = "WHAT",
      split = ",",
      description = "Run these too: delay, collection or tail-calls.")
  List<String> with = new ArrayList<>();

  @Option(
      names = "--skip",
      paramLabel = "WHAT",
      split = ",",
      description = "Leave these out, such as corners, or dotted: all that need a dotted pair.")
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
  @Mixin MarkingOptions marking = new MarkingOptions();

  @Override
  public void run(Streams streams) throws IOException {
    var commands =
        new Commands(compiler, machine, Duration.ofMillis((long) Math.ceil(timeout * 1000)));
    checkOptions(commands);
    marking.begin(streams);
    Notation notation = Objects.requireNonNullElse(notationOption.read(), Notation.BOOK);
    Protocol protocol = protocol(notation);
    List<ConformanceCase> chosen = select(notation, protocol, streams);
    List<ConformanceCase> cases = hasCommand() ? runnable(chosen, commands) : chosen;
    var inputs = new ArrayList<>(notationOption.inputs());
    if (ownCases != null) {
      inputs.addAll(InputFile.list(ownCases));
    }
    if (marking.report != null) {
      OutputFile.requireExpendable(marking.report, inputs);
    }
    if (export != null) {
      Checker.export(chosen, protocol, export);
      streams.out.write(
          "wrote " + Diagnostic.count(chosen.size(), "case") + " to " + export + "\n");
    }
    if (marking.each != null) {
      marking.markClass(
          TITLE, new CheckJudge(cases, protocol, commands, commandLine()), inputs, streams);
    } else if (hasCommand()) {
      CheckReport found;
      try (var progress = new Progress(streams)) {
        IntConsumer onCase = number -> progress.show("case " + number + " of " + cases.size());
        var pace = new Checker.Pace(marking.jobs(), marking.report != null, onCase);
        found = commands.check(cases, protocol, null, pace);
      }
      streams.out.write(found.text(commandLine()));
      marking.conclude(TITLE, found.results(), inputs);
    }
  }

  private boolean hasCommand() {
    return machine != null || compiler != null;
  }

  private Protocol protocol(Notation notation) {
    if (compiler == null) {
      return Protocol.forMachine(notation, mnemonics);
    }
    return machine == null ? Protocol.forCompiler(notation, isExact) : Protocol.forSystem(notation);
  }

  private static List<ConformanceCase> runnable(List<ConformanceCase> cases, Commands commands) {
    if (commands.takeCells()) {
      return cases;
    }
    UsageException.unless(
        cases.stream().noneMatch(test -> test.group() == ConformanceCase.Group.TAIL_CALLS),
        "tail-calls tests that a loop fits a small heap, so it needs a --machine command with"
            + " {cells}");
    List<ConformanceCase> runnable = Suite.withoutHeapSize(cases);
    UsageException.unless(!runnable.isEmpty(), "these cases need a --machine command with {cells}");
    return runnable;
  }

  private void checkOptions(Commands commands) {
    UsageException.unless(
        hasCommand() || export != null,
        "--machine COMMAND, --compiler COMMAND or --export DIR is needed");
    UsageException.unless(
        hasCommand() || (marking.report == null && marking.each == null),
        "--report and --each need a --machine or a --compiler");
    UsageException.unless(
        marking.each != null || !commands.mention("{file}"),
        "{file} stands for a student's work, so it needs --each FOLDER|ZIP");
    UsageException.unless(
        commands.takeCells() || !commands.mention("{cells}"), "{cells} is for a --machine command");
    UsageException.unless(
        !isExact || (compiler != null && machine == null),
        "--exact is for a --compiler without a --machine");
    UsageException.unless(
        timeout > 0 && timeout <= MOST_SECONDS,
        "--timeout must be above 0 and at most " + MOST_SECONDS);
    UsageException.unless(
        random >= 0 && random <= MOST_RANDOM_CASES,
        "--random must be from 0 to " + MOST_RANDOM_CASES);
  }

  private List<ConformanceCase> select(Notation notation, Protocol protocol, Streams streams) {
    var all = new ArrayList<>(Suite.cases(notation, protocol.needsSource()));
    all.addAll(RandomCases.generate(random, seed));
    if (ownCases != null) {
      all.addAll(OwnCases.read(ownCases, notation, protocol.needsSource()));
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
                      + " tail-calls, random (with --random N) and own (with --cases DIR)");
            });
    List<ConformanceCase> wanted = selection.among(all, notation);
    List<ConformanceCase> cases = wanted.stream().filter(protocol::canPut).toList();
    if (cases.size() < wanted.size()) {
      streams.err.println(
          Diagnostic.warning(
              null,
              "by the rules of "
                  + notation.name()
                  + ", "
                  + Diagnostic.count(wanted.size() - cases.size(), "case")
                  + " would fail or loop; those are left out"));
    }
    UsageException.unless(!cases.isEmpty(), "no case is left to run");
    return cases;
  }

  /** This command again, without its choice of cases. */
  private String commandLine() {
    return TITLE
        + (compiler == null ? "" : " --compiler " + ShellCommand.quote(compiler))
        + (machine == null ? "" : " --machine " + ShellCommand.quote(machine))
        + (notationOption.name == null
            ? ""
            : " --notation " + ShellCommand.quote(notationOption.name))
        + (ownCases == null ? "" : " --cases " + ShellCommand.quote(ownCases.toString()))
        + (mnemonics ? " --mnemonics" : "")
        + (isExact ? " --exact" : "")
        + (random == 0 ? "" : " --random " + random + " --seed " + seed);
  }
}

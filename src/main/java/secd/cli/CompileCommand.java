package secd.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.host.OutputFile;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.paper.AnswerJudge;
import secd.paper.FilledSheets;
import secd.paper.NumberedProblem;
import secd.postscript.PostScript;
import secd.practice.CompileExercise;
import secd.practice.Exercise;
import secd.practice.Judgement;
import secd.syntax.Printer;
import secd.vm.Port;

@Command(
    name = "compile",
    description = "Print a program's object code, or a PostScript document that runs it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd compile lisp-examples/fact.lsp -o fact.secd",
      "  secd compile --notation kogge -e '(lambda (n) n)' 0   (code that takes arguments)",
      "  secd compile --expression -e '(ADD 1 2)' --against mine.secd",
      "  secd compile --target postscript lisp-examples/sort.lsp '(3 1 2)' -o sort.ps"
    })
final class CompileCommand implements Subcommand {
  private static final String TITLE = "secd compile";

  enum Target {
    SECD,
    POSTSCRIPT
  }

  @Option(
      names = "--target",
      paramLabel = "secd|postscript",
      description =
          "Object code (the default), or a document that applies the program to the ARGs when it"
              + " is printed.")
  Target target = Target.SECD;

  @Option(
      names = "--expression",
      description =
          "Leave out the final AP, so that any machine can run a program that is no function.")
  boolean isExpression;

  @Option(
      names = "--bare",
      description =
          "Leave out the first lines, which name a notation or strategy other than the book's.")
  boolean isBare;

  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin OutputOption output = new OutputOption();
  @Mixin AgainstOptions against = new AgainstOptions();

  @Override
  public void run(Streams streams) throws IOException {
    UsageException.unless(
        target == Target.SECD || !(isExpression || isBare),
        (isBare ? "--bare" : "--expression")
            + " is for object code; a document needs no such flag");
    against.begin(streams);
    FilledSheets.requireExpendable(output.file);
    if (against.isGiven()) {
      judge(streams);
      return;
    }
    output.write(
        streams, program.inputs(), target == Target.SECD ? objectCode(streams) : document(streams));
  }

  private void judge(Streams streams) throws IOException {
    UsageException.unless(
        target == Target.SECD && output.file == null,
        "--against and --each write no code, so they take neither -o nor --target");
    UsageException.unless(against.registers == null, "--registers is for a trace");
    NumberedProblem problem = AgainstOptions.problemIn(program);
    if (problem != null) {
      boolean isHeap = problem.kind() == Exercise.Kind.COLLECT;
      Exercise exercise = isHeap ? problem.problem().collection() : problem.problem().compilation();
      against.mark(TITLE, new AnswerJudge(exercise), program.inputs(), streams);
      return;
    }
    ProgramOptions.Job job = program.loadJob(streams, !isExpression);
    streams.warn(job.program().warnings());
    var exercise = new CompileExercise(List.of(job.program()), job.arguments(), () -> Port.NONE);
    if (against.wantsPoints()) {
      against.mark(TITLE, new AnswerJudge(exercise), program.inputs(), streams);
      return;
    }
    Source answer = against.parse(streams, InputFile::read);
    Judgement found = DeepStack.compile(() -> exercise.check(answer));
    if (found.grade() != Judgement.Grade.RIGHT) {
      throw refusal(answer, found, job);
    }
    streams.out.write(answer.name() + " is the compiler's code\n");
  }

  private Fault refusal(Source answer, Judgement found, ProgramOptions.Job job) {
    Diagnostic mistake = found.mistakes().get(0).what();
    if (found.grade() == Judgement.Grade.UNREADABLE) {
      return new Fault(Fault.Kind.SYNTAX, List.of(mistake));
    }
    var details = new ArrayList<>(List.of(mistake.message()));
    details.addAll(mistake.details());
    boolean lacksArguments = job.arguments().isEmpty();
    if (lacksArguments && found.grade() == Judgement.Grade.UNDECIDED) {
      details.add("if it takes arguments, give them after FILE");
    } else if (lacksArguments
        && !isExpression
        && job.program().language().notation().hasFinalAp()) {
      details.add(
          "a program's code ends with AP STOP; to check it without that AP, add --expression");
    }
    return new Fault(
        Fault.Kind.RUN_TIME,
        mistake.at(),
        answer.name() + " is not the compiler's code",
        details.toArray(String[]::new));
  }

  private OutputFile.Content objectCode(Streams streams) {
    ProgramOptions.Job job = program.loadJob(streams, !isExpression);
    ObjectCode code = job.program();
    UsageException.unless(
        job.arguments().isEmpty() || !code.language().notation().hasFinalAp(),
        "the program is not run here, so it takes no arguments");
    streams.warn(code.warnings());
    return out -> {
      for (String line : isBare ? List.<String>of() : code.language().declarations()) {
        out.write("; " + line + "\n");
      }
      Printer.print(new PlainGraph(code.memory()), code.root(), out);
      out.write('\n');
    };
  }

  private OutputFile.Content document(Streams streams) {
    ProgramOptions.Job job = program.loadJob(streams);
    return out -> PostScript.write(job.program(), job.arguments(), out);
  }
}

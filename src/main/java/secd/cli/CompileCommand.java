package secd.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.compiler.FileKinds;
import secd.console.Streams;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.host.OutputFile;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.postscript.PostScript;
import secd.practice.CompileExercise;
import secd.syntax.Printer;
import secd.vm.Port;

@Command(
    name = "compile",
    description = "Print a program's object code, or a PostScript document that runs it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd compile lisp-examples/fact.lsp -o fact.secd",
      "  secd compile --expression -e '(ADD 1 2)' --against mine.secd",
      "  secd compile --target postscript lisp-examples/sort.lsp '(3 1 2)' -o sort.ps"
    })
final class CompileCommand implements Subcommand {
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
      names = "--against",
      paramLabel = "CODE",
      description =
          "Check that this file holds the compiler's code. If not, both are run on the ARGs.")
  @Nullable Path against;

  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public void run(Streams streams) throws IOException {
    if (isExpression && target == Target.POSTSCRIPT) {
      throw new UsageException("--expression is for object code; a document needs no such flag");
    }
    if (against != null) {
      check(against, streams);
      return;
    }
    output.write(
        streams, program.inputs(), target == Target.SECD ? objectCode(streams) : document(streams));
  }

  private void check(Path file, Streams streams) throws IOException {
    UsageException.unless(
        target == Target.SECD && output.file == null,
        "--against writes no code, so it takes neither -o nor --target");
    ProgramOptions.Job job = program.loadJob(streams, !isExpression, false);
    streams.warn(job.program().warnings());
    Source answer =
        file.toString().equals("-")
            ? InputFile.read("standard input", streams.in)
            : InputFile.read(file);
    var exercise = new CompileExercise(List.of(job.program()), job.arguments(), () -> Port.NONE);
    CompileExercise.Verdict verdict = DeepStack.compile(() -> exercise.judge(answer));
    if (verdict.grade() != CompileExercise.Grade.OWN) {
      var details = new ArrayList<>(List.of(verdict.difference(), verdict.value()));
      if (verdict.grade() == CompileExercise.Grade.UNDECIDED && job.arguments().isEmpty()) {
        details.add("if it takes arguments, give them after FILE");
      } else if (!isExpression
          && job.arguments().isEmpty()
          && job.program().language().notation().hasFinalAp()) {
        details.add(
            "a program's code ends with AP STOP; to check it without that AP, add --expression");
      }
      throw Fault.atRunTime(
          answer.name() + " is not the compiler's code", details.toArray(String[]::new));
    }
    streams.out.write(answer.name() + " is the compiler's code\n");
  }

  private OutputFile.Content objectCode(Streams streams) {
    ObjectCode code = program.load(streams, !isExpression);
    Notation notation = code.language().notation();
    boolean declares =
        !notation.isDefault()
            && (output.file != null || !FileKinds.declaredName(code.source()).isEmpty());
    return out -> {
      if (declares) {
        out.write("; " + notation.declaration() + "\n");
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

package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.compiler.FileKinds;
import secd.console.Streams;
import secd.host.OutputFile;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.postscript.PostScript;
import secd.syntax.Printer;

@Command(
    name = "compile",
    description = "Print a program's object code, or a PostScript document that runs it.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd compile lisp-examples/fact.lsp -o fact.secd",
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

  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public void run(Streams streams) throws IOException {
    if (isExpression && target == Target.POSTSCRIPT) {
      throw new UsageException("--expression is for object code; a document needs no such flag");
    }
    output.write(
        streams, program.inputs(), target == Target.SECD ? objectCode(streams) : document(streams));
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

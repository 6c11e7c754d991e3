package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.isa.ObjectCode;
import secd.isa.Plain;
import secd.syntax.Printer;

@Command(
    name = "compile",
    description = "Print a program's object code.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd compile lisp-examples/fact.lsp -o fact.secd"})
final class CompileCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public void run(Streams streams) throws IOException {
    ObjectCode code = program.load(streams);
    output.write(
        streams,
        program.inputs(),
        out -> {
          Printer.print(new Plain(code.memory()), code.root(), out);
          out.write('\n');
        });
  }
}

package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.compiler.FileKinds;
import secd.console.Streams;
import secd.isa.ObjectCode;
import secd.view.Disassembly;

@Command(
    name = "disasm",
    description = "List a program's code as mnemonics, which secd run also accepts.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd disasm lisp-examples/fact.lsp"})
final class DisasmCommand implements Subcommand {
  @Mixin ProgramOptions program = new ProgramOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public void run(Streams streams) throws IOException {
    ObjectCode code = program.load(streams);
    boolean hasSource = !FileKinds.isObjectCode(code.source());
    output.write(streams, program.inputs(), out -> Disassembly.write(code, hasSource, out));
  }
}

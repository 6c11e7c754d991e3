package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.console.Streams;

@Command(
    name = "page",
    description = "Write the visual machine as one HTML file, which needs no server and no Java.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd page -o secd.html",
      "  secd page lisp-examples/sort.lsp '(3 1 2)' --cells 600 -o sort.html"
    })
final class PageCommand implements Subcommand {
  @Mixin PageOptions page = new PageOptions();
  @Mixin OutputOption output = new OutputOption();

  @Override
  public void run(Streams streams) throws IOException {
    String html = page.page(streams).html();
    output.write(streams, page.program.inputs(), out -> out.write(html));
  }
}

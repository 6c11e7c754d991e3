package secd.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Objects;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.compiler.Library;
import secd.console.Console;
import secd.console.Streams;
import secd.isa.Dialect;
import secd.repl.Repl;
import secd.syntax.Datum;

@Command(
    name = "repl",
    description = "Define functions and evaluate expressions at a prompt. Type :help there.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd repl", "  echo '(ADD 1 2)' | secd repl"})
final class ReplCommand implements Subcommand {
  @Mixin LanguageOptions language = new LanguageOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin Engine engine = new Engine();

  @Override
  public void run(Streams streams) throws IOException {
    Dialect dialect = Objects.requireNonNullElse(language.dialect, Dialect.BOOK);
    var libraries = new ArrayList<Datum>();
    language.readLibraries().forEach(library -> libraries.addAll(Library.read(library, dialect)));
    try (Console console = Console.open(streams, "repl")) {
      new Repl(streams, console, dialect, machine, engine).start(libraries);
    }
  }
}

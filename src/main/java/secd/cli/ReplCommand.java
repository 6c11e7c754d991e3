package secd.cli;

import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import secd.compiler.Compiler;
import secd.console.Console;
import secd.console.Streams;
import secd.diagnostic.Source;
import secd.repl.Repl;

@Command(
    name = "repl",
    description = "Define functions and evaluate expressions at a prompt. Type :help there.",
    footerHeading = "%nExamples:%n",
    footer = {"  secd repl", "  echo '(ADD 1 2)' | secd repl"})
final class ReplCommand implements Subcommand {
  @Mixin LanguageOptions language = new LanguageOptions();
  @Mixin MachineOptions machine = new MachineOptions();
  @Mixin SpeedOptions speed = new SpeedOptions();

  @Override
  public void run(Streams streams) throws IOException {
    Compiler compiler = language.compilerFor(new Source("input", ""));
    try (Console console = Console.open(streams, "repl")) {
      new Repl(
              console,
              compiler,
              speed.runner(streams, machine),
              machine.forRunning(),
              machine.forShowing())
          .start();
    }
  }
}

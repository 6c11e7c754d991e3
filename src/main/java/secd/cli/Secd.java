package secd.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import secd.diagnostic.Fault;
import secd.host.InputFile;

/** The top of the command line. */
@Command(
    name = "secd",
    description = "Henderson's SECD machine and LispKit Lisp.",
    synopsisSubcommandLabel = "COMMAND",
    versionProvider = Secd.Version.class,
    subcommands = {
      RunCommand.class,
      CompileCommand.class,
      DisasmCommand.class,
      TraceCommand.class,
      SnapshotCommand.class,
      ResumeCommand.class,
      DebugCommand.class,
      ProfileCommand.class,
      DrawCommand.class,
      ReplCommand.class,
      TestCommand.class,
      CheckCommand.class,
      ProblemsCommand.class,
      BootCommand.class,
      ServeCommand.class,
      PageCommand.class,
    },
    exitCodeListHeading = "%nExit status:%n",
    exitCodeList = {
      "0:done",
      "1:a fault in the program or its files, or a failed test or check",
      "2:a wrong command line"
    },
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd run lisp-examples/fact.lsp",
      "  secd trace lisp-examples/fact.lsp",
      "  secd run --help"
    })
public final class Secd {
  @Mixin HelpOption help = new HelpOption();

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  /** The subcommand that {@code args} ask for, with its options filled in. */
  static Subcommand parse(String[] args) {
    CommandLine line = commandLine(args.length == 0 ? "" : args[0]);
    line.registerConverter(Path.class, Secd::path)
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setOverwrittenOptionsAllowed(true);
    try {
      ParseResult result = line.parseArgs(args);
      List<CommandLine> commands = result.asCommandLineList();
      CommandLine last = commands.get(commands.size() - 1);
      if (line.isVersionHelpRequested()) {
        return streams -> streams.out.write(new Version().getVersion()[0] + "\n");
      } else if (line.isUsageHelpRequested() || last.isUsageHelpRequested()) {
        return streams -> streams.out.write(usage(last, streams.usesColour()));
      } else if (last.getCommand() instanceof Subcommand command) {
        return command;
      }
      throw new UsageException("a command is needed\n" + usage(line, false).stripTrailing());
    } catch (ParameterException e) {
      throw new UsageException(
          e.getMessage()
              + "\n  see "
              + e.getCommandLine().getCommandSpec().qualifiedName()
              + " --help");
    }
  }

  /**
   * Reading all the subcommands' options takes longer than most runs, so a named one stands alone.
   */
  private static CommandLine commandLine(String firstWord) {
    for (Class<?> type : Secd.class.getAnnotation(Command.class).subcommands()) {
      if (type.getSimpleName().toLowerCase(Locale.ROOT).equals(firstWord + "command")) {
        return new CommandLine(new HelpOption()).setCommandName("secd").addSubcommand(type);
      }
    }
    return new CommandLine(new Secd());
  }

  private static Path path(String name) {
    try {
      return InputFile.path(name);
    } catch (Fault fault) {
      throw new CommandLine.TypeConversionException(fault.first().message());
    }
  }

  private static String usage(CommandLine command, boolean colour) {
    return command.getUsageMessage(CommandLine.Help.Ansi.valueOf(colour));
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"secd " + Secd.class.getPackage().getImplementationVersion()};
    }
  }
}

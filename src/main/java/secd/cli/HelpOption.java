package secd.cli;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The one option that every command has. */
final class HelpOption {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;
}

package secd.cli;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.vm.Settings;

/** The options of a machine that is watched step by step. */
final class ViewOptions {
  @Mixin MachineOptions machine = new MachineOptions();

  @Option(
      names = "--without-w",
      description = "Leave W out of the collector's roots, and stop when a lost cell is used.")
  boolean withoutW;

  Settings settings() {
    return machine.forShowing().with(Settings.Option.WITHOUT_W, withoutW);
  }
}

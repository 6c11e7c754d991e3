package secd.cli;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.compiler.Compiler;
import secd.console.Streams;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.syntax.Datum;
import secd.vm.Settings;
import secd.web.Page;
import secd.web.engine.Draft;

/** What the visual machine starts with. */
final class PageOptions {
  @Mixin ProgramOptions program = new ProgramOptions();

  @Option(
      names = "--cells",
      paramLabel = "N",
      description = "The most cells that FILE's heap may grow to. By default it fits the run.")
  @Nullable Integer cells;

  Page page(Streams streams) {
    if (cells != null && (cells < 1 || cells > Draft.MAX_CELLS)) {
      throw new UsageException("--cells must be from 1 to " + Draft.MAX_CELLS);
    } else if (program.isGiven()) {
      Source source = program.source();
      Compiler compiler = program.compilerFor(source);
      return page(
          program,
          source,
          compiler,
          program.readArguments(compiler, streams),
          Settings.ofCells(cells == null ? 0 : cells),
          0);
    } else if (cells != null) {
      throw new UsageException("--cells needs a FILE; the page has a setting for it");
    }
    return new Page(
        null,
        0,
        program.compilerFor(new Source("", "")).language(),
        notationFile(program),
        program.readLibraries());
  }

  static Page page(
      ProgramOptions program,
      Source source,
      Compiler compiler,
      List<Datum> arguments,
      Settings settings,
      long step) {
    String typed =
        arguments.stream()
            .map(
                argument ->
                    argument
                        .at()
                        .text()
                        .replaceAll(
                            compiler.language().syntax().hasComments() ? "(;.*)?\n" : "\n", " "))
            .collect(Collectors.joining(" "));
    return new Page(
        Draft.of(source, typed, compiler.language(), settings),
        step,
        compiler.language(),
        notationFile(program),
        program.readLibraries());
  }

  private static @Nullable Source notationFile(ProgramOptions program) {
    return program.notation.inputs().stream().map(InputFile::read).findFirst().orElse(null);
  }
}

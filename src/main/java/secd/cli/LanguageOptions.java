package secd.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import secd.diagnostic.Source;
import secd.isa.Dialect;

/** The options that say what language a program is in. */
class LanguageOptions {
  @Option(
      names = "--dialect",
      paramLabel = "book|oxford",
      description = "The language. By default book, unless the file is plainly Oxford's.")
  @Nullable Dialect dialect;

  @Option(
      names = "--lib",
      paramLabel = "FILE",
      description =
          "A list of (name . expression) for the names that the program leaves free. Repeatable;"
              + " the first to define a name wins.")
  List<Path> libraries = new ArrayList<>();

  final List<Source> readLibraries() {
    var sources = new ArrayList<Source>();
    for (Path library : libraries) {
      sources.add(Source.read(library));
    }
    return sources;
  }
}

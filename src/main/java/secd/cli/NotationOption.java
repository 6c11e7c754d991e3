package secd.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import secd.host.InputFile;
import secd.isa.Notation;
import secd.isa.NotationFile;
import secd.isa.Notations;

/** The option that says how a course writes the machine. */
final class NotationOption {
  @Option(
      names = "--notation",
      paramLabel = "NAME|FILE",
      description =
          "How the code is written: book (the default), kogge, kogge0, scheme, or a notation file.")
  @Nullable String name;

  /** Null if none was given. A built-in name wins over a file of that name. */
  @Nullable Notation read() {
    Notation builtIn = name == null ? null : Notations.named(name);
    if (name == null || builtIn != null) {
      return builtIn;
    }
    Path file = InputFile.path(name);
    if (!Files.exists(file)) {
      throw Notations.unknown(name, null);
    }
    return NotationFile.read(String.valueOf(file.getFileName()), InputFile.read(file));
  }

  List<Path> inputs() {
    return name == null || Notations.named(name) != null
        ? List.of()
        : List.of(InputFile.path(name));
  }
}

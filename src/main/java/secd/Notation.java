package secd;

import java.nio.file.Path;
import secd.host.InputFile;
import secd.isa.NotationFile;
import secd.isa.Notations;

/** How a course writes the machine: its indices, operand order, truth values, names and source. */
public final class Notation {
  final secd.isa.Notation internal;

  Notation(secd.isa.Notation internal) {
    this.internal = internal;
  }

  /**
   * Returns {@code book}, {@code kogge}, {@code kogge0} or {@code scheme}; throws {@link
   * SecdException} for any other name.
   */
  public static Notation named(String name) {
    return new Notation(
        SecdException.guard(
            () -> {
              secd.isa.Notation found = Notations.named(name);
              if (found == null) {
                throw Notations.unknown(name, null);
              }
              return found;
            }));
  }

  /** Reads a notation file, or throws {@link SecdException}. */
  public static Notation read(Path file) {
    return new Notation(
        SecdException.guard(
            () -> NotationFile.read(String.valueOf(file.getFileName()), InputFile.read(file))));
  }

  /** Returns its name, or that of its file. */
  @Override
  public String toString() {
    return internal.name();
  }
}

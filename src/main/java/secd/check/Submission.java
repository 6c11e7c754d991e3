package secd.check;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.host.InputFile;
import secd.isa.Language;

/**
 * What a student has handed in.
 *
 * @param library its definitions; none if it is {@code unreadable}
 */
public record Submission(Library library, @Nullable Fault unreadable) {
  /** Reads a file. Whatever is wrong with it is kept, to be the cause of each test's failure. */
  public static Submission read(Path file, Language language) {
    try {
      Library library = Library.read(InputFile.read(file), language);
      if (library.entries().isEmpty()) {
        throw new Fault(
            Fault.Kind.COMPILE,
            Stream.concat(
                    Stream.of(Diagnostic.error(null, file + " is empty: it defines nothing")),
                    library.warnings().stream())
                .toList());
      }
      return new Submission(library, null);
    } catch (Fault fault) {
      return new Submission(new Library(List.of(), false, List.of()), fault);
    }
  }
}

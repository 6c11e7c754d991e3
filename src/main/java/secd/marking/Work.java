package secd.marking;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Source;
import secd.host.HostFaults;
import secd.host.InputFile;

/**
 * One student's work, while it is judged.
 *
 * @param folder a temporary copy of that student's files, and of nobody else's
 * @param file the work, within {@code folder}; null only if the judge does not need a file
 * @param name what messages call the work: its path in the download
 * @param isAlone whether no other work is judged meanwhile, so a full Java heap is this one's doing
 */
public record Work(Path folder, @Nullable Path file, String name, boolean isAlone) {
  public Source read() {
    try (InputStream in = Files.newInputStream(requireNonNull(file))) {
      return InputFile.read(name, in);
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot read " + name, e);
    }
  }
}

package secd.testing;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.HostFaults;
import secd.host.InputFile;

/** Reads a submission so that its {@code load} finds only the files in its own folder. */
public final class OwnFolder {
  private final Path folder;
  private final List<Path> withheld;

  /** Each test compiles the submission again, and so asks for the same files. */
  private final Map<Path, Source> loaded = new HashMap<>();

  private OwnFolder(Path folder, List<Path> withheld) {
    this.folder = folder;
    this.withheld = withheld;
  }

  /** Reads a file of {@code --lib}. It cannot load the {@code tests}, which may hold answers. */
  public static Source read(Path file, List<Path> tests) {
    Path absolute = file.toAbsolutePath().normalize();
    return new OwnFolder(absolute.resolveSibling(""), tests)
        .withLoad(InputFile.read(file), absolute);
  }

  /** Lets {@code source}, the text of {@code file}, load what lies within {@code folder}. */
  static Source confine(Source source, Path file, Path folder) {
    return new OwnFolder(folder, List.of()).withLoad(source, file);
  }

  private Source withLoad(Source source, Path file) {
    String prefix = source.name().substring(0, source.name().lastIndexOf('/') + 1);
    return source.withNeighbours(
        name -> load(file.resolveSibling(InputFile.path(name)).normalize(), prefix, name));
  }

  private Source load(Path file, String prefix, String name) {
    Source known = loaded.get(file);
    if (known != null) {
      return known;
    }
    try {
      if (!file.startsWith(folder) || !isOwn(file.toRealPath())) {
        throw new Fault(
            Fault.Kind.FILE,
            "cannot load " + Diagnostic.cut(name) + ": it is not in the submission's own folder");
      }
      try (InputStream in = Files.newInputStream(file)) {
        Source source = withLoad(InputFile.read(prefix + name, in), file);
        loaded.put(file, source);
        return source;
      }
    } catch (IOException e) {
      throw HostFaults.ofFile("cannot load " + Diagnostic.cut(name), e);
    }
  }

  private boolean isOwn(Path real) throws IOException {
    for (Path other : withheld) {
      if (Files.exists(other) && Files.isSameFile(other, real)) {
        return false;
      }
    }
    return real.startsWith(folder.toRealPath()) && Files.isRegularFile(real);
  }
}

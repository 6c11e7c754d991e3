package secd.web;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import secd.compiler.FileKinds;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.vm.Settings;
import secd.web.engine.Draft;

/** The packaged examples, each with the arguments and the heap that its own comments give. */
final class Examples {
  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");
  private static final Pattern CELLS = Pattern.compile("--cells ([0-9]+)");

  private Examples() {}

  static List<Draft> all() throws IOException {
    Path classes =
        Path.of(
            URI.create(
                Examples.class.getProtectionDomain().getCodeSource().getLocation().toString()));
    if (Files.isDirectory(classes)) {
      return in(classes.resolve("secd/examples"));
    }
    try (FileSystem jar = FileSystems.newFileSystem(classes)) {
      return in(jar.getPath("secd/examples"));
    }
  }

  private static List<Draft> in(Path folder) throws IOException {
    String readMe = InputFile.read(folder.resolve("README.md")).text();
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().matches(".*\\.(ls[po]|scm|secd)"))
          .sorted()
          .map(file -> draft(file, readMe))
          .toList();
    }
  }

  /** Oxford has no comments, so the commands of its examples are in the folder's README. */
  private static Draft draft(Path file, String readMe) {
    Source source = InputFile.read(file);
    String name = Pattern.quote(file.getFileName().toString());
    Matcher command =
        Pattern.compile("(?m)^;? +secd run " + name + "([^|\\n]*)").matcher(source.text() + readMe);
    String arguments =
        WORD.matcher(command.find() ? command.group(1) : "")
            .results()
            .map(word -> word.group(word.group(1) == null ? 2 : 1))
            .collect(Collectors.joining(" "));
    Matcher cells = CELLS.matcher(source.text());
    return Draft.of(
        source,
        arguments,
        FileKinds.languageOf(source, FileKinds.isObjectCode(source), null, null),
        Settings.ofCells(cells.find() ? Integer.parseInt(cells.group(1)) : 0));
  }
}

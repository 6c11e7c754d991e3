package secd.web;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import secd.compiler.FileKinds;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Notations;
import secd.isa.Strategy;
import secd.vm.Settings;
import secd.web.engine.Draft;

/** The packaged examples, each with the arguments and the options that its own comments give. */
final class Examples {
  private static final String FOLDER = "/secd/examples";
  private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");
  private static final Pattern CELLS = Pattern.compile("--cells ([0-9]+)");

  private Examples() {}

  static List<Draft> all() throws IOException {
    URI readMe =
        URI.create(requireNonNull(Examples.class.getResource(FOLDER + "/README.md")).toString());
    if (!readMe.getScheme().equals("jar")) {
      return in(requireNonNull(Path.of(readMe).getParent()));
    }
    try (FileSystem jar = FileSystems.newFileSystem(readMe, Map.of())) {
      return in(jar.getPath(FOLDER));
    }
  }

  private static List<Draft> in(Path folder) throws IOException {
    String readMe = InputFile.read(folder.resolve("README.md")).text();
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(file -> file.toString().matches(".*\\.(ls[po]|scm|secd)"))
          .filter(file -> !file.startsWith(folder.resolve("tests")))
          .sorted(Comparator.comparingInt(Path::getNameCount).thenComparing(Path::toString))
          .map(file -> draft(file, readMe))
          .toList();
    }
  }

  /** Oxford has no comments, so the commands of its examples are in the folder's README. */
  private static Draft draft(Path file, String readMe) {
    Source source = InputFile.read(file);
    String name = Pattern.quote(file.getFileName().toString());
    Matcher command =
        Pattern.compile("(?m)^;* +secd run ([^|\\n]*? )?" + name + "([^|\\n]*)")
            .matcher(source.text() + readMe);
    var words =
        new ArrayList<>(
            WORD.matcher(
                    command.find() ? Objects.toString(command.group(1), "") + command.group(2) : "")
                .results()
                .map(word -> word.group(word.group(1) == null ? 2 : 1))
                .toList());
    String notation = takeOption("--notation", words);
    Strategy strategy = Strategy.named(takeOption("--strategy", words));
    takeOption("--cells", words);
    Matcher cells = CELLS.matcher(source.text());
    Draft draft =
        Draft.of(
            source,
            String.join(" ", words),
            FileKinds.languageOf(
                source, FileKinds.isObjectCode(source), null, Notations.named(notation), strategy),
            Settings.ofCells(cells.find() ? Integer.parseInt(cells.group(1)) : 0));
    return notation.endsWith(".notation")
        ? draft.withNotation(InputFile.read(file.resolveSibling(notation)).text())
        : draft;
  }

  /** Removes an option from a command's words, and gives its value; nothing if it is not there. */
  private static String takeOption(String option, List<String> words) {
    int at = words.indexOf(option);
    if (at < 0) {
      return "";
    }
    words.remove(at);
    return words.remove(at);
  }
}

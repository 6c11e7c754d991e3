package secd.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import secd.ShellWords;

/** A test program and its header, which {@code language/README.md} describes. */
public record Case(Path file, Map<String, String> header, String program) {
  private static final Set<String> KEYS =
      Set.of(
          "note", "args", "flags", "lib", "result", "error", "warning", "code", "heavy", "log",
          "never");

  static Case parse(Path file, String text) {
    var header = new HashMap<String, String>();
    String rest = text;
    while (rest.startsWith(";; ")) {
      int end = rest.indexOf('\n');
      String[] parts = rest.substring(";; ".length(), end).split(": ", 2);
      if (!KEYS.contains(parts[0])) {
        throw new IllegalArgumentException(file + " has the unknown key " + parts[0]);
      }
      header.merge(parts[0], parts.length > 1 ? parts[1] : "", (a, b) -> a + " " + b);
      rest = rest.substring(end + 1);
    }
    if (header.containsKey("result") == header.containsKey("error")) {
      throw new IllegalArgumentException(file + " needs either a result or an error");
    }
    return new Case(file, header, rest);
  }

  public boolean has(String key) {
    return header.containsKey(key);
  }

  public String text(String key) {
    return header.getOrDefault(key, "");
  }

  public List<String> words(String key) {
    return ShellWords.split(text(key));
  }

  /** Saves the program under a name that holds none of the words expected in a message. */
  public Path save(Path folder) throws IOException {
    String name = file.getFileName().toString();
    return Files.writeString(folder.resolve("p" + name.substring(name.lastIndexOf('.'))), program);
  }

  /** One of the flags with its value; empty if the test does not give it. */
  public List<String> option(String name) {
    List<String> flags = words("flags");
    int at = flags.indexOf(name);
    return at < 0 ? List.of() : flags.subList(at, at + 2);
  }

  /** The {@code --lib} options. */
  public List<String> libraries() {
    var options = new ArrayList<String>();
    for (String library : words("lib")) {
      options.addAll(List.of("--lib", file.resolveSibling(library).toString()));
    }
    return options;
  }

  @Override
  public String toString() {
    return Corpus.FOLDER.relativize(file).toString();
  }
}

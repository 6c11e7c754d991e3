package secd.check;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import secd.diagnostic.Fault;
import secd.host.InputFile;

/** A lecturer's own cases: a folder that is laid out as {@code --export} writes it. */
public final class OwnCases {
  static final String EXPECTED = ".expected";
  static final String ARGUMENTS = ".args";
  static final String CODE = ".secd";
  static final String SOURCE = ".lsp";

  private OwnCases() {}

  /** Those for a compiler if it {@code needsSource}, and else those for a machine. */
  public static List<ConformanceCase> read(Path folder, boolean needsSource) {
    var byName = new TreeMap<String, Map<String, String>>();
    for (Path file : InputFile.list(folder)) {
      String name = String.valueOf(file.getFileName());
      for (String extension : List.of(EXPECTED, ARGUMENTS, CODE, SOURCE)) {
        if (name.endsWith(extension) && !name.startsWith(".")) {
          String text = InputFile.read(file).text();
          byName
              .computeIfAbsent(
                  name.substring(0, name.length() - extension.length()), key -> new HashMap<>())
              .put(extension, text.endsWith("\n") ? text.substring(0, text.length() - 1) : text);
        }
      }
    }
    String input = needsSource ? SOURCE : CODE;
    var cases = new ArrayList<ConformanceCase>();
    byName.forEach(
        (name, files) -> {
          if (!files.containsKey(EXPECTED)
              || !(files.containsKey(CODE) || files.containsKey(SOURCE))) {
            throw new Fault(
                Fault.Kind.FILE,
                "the case " + folder.resolve(name) + " is not whole",
                shape(input));
          } else if (files.containsKey(input)) {
            cases.add(
                new ConformanceCase(
                    name, ConformanceCase.Group.OWN, "own", Problem.read("NIL"), List.of(), files));
          }
        });
    if (cases.isEmpty()) {
      throw new Fault(
          Fault.Kind.FILE,
          folder + " holds no case for a " + (needsSource ? "compiler" : "machine"),
          shape(input));
    }
    return cases;
  }

  private static String shape(String input) {
    return "a case is NAME" + EXPECTED + " and NAME" + input + ", and perhaps NAME" + ARGUMENTS;
  }
}

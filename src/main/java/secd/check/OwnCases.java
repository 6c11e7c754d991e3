package secd.check;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import secd.compiler.Compiler;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.view.CodeText;

/**
 * A lecturer's own cases: a folder that is laid out as {@code --export} writes it. What a case
 * lacks is worked out in the notation, with its rules and forms.
 */
public final class OwnCases {
  static final String EXPECTED = ".expected";
  static final String ARGUMENTS = ".args";
  static final String CODE = ".secd";
  static final String SOURCE = ".lsp";
  static final String CELLS = ".cells";
  private static final String SCHEME_SOURCE = ".scm";

  private OwnCases() {}

  /** Those for a compiler if it {@code needsSource}, and else those for a machine. */
  public static List<ConformanceCase> read(Path folder, Notation notation, boolean needsSource) {
    String input = needsSource ? SOURCE : CODE;
    var cases = new ArrayList<ConformanceCase>();
    filesByCase(folder)
        .forEach(
            (name, files) -> {
              String path = folder.resolve(name).toString();
              if (!files.containsKey(CODE) && !files.containsKey(SOURCE)) {
                throw new Fault(
                    Fault.Kind.FILE, "the case " + path + " is not whole", shape(input));
              }
              // Source that comes with its result may be for a compiler that knows more than secd.
              boolean mayCompile = !files.containsKey(EXPECTED) || notation.hasRules();
              if (files.containsKey(input) || (!needsSource && mayCompile)) {
                complete(path, files, input, notation);
                String cells = files.get(CELLS);
                HeapSizes heap =
                    cells == null ? HeapSizes.LARGE : HeapSizes.read(path + CELLS, cells);
                cases.add(
                    new ConformanceCase(
                        name,
                        ConformanceCase.Group.OWN,
                        "own",
                        Problem.read("NIL"),
                        List.of(),
                        heap,
                        files));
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

  private static Map<String, Map<String, String>> filesByCase(Path folder) {
    var byName = new TreeMap<String, Map<String, String>>();
    for (Path file : InputFile.list(folder)) {
      String name = String.valueOf(file.getFileName());
      for (String extension : List.of(EXPECTED, ARGUMENTS, CODE, SOURCE, SCHEME_SOURCE, CELLS)) {
        if (name.endsWith(extension) && !name.startsWith(".")) {
          // The line that names the notation is for secd, and a student's reader would stop at it.
          String text = InputFile.read(file).text().replaceFirst("\\A; notation: \\S+\n", "");
          byName
              .computeIfAbsent(
                  name.substring(0, name.length() - extension.length()), key -> new HashMap<>())
              .putIfAbsent(
                  extension.equals(SCHEME_SOURCE) ? SOURCE : extension,
                  text.endsWith("\n") ? text.substring(0, text.length() - 1) : text);
        }
      }
    }
    return byName;
  }

  private static void complete(
      String path, Map<String, String> files, String input, Notation notation) {
    if (files.containsKey(input) && files.containsKey(EXPECTED)) {
      return;
    }
    try {
      ObjectCode program = program(path, files, notation);
      files.computeIfAbsent(input, key -> CodeText.of(program));
      files.computeIfAbsent(
          EXPECTED, key -> Oracle.answer(program, arguments(path, files, notation)));
    } catch (Fault fault) {
      String lacking = files.containsKey(input) ? EXPECTED : input;
      var diagnostics = new ArrayList<Diagnostic>();
      diagnostics.add(
          Diagnostic.error(
              null,
              "the case "
                  + path
                  + " is not whole: it has no "
                  + lacking
                  + " file, and secd cannot work that out",
              notation.isDefault()
                  ? new String[] {"if it uses a course's own forms or rules, give --notation"}
                  : new String[0]));
      diagnostics.addAll(fault.diagnostics());
      throw new Fault(fault.kind(), diagnostics);
    }
  }

  /** A case's object code, or else its compiled source. */
  static ObjectCode program(String path, Map<String, String> files, Notation notation) {
    Compiler compiler = Problem.compiler(notation);
    String code = files.get(CODE);
    return DeepStack.compile(
        () ->
            code != null
                ? compiler.assemble(new Source(path + CODE, code))
                : compiler.compile(
                    new Source(path + SOURCE, requireNonNull(files.get(SOURCE))),
                    compiler.applies(!arguments(path, files, notation).isEmpty())));
  }

  static List<Datum> arguments(String path, Map<String, String> files, Notation notation) {
    String text = files.getOrDefault(ARGUMENTS, "");
    if (text.isBlank()) {
      return List.of();
    }
    String remedy = "the arguments are one list, as in (7 (A B))";
    Datum list =
        Reader.readOne(new Source(path + ARGUMENTS, text), Protocol.syntaxOf(notation), remedy);
    if (!list.isList()) {
      throw new Fault(Fault.Kind.SYNTAX, list.at(), "this is no list", remedy);
    }
    return list.items();
  }

  private static String shape(String input) {
    return "a case is NAME" + input + ", and perhaps NAME" + ARGUMENTS + " and NAME" + EXPECTED;
  }
}

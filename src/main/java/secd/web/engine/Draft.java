package secd.web.engine;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secd.compiler.FileKinds;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.NotationFile;
import secd.isa.Notations;
import secd.json.Field;
import secd.json.JsonObject;
import secd.number.Numerals;
import secd.vm.Settings;

/**
 * What the editor holds: a program as text, and how to run it.
 *
 * @param arguments S-expressions, one after another
 * @param input what an Oxford program's READ takes
 * @param notation a built-in name, or the text of a notation file; if empty, the source's first
 *     line decides
 * @param settings whose cells are 0 for a heap that fits the run closely
 */
public record Draft(
    String name,
    String source,
    String arguments,
    String input,
    Dialect dialect,
    String notation,
    boolean objectCode,
    Settings settings) {
  /** The longest program, in characters. The arguments and the input may each be as long again. */
  public static final int MAX_LENGTH = 200_000;

  public static final int MAX_CELLS = 1_000_000;
  public static final long MAX_STEPS = 20_000_000;

  /** A browser's stack is small. */
  static final int MAX_NESTING = 200;

  public Draft {
    if (Math.max(source.length(), Math.max(arguments.length(), input.length())) > MAX_LENGTH) {
      throw new Fault(
          Fault.Kind.FILE,
          "the text is longer than the page's limit of "
              + Diagnostic.count(MAX_LENGTH, "character"),
          "secd run and secd debug take larger programs");
    }
  }

  /** A file, in a language that has been chosen or told from it. */
  public static Draft of(Source file, String arguments, Language language, Settings settings) {
    return new Draft(
        withoutFolders(file.name()),
        file.text(),
        arguments,
        "",
        language.dialect(),
        spelling(language.notation()),
        FileKinds.isObjectCode(file),
        settings);
  }

  /** What New opens: a program that runs, in a language. */
  public static Draft starter(Language language) {
    Source file;
    if (language.dialect() == Dialect.OXFORD) {
      file = new Source("program.lso", "(add (quote 1) (quote 2))");
    } else if (language.notation().hasSchemeSource()) {
      file = new Source("program.scm", "(+ 1 2)");
    } else {
      file = new Source("program.lsp", "(ADD 1 2)");
    }
    return of(file, "", language, Settings.ofCells(0));
  }

  /** The text, under a name that says whether it is object code. */
  Source file() {
    var file = new Source(name, source);
    return FileKinds.isObjectCode(file) == objectCode
        ? file
        : new Source(withExtension(name, objectCode ? "secd" : "lsp"), source);
  }

  static String withExtension(String name, String extension) {
    return (name.contains(".") ? name.substring(0, name.lastIndexOf('.')) : name) + "." + extension;
  }

  Draft asSource() {
    return new Draft(name, source, arguments, input, dialect, notation, false, settings);
  }

  public static String withoutFolders(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
  }

  /** What {@link #notation} holds for a notation. */
  public static String spelling(Notation notation) {
    return notation.isDefault()
        ? ""
        : notation.equals(Notations.named(notation.name()))
            ? notation.name()
            : NotationFile.write(notation);
  }

  static Draft from(Field json) {
    String cells = json.get("cells").text();
    if (!cells.isEmpty()
        && (!Numerals.isNumeral(cells)
            || cells.length() > 9
            || Integer.parseInt(cells) < 0
            || Integer.parseInt(cells) > MAX_CELLS)) {
      throw new Fault(
          Fault.Kind.OUT_OF_MEMORY,
          "Heap must be empty, or a number of at most " + Diagnostic.count(MAX_CELLS, "cell"));
    }
    Settings settings =
        Settings.ofCells(cells.isEmpty() ? 0 : Integer.parseInt(cells))
            .with(Settings.Option.TAIL_CALLS, json.get("tailCalls").flag())
            .with(Settings.Option.WITHOUT_W, json.get("withoutW").flag())
            .with(Settings.Option.GC_STRESS, json.get("gcStress").flag());
    return new Draft(
        Diagnostic.cut(json.get("name").text()),
        json.get("source").text(),
        json.get("arguments").text(),
        json.get("input").text(),
        Objects.requireNonNullElse(Dialect.named(json.get("dialect").text()), Dialect.BOOK),
        json.get("notation").text(),
        json.get("objectCode").flag(),
        settings);
  }

  public JsonObject toJson() {
    return new JsonObject()
        .put("name", name)
        .put("source", source)
        .put("arguments", arguments)
        .put("input", input)
        .put("dialect", dialect.toString())
        .put("notation", notation)
        .put("objectCode", objectCode)
        .put("cells", settings.cells() == 0 ? "" : Integer.toString(settings.cells()))
        .put("tailCalls", settings.tailCalls())
        .put("withoutW", settings.withoutW())
        .put("gcStress", settings.stress());
  }

  Language language(Source text) {
    return FileKinds.languageOf(text, objectCode, dialect, notationOf(notation));
  }

  /** The reverse of {@link #spelling}; null where that is empty. */
  static @Nullable Notation notationOf(String spelling) {
    if (spelling.contains("(")) {
      return NotationFile.read("course.notation", new Source("notation", spelling));
    }
    Notation named = spelling.isEmpty() ? null : Notations.named(spelling);
    if (named == null && !spelling.isEmpty()) {
      throw Notations.unknown(spelling, null);
    }
    return named;
  }
}

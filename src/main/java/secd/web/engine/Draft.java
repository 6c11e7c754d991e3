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
import secd.isa.Strategy;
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
 * @param strategy counts only where the language has a choice of one
 * @param settings whose cells are 0 for a heap that fits the run closely
 */
public record Draft(
    String name,
    String source,
    String arguments,
    String input,
    Dialect dialect,
    String notation,
    Strategy strategy,
    boolean objectCode,
    Settings settings) {
  /** The longest program, in characters. The arguments and the input may each be as long again. */
  public static final int MAX_LENGTH = 200_000;

  public static final int MAX_CELLS = 1_000_000;
  public static final long MAX_STEPS = 20_000_000;

  /** The name of any notation that is not built in. The notation editor saves under it. */
  static final String NOTATION_FILE = "course.notation";

  /** A dot in a name such as "Ex 1.2" starts no extension. */
  private static final String EXTENSION = "\\.([A-Za-z]{3,4}|ss|SS)$";

  /** A browser's stack is small. */
  static final int MAX_NESTING = 200;

  /** A draft that is too long can still be saved, so this is checked only before it is run. */
  Draft requireWithinLimit() {
    if (Math.max(source.length(), Math.max(arguments.length(), input.length())) > MAX_LENGTH) {
      throw new Fault(
          Fault.Kind.FILE,
          "the text is longer than the page's limit of "
              + Diagnostic.count(MAX_LENGTH, "character"),
          "secd run and secd debug take larger programs");
    }
    return this;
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
            language.strategy(),
            FileKinds.isObjectCode(file),
            settings)
        .requireWithinLimit();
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
    return name.replaceFirst(EXTENSION, "") + "." + extension;
  }

  static boolean hasExtension(String name) {
    return name.matches(".*" + EXTENSION);
  }

  /** This draft in a notation, as {@link #spelling} gives it or as the text of its file. */
  public Draft withNotation(String spelling) {
    return new Draft(
        name, source, arguments, input, dialect, spelling, strategy, objectCode, settings);
  }

  Draft asSource() {
    return new Draft(name, source, arguments, input, dialect, notation, strategy, false, settings);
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

  /** A strategy as the page's script holds it. */
  static String spelling(Strategy strategy) {
    return strategy == Strategy.VALUE ? "" : strategy.toString();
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
        Objects.requireNonNullElse(Strategy.named(json.get("strategy").text()), Strategy.VALUE),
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
        .put("strategy", spelling(strategy))
        .put("objectCode", objectCode)
        .put("cells", settings.cells() == 0 ? "" : Integer.toString(settings.cells()))
        .put("tailCalls", settings.tailCalls())
        .put("withoutW", settings.withoutW())
        .put("gcStress", settings.stress());
  }

  Language language(Source text) {
    // The menu decides, where the command line would go by the name of the file.
    boolean isBook = notation.isEmpty() && FileKinds.declaredName(text).isEmpty();
    Language language =
        FileKinds.languageOf(
            text, objectCode, dialect, isBook ? Notation.BOOK : notationOf(notation));
    return strategy != Strategy.VALUE && language.hasStrategies()
        ? language.by(strategy)
        : language;
  }

  /** Whether a spelling is the text of a notation file, and not a built-in name. */
  static boolean isNotationFile(String spelling) {
    return spelling.contains("(") || spelling.contains("\n");
  }

  /** The reverse of {@link #spelling}; null where that is empty. */
  static @Nullable Notation notationOf(String spelling) {
    if (isNotationFile(spelling)) {
      return NotationFile.read(NOTATION_FILE, new Source(Messages.NOTATION, spelling));
    }
    Notation named = spelling.isEmpty() ? null : Notations.named(spelling);
    if (named == null && !spelling.isEmpty()) {
      throw Notations.unknown(spelling, null);
    }
    return named;
  }
}

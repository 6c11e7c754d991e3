package secd.web.engine;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import secd.compiler.FileKinds;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.Strategy;
import secd.json.Field;
import secd.json.JsonObject;
import secd.syntax.Reader;

/**
 * A draft as a file that means the same to Open and to the command line. Saving never fails: a
 * mistake in the text, the arguments or the notation costs at most a part of the command.
 */
final class SavedFile {
  private final Draft draft;
  private final Language language;
  private final Source file;

  /** What no file can hold, in words. */
  private final List<String> missing = new ArrayList<>();

  SavedFile(Draft draft, Course course) {
    this.draft = draft;
    language = languageOrPlain(draft);
    var plain = new Source(fileName(), draft.source());
    file = new Source(plain.name(), header(plain, course) + plain.text());
  }

  private static Language languageOrPlain(Draft draft) {
    try {
      return draft.language(draft.file());
    } catch (Fault mistakeInNotation) {
      return Language.of(draft.dialect());
    }
  }

  /** The extension tells object code from source, and Oxford's source from the book's. */
  private String fileName() {
    String name = draft.file().name();
    if (draft.objectCode()) {
      return name;
    } else if (language.dialect() == Dialect.OXFORD) {
      return Draft.withExtension(name, "lso");
    }
    return Draft.hasExtension(name)
        ? name
        : name + (language.notation().hasSchemeSource() ? ".scm" : ".lsp");
  }

  /** The lines that name the notation and the strategy, where the text does not. */
  private String header(Source plain, Course course) {
    if (draft.dialect() != Dialect.BOOK) {
      return "";
    }
    // The defaults are named only where Open would take the file for something else.
    Language assumed = course.languageOf(new Source(plain.name(), ""));
    var lines = new StringBuilder();
    if (FileKinds.declaredName(plain).isEmpty()
        && !(draft.notation().isEmpty()
            && assumed.notation().isDefault()
            && assumed.dialect() == Dialect.BOOK)) {
      lines.append("; notation: " + notationName() + "\n");
    }
    if (FileKinds.declaredStrategy(plain) == null
        && language.hasStrategies()
        && (draft.strategy() != Strategy.VALUE || course.starter().strategy() != Strategy.VALUE)) {
      lines.append("; strategy: " + draft.strategy() + "\n");
    }
    return lines.toString();
  }

  private String notationName() {
    return Draft.isNotationFile(draft.notation())
        ? Draft.NOTATION_FILE
        : requireNonNullElse(Notations.named(draft.notation()), Notation.BOOK).name();
  }

  /**
   * The file and its command. {@code snapshot} names the file that the draft is from, or is empty.
   */
  JsonObject toJson(Field libraries, String snapshot) {
    String input = language.dialect().hasInputOutput() ? draft.input() : "";
    String command;
    if (snapshot.isEmpty()) {
      command = piped(input, runCommand(libraries));
    } else {
      missing.add("the state, which holds any arguments");
      command = resumeCommand(snapshot, input);
    }
    if (!input.isBlank()) {
      missing.add("the input");
    }
    return new JsonObject()
        .put("name", file.name())
        .put("text", file.text())
        .put("missing", missing)
        .put("command", command);
  }

  private String runCommand(Field libraries) {
    var words = new ArrayList<>(List.of("secd", "run", quoted(file.name())));
    if (Draft.isNotationFile(draft.notation())) {
      missing.add("the notation, which its editor saves");
      words.add("--notation " + Draft.NOTATION_FILE);
    } else if (language.dialect() == Dialect.OXFORD && !isToldOxford()) {
      missing.add("the dialect");
      words.add("--dialect " + language.dialect());
    }
    for (Source library :
        draft.objectCode() ? List.<Source>of() : Job.librariesIn(language, libraries)) {
      missing.add("the library " + library.name());
      words.add("--lib " + quoted(library.name()));
    }
    if (!draft.arguments().isBlank()) {
      words.addAll(argumentWords());
    }
    return String.join(" ", words);
  }

  private boolean isToldOxford() {
    return FileKinds.declaredName(file).isEmpty()
        && FileKinds.languageOf(file, draft.objectCode(), null, null).equals(language);
  }

  private List<String> argumentWords() {
    try {
      var words = new ArrayList<>(List.of("--"));
      Reader.readAll(new Source("arguments", draft.arguments()), language.syntax().forTypedText())
          .forEach(argument -> words.add(quoted(argument.at().text())));
      missing.add("the arguments");
      return words;
    } catch (Fault unreadable) {
      missing.add("the arguments, which cannot be read and so are not in the command");
      return List.of();
    }
  }

  /** The command that runs on from a snapshot. */
  static String resumeCommand(String snapshot, String input) {
    return piped(input, "secd resume " + quoted(snapshot));
  }

  private static String piped(String input, String command) {
    return input.isBlank() ? command : "printf '%s\\n' " + quoted(input) + " | " + command;
  }

  /** One word of a POSIX shell. */
  private static String quoted(String word) {
    return word.matches("\\w[\\w.-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}

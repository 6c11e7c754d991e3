package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.json.Field;
import secd.json.JsonObject;

/**
 * A draft as a file that means the same to Open and to the command line.
 *
 * @param missing what no file can hold, in words
 * @param command runs the file with all of that
 */
record SavedFile(String name, String text, List<String> missing, String command) {
  static SavedFile of(Draft draft, Field libraries) {
    Source source = draft.file();
    Language language = draft.language(source);
    Notation notation = language.notation();
    boolean declares = !notation.isDefault() && FileKinds.declaredName(source).isEmpty();
    var file =
        new Source(
            nameFor(source.name(), language, draft.objectCode()),
            (declares ? "; " + notation.declaration() + "\n" : "") + source.text());
    var missing = new ArrayList<String>();
    var command = new ArrayList<>(List.of("secd", "run", quoted(file.name())));
    if (!notation.isDefault() && !notation.equals(Notations.named(notation.name()))) {
      missing.add("the notation's own file");
      command.add("--notation " + quoted(notation.name()));
    } else if (!FileKinds.languageOf(file, draft.objectCode(), null, null).equals(language)) {
      missing.add("the dialect");
      command.add("--dialect " + language.dialect());
    }
    for (Source library :
        draft.objectCode() ? List.<Source>of() : Job.librariesIn(language, libraries)) {
      missing.add("the library " + library.name());
      command.add("--lib " + quoted(library.name()));
    }
    if (!draft.arguments().isBlank()) {
      missing.add("the arguments");
      command.add("--");
      new Compiler(language)
          .readTyped(new Source("arguments", draft.arguments()))
          .forEach(argument -> command.add(quoted(argument.at().text())));
    }
    if (language.dialect().hasInputOutput() && !draft.input().isBlank()) {
      missing.add("the input");
      command.add(0, "printf '%s\\n' " + quoted(draft.input()) + " |");
    }
    return new SavedFile(file.name(), file.text(), missing, String.join(" ", command));
  }

  /** Oxford's source is known by its extension. */
  private static String nameFor(String name, Language language, boolean isObjectCode) {
    boolean isOxfordSource = language.dialect() == Dialect.OXFORD && !isObjectCode;
    return isOxfordSource ? Draft.withExtension(name, "lso") : name;
  }

  /** One word of a POSIX shell. */
  private static String quoted(String word) {
    return word.matches("\\w[\\w.-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  JsonObject toJson() {
    return new JsonObject()
        .put("name", name)
        .put("text", text)
        .put("missing", missing)
        .put("command", command);
  }
}

package secd.web.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.compiler.CompiledFile;
import secd.compiler.Compiler;
import secd.compiler.Library;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.json.Field;
import secd.syntax.Datum;

/**
 * A draft that has been compiled.
 *
 * @param program the code of the last expression, which takes the arguments
 * @param file null for object code
 */
record Job(Draft draft, ObjectCode program, List<Datum> arguments, @Nullable CompiledFile file) {
  /** {@code libraries} are the page's, of which those in the draft's syntax count. */
  static Job of(Draft draft, Source source, Field libraries) {
    Compiler compiler = compilerFor(draft, source, libraries);
    List<Datum> arguments = compiler.readTyped(new Source("arguments", draft.arguments()));
    if (draft.objectCode()) {
      return new Job(draft, compiler.assemble(source), arguments, null);
    }
    CompiledFile file = compiler.compileFile(source);
    return new Job(draft, file.last(compiler.applies(!arguments.isEmpty())), arguments, file);
  }

  static Compiler compilerFor(Draft draft, Source source, Field libraries) {
    Language language = draft.requireWithinLimit().language(source);
    var plain = new Compiler(language, Library.View.NONE, Draft.MAX_NESTING);
    return draft.objectCode() ? plain : plain.withLibraries(librariesIn(language, libraries));
  }

  /** The program's own warnings, and one for each argument that has a quote mark. */
  List<Diagnostic> warnings() {
    var warnings = new ArrayList<>(program.warningsFor(arguments.size()));
    for (Datum argument : arguments) {
      String typed = argument.at().text();
      if (typed.startsWith("'") && argument instanceof Datum.Pair) {
        warnings.add(
            Diagnostic.warning(
                argument.at(),
                "an argument is data and is not evaluated, so this one is a list that starts with"
                    + " QUOTE",
                "leave out the quote mark: " + Diagnostic.cut(typed.substring(1))));
      }
    }
    return warnings;
  }

  static List<Source> librariesIn(Language language, Field libraries) {
    return libraries.items().stream()
        .filter(library -> library.get("syntax").text().equals(language.syntax().name()))
        .map(library -> new Source(library.get("name").text(), library.get("text").text()))
        .toList();
  }

  /** A warning if text that is said to be object code compiles as source. */
  static List<Diagnostic> warningIfSource(Draft draft, Source text, Field libraries) {
    try {
      if (draft.objectCode()) {
        of(draft.asSource(), text, libraries);
        return List.of(
            Diagnostic.warning(
                null, "this looks like source", List.of(Remedy.Action.READ_AS_SOURCE)));
      }
      return List.of();
    } catch (Fault notSource) {
      return List.of();
    }
  }
}

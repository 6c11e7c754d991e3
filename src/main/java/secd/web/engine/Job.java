package secd.web.engine;

import java.util.List;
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

/** A draft that has been compiled. */
record Job(Draft draft, ObjectCode program, List<Datum> arguments, Compiler compiler) {
  /** {@code libraries} are the page's, of which those in the draft's syntax count. */
  static Job of(Draft draft, Source source, Field libraries) {
    Language language = draft.language(source);
    var plain = new Compiler(language, Library.View.NONE, Draft.MAX_NESTING);
    List<Datum> arguments = plain.readTyped(new Source("arguments", draft.arguments()));
    if (draft.objectCode()) {
      return new Job(draft, plain.assemble(source), arguments, plain);
    }
    Compiler compiler = plain.withLibraries(librariesIn(language, libraries));
    return new Job(
        draft,
        compiler.compile(source, compiler.applies(!arguments.isEmpty())),
        arguments,
        compiler);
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

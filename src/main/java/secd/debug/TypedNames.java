package secd.debug;

import java.util.List;
import java.util.Locale;
import secd.isa.Language;

/** Reads the name of a variable or a function that is typed at the debugger. */
final class TypedNames {
  private TypedNames() {}

  /** The names that {@code word} may mean, best first. In Scheme, another case will do. */
  static List<String> of(String word, Language language) {
    if (!language.notation().hasSchemeSource()) {
      return List.of(language.syntax().fold(word));
    }
    return List.of(
        language.notation().symbol(word),
        language.notation().symbol(word.toLowerCase(Locale.ROOT)));
  }
}

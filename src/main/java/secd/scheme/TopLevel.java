package secd.scheme;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The names that are in force at the top level of a file. */
sealed interface TopLevel permits Prelude, SourceFile {
  /** What an identifier means, if anything: with just that spelling, or else in another case. */
  @Nullable Meaning find(String identifier, boolean isExact);

  /** The meaning in another case, or else a variable that nothing has defined so far. */
  Meaning findIgnoringCase(String identifier);

  /** The variable that {@code set!} changes, where the identifier's value is {@code variable}. */
  Variable assignable(Variable variable, String identifier);

  /** Adds the names that a user may type. */
  void addNamesTo(Set<String> names);
}

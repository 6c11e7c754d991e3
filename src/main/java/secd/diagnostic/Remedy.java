package secd.diagnostic;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a user can do about a diagnostic. Advice that names a flag or a command is a value of its
 * own type, so that a front end without flags, such as the page, can word it for its own controls.
 */
public sealed interface Remedy {
  /** The wording for the command line. */
  String text();

  /** Lines of advice that read the same in every front end. */
  static List<Remedy> words(String... lines) {
    return Stream.of(lines).<Remedy>map(Words::new).toList();
  }

  /** Advice that reads the same in every front end. */
  record Words(String text) implements Remedy {}

  /** An action that needs no further detail. */
  enum Action implements Remedy {
    RAISE_CELLS("if the program needs more, raise --cells"),
    RAISE_STEPS("if the program needs more steps, raise --max-steps"),
    READ_AS_OBJECT_CODE("a file of object code has a name that ends in .secd or .lob"),
    READ_AS_SOURCE("a file of source has a name that does not end in .secd or .lob"),
    RESUME_SNAPSHOT("if this is a snapshot, secd resume runs on from it");

    private final String text;

    Action(String text) {
      this.text = text;
    }

    @Override
    public String text() {
      return text;
    }
  }

  /** Read the text in one of these built-in notations, each of which fits it. */
  record TryNotations(List<String> names) implements Remedy {
    @Override
    public String text() {
      return "this may be in another notation: try --notation " + Diagnostic.anyOf(names);
    }
  }

  /** Replace the name of a notation that does not exist by one of {@code names}. */
  record ChooseNotation(@Nullable String nearest, List<String> names) implements Remedy {
    public String choice() {
      return (nearest == null ? "" : "the nearest is " + nearest + "; ")
          + "choose "
          + Diagnostic.anyOf(names);
    }

    @Override
    public String text() {
      return choice() + ", or give --notation the path of a notation file";
    }
  }

  /** Write a notation that gives an instruction the name {@code name}. */
  record NameInstruction(String name) implements Remedy {
    public String example() {
      return "((NAMES (" + Diagnostic.cut(name) + " EQ)))";
    }

    @Override
    public String text() {
      return "if it is your course's name for one, say which in a notation file, as in "
          + example()
          + ", and give that file to --notation";
    }
  }

  /** Switch to {@code dialect}. The sentence has {@code before} and {@code after} around that. */
  record UseDialect(String before, String dialect, String after) implements Remedy {
    @Override
    public String text() {
      return before + "add --dialect " + dialect + after;
    }
  }

  /** Follow {@code advice} to define a name, or else take the name from a library. */
  record DefineOrImport(String advice) implements Remedy {
    @Override
    public String text() {
      return advice + ", or comes from --lib";
    }
  }
}

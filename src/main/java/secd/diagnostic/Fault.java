package secd.diagnostic;

import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something is wrong with the user's program or files. Its message is ready to print. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What went wrong, broadly. */
  public enum Kind {
    FILE,
    SYNTAX,
    /** The text ends inside an expression; more input could mend it. */
    UNFINISHED,
    COMPILE,
    RUN_TIME,
    /** A result has more bits than any integer may. */
    INTEGER_LIMIT,
    OUT_OF_MEMORY,
    STEP_LIMIT,
    INTERRUPTED
  }

  private final Kind kind;
  private final transient List<Diagnostic> diagnostics;

  public Fault(Kind kind, List<Diagnostic> diagnostics) {
    super(null, null, false, false);
    this.kind = kind;
    this.diagnostics = List.copyOf(diagnostics);
  }

  public Fault(Kind kind, @Nullable Position at, String message, String... remedy) {
    this(kind, List.of(Diagnostic.error(at, message, remedy)));
  }

  public Fault(Kind kind, @Nullable Position at, String message, List<Remedy> remedies) {
    this(kind, List.of(Diagnostic.error(at, message, remedies)));
  }

  public Fault(Kind kind, String message, String... remedy) {
    this(kind, List.of(Diagnostic.error(null, message, remedy)));
  }

  /** A fault of the running program. The machine adds the position and the chain of calls. */
  public static Fault atRunTime(String message, String... remedy) {
    return new Fault(Kind.RUN_TIME, message, remedy);
  }

  public static Fault atRunTime(String message, List<Remedy> remedies) {
    return new Fault(Kind.RUN_TIME, null, message, remedies);
  }

  public Kind kind() {
    return kind;
  }

  public List<Diagnostic> diagnostics() {
    return diagnostics;
  }

  /** The first error. */
  public Diagnostic first() {
    return diagnostics.get(0);
  }

  @Override
  public String getMessage() {
    return diagnostics.stream().map(Diagnostic::toString).collect(Collectors.joining("\n"));
  }
}

package secd;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.host.HostFaults;

/** A fault in a program or its files. The message is what the {@code secd} command would print. */
public final class SecdException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** What went wrong, broadly. */
  public enum Kind {
    /** A file cannot be read or written, or is no valid snapshot. */
    FILE,
    /** The text is no S-expression. */
    SYNTAX,
    /** The S-expression is no program. */
    COMPILE,
    /** An instruction cannot be carried out. */
    RUN_TIME,
    /** The cells have run out. */
    OUT_OF_MEMORY,
    /** {@link Machine#run(long)} has used up its steps. */
    STEP_LIMIT,
    /** The thread was interrupted. Its interrupt status is still set. */
    INTERRUPTED
  }

  /**
   * A place in a program's text.
   *
   * @param file the name that the program was given
   * @param line counted from 1
   * @param column counted from 1
   */
  public record Position(String file, int line, int column) implements java.io.Serializable {
    @Override
    public String toString() {
      return file + ":" + line + ":" + column;
    }
  }

  private final Kind kind;
  private final @Nullable Position position;

  private SecdException(Fault fault) {
    super(fault.getMessage());
    kind =
        switch (fault.kind()) {
          case UNFINISHED -> Kind.SYNTAX;
          case INTEGER_LIMIT -> Kind.RUN_TIME;
          default -> Kind.valueOf(fault.kind().name());
        };
    position = positionOf(fault.first().at());
  }

  static @Nullable Position positionOf(secd.diagnostic.@Nullable Position at) {
    return at == null ? null : new Position(at.source().name(), at.line(), at.column());
  }

  /** Does {@code work}, and turns its faults into this type. */
  static <T> T guard(Supplier<T> work) {
    try {
      return work.get();
    } catch (Fault fault) {
      throw new SecdException(fault);
    } catch (OutOfMemoryError e) {
      throw new SecdException(HostFaults.ofJavaHeap());
    }
  }

  /** Returns what went wrong. */
  public Kind kind() {
    return kind;
  }

  /** Returns where it went wrong; of several compile errors, the first. */
  public Optional<Position> position() {
    return Optional.ofNullable(position);
  }
}

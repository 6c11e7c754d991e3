package secd.trace;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.vm.Register;

/** A trace that someone else has made, read one state at a time. */
public sealed interface TheirStates permits TypedTable, JsonlStates {
  /** The {@code op} of a state in which C starts with no instruction. */
  String NO_INSTRUCTION = "(none)";

  /**
   * One row of a table, or one JSON line.
   *
   * @param step its number as it is written; null if it has none
   * @param registers the text of each register that it gives
   * @param op the instruction that it says runs next, perhaps with operands; null if not given
   * @param flaw why it cannot be compared, if it cannot
   */
  record State(
      int line,
      @Nullable String step,
      Map<Register, Position> registers,
      @Nullable Position op,
      @Nullable Fault flaw) {
    /** Whether it names an instruction, and has no mere gap for one. */
    boolean givesInstruction() {
      return op != null && !List.of(Shorthand.ANY, "...", Shorthand.REST).contains(op.text());
    }

    /**
     * Its step, if that is written as a whole number. A spreadsheet may write 3 as 3.0 or 3E+00.
     */
    @Nullable Long number() {
      if (step == null || !step.matches("[0-9]{1,15}(\\.[0-9]{0,20})?([eE][-+]?[0-9]{1,2})?")) {
        return null;
      }
      double number = Double.parseDouble(step);
      return number == Math.rint(number) ? Long.valueOf((long) number) : null;
    }
  }

  /** The name of the file. */
  String name();

  /** Null after the last. */
  @Nullable State next() throws IOException;

  /** What a name, in upper case, stands for at a step; null if it is not defined. */
  default @Nullable Shorthand meaning(String name, long step) {
    return null;
  }

  /** Whether some name has another meaning from this step on. */
  default boolean redefinesAt(long step) {
    return false;
  }

  /** The value that it says the run halts with, if it says. */
  default @Nullable Position result() {
    return null;
  }

  /** The faults of the lines that are neither a state nor a sound definition. */
  default List<Fault> strayLines() {
    return List.of();
  }

  /** Whether every state has a place for its instruction. */
  default boolean hasInstructionColumn() {
    return false;
  }

  /** Whether a person wrote it, and not a machine. */
  default boolean isTyped() {
    return this instanceof TypedTable;
  }

  /** Whether a file is empty or starts as a JSON object does. A title in brackets is no JSON. */
  static boolean startsAsJson(BufferedInputStream in) throws IOException {
    int enough = 4096;
    in.mark(enough);
    var visible = new StringBuilder();
    for (byte c : in.readNBytes(enough)) {
      if (c > ' ') { // This also passes over a byte-order mark, and the zeros of UTF-16.
        visible.append((char) c);
      }
    }
    in.reset();
    String start = visible.toString();
    return start.isEmpty() || List.of("{\"", "{}", "[{\"").stream().anyMatch(start::startsWith);
  }
}

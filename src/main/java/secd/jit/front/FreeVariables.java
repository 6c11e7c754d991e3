package secd.jit.front;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.jit.cache.Shape;

/** Finds the variables that a function takes from the first frames of its environment. */
final class FreeVariables {
  private static final int MOST_INSTRUCTIONS = 1000;

  /** What a flat closure may hold. A recipe would hand its environment to the stepper. */
  private static final Set<Op> ALLOWED =
      Set.of(
          Op.LD, Op.LDC, Op.NIL, Op.LDF, Op.AP, Op.RTN, Op.DUM, Op.RAP, Op.SEL, Op.JOIN, Op.CAR,
          Op.CDR, Op.ATOM, Op.NULL, Op.NUMBER, Op.SYMBOL, Op.CONS, Op.EQ, Op.AP0, Op.ERROR,
          Op.TRACE);

  private final CodeReader reader;
  private final int frames;
  private final List<Index> found = new ArrayList<>();
  private int instructionsLeft = MOST_INSTRUCTIONS;

  private FreeVariables(CodeReader reader, int frames) {
    this.reader = reader;
    this.frames = frames;
  }

  /**
   * Those in so many {@code frames}; empty if the code is too long, or cannot do without its
   * frames.
   */
  static Optional<Shape.Flat> of(CodeReader reader, int code, int frames) {
    var search = new FreeVariables(reader, frames);
    return search.scan(code, 1)
        ? Optional.of(new Shape.Flat(frames, search.found))
        : Optional.empty();
  }

  /** {@code own} frames lie in front of the environment. */
  private boolean scan(int code, int own) {
    int inner = own;
    for (Decoded decoded = reader.decode(code);
        decoded != null && --instructionsLeft > 0;
        decoded = reader.decode(decoded.next())) {
      Instruction instruction = decoded.instruction();
      if (instruction == Op.RTN || instruction == Op.JOIN) {
        return true;
      } else if (!isAllowed(decoded, inner)) {
        return false;
      }
      inner += instruction == Op.DUM ? 1 : instruction == Op.RAP ? -1 : 0;
    }
    return false;
  }

  private boolean isAllowed(Decoded decoded, int own) {
    if (decoded.instruction() == Op.LD) {
      return note(reader.index(decoded.operand(0)), own);
    } else if (decoded.instruction() == Op.LDF) {
      // The body of a LETREC runs in DUM's frame.
      return scan(
          decoded.operand(0), reader.instructionAt(decoded.next()) == Op.RAP ? own : own + 1);
    } else if (decoded.instruction() == Op.SEL) {
      return scan(decoded.operand(0), own) && scan(decoded.operand(1), own);
    }
    return !(decoded.instruction() instanceof Op op) || ALLOWED.contains(op);
  }

  private boolean note(@Nullable Index index, int own) {
    int frame = index == null ? -1 : index.frame() - own;
    if (index != null
        && frame >= 0
        && frame < frames
        && new Shape.Flat(frames, found).placeOf(frame, index.slot()) < 0) {
      found.add(new Index(frame, index.slot()));
    }
    return index != null;
  }
}

package secd.jit.cache;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Instruction;
import secd.isa.Op;

/**
 * The code that would be translated as one unit: a verified code list, with its branches and the
 * bodies of its LETs.
 */
public record Extent(int instructions, List<Integer> letBodies) {
  /**
   * Stops counting at {@code most} instructions, since branches that are shared can be countless.
   */
  public static Extent of(CodeReader reader, int code, int most) {
    var letBodies = new ArrayList<Integer>();
    var waiting = new ArrayDeque<>(List.of(code));
    int instructions = 0;
    while (!waiting.isEmpty() && instructions <= most) {
      for (Decoded next = reader.decode(waiting.pop());
          next != null && instructions++ <= most;
          next = reader.decode(next.next())) {
        Instruction following = reader.instructionAt(next.next());
        if (next.instruction() == Op.SEL) {
          waiting.addAll(next.operands());
        } else if (next.instruction() == Op.LDF && (following == Op.AP || following == Op.RAP)) {
          waiting.add(next.operand(0));
          letBodies.add(next.operand(0));
        }
      }
    }
    return new Extent(instructions, letBodies);
  }
}

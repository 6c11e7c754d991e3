package secd.scheme;

import java.util.EnumSet;
import java.util.Set;
import secd.isa.Builtin;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.SchemeOp;

/** What a program may do. One with none of these traits compiles to the book's kind of code. */
enum Trait {
  /** It assigns a variable, or changes data. */
  CHANGES_STATE,
  WRITES,
  CAPTURES_CONTINUATIONS,
  /** It may meet floats, fractions, strings, vectors, records or circular lists. */
  RICH_DATA;

  static Set<Trait> of(Instruction instruction) {
    Set<Effect> effects = instruction.effects();
    if (instruction.family() != Instruction.Family.SCHEME
        || instruction == Builtin.NUM_EQ
        || instruction == Builtin.FAIL
        || instruction == Builtin.COPY_LIST) {
      return Set.of();
    } else if (instruction == SchemeOp.SAVE || instruction == SchemeOp.RESTORE) {
      return EnumSet.of(CAPTURES_CONTINUATIONS);
    } else if (effects.contains(Effect.OUTPUT)) {
      return EnumSet.of(WRITES);
    }
    return effects.contains(Effect.DATA_CHANGE)
        ? EnumSet.of(CHANGES_STATE, RICH_DATA)
        : EnumSet.of(RICH_DATA);
  }
}

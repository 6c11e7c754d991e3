package secd.vm;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.rules.CourseRule;

/**
 * Lets the built-in instructions use a dump that rules have made. The stepper knows its own entries
 * by their flags, and counts the recipes among them. A rule may build, drop or change any entry, so
 * here only the shape of D counts.
 */
final class CourseDump {
  private final Stepper m;
  private final Memory memory;

  /** If no rule sets D, every entry is the stepper's own and its checks still hold. */
  private final boolean isSetByRules;

  private final boolean recipesPointToPairs;

  CourseDump(Stepper machine) {
    recipesPointToPairs = machine.code.notation().recipesPointToPairs();
    m = machine;
    memory = machine.memory;
    isSetByRules =
        machine.code.notation().extension().rules().values().stream()
            .flatMap(List::stream)
            .anyMatch(CourseRule::changesDump);
  }

  /** Makes the step and gives true, or leaves it to the stepper. */
  boolean step(@Nullable Instruction instruction) {
    if (instruction == Op.RTN || instruction == Op.UPD) {
      return returnToEntry(instruction == Op.UPD);
    } else if (instruction == Op.JOIN && isSetByRules && memory.isPair(m.d)) {
      m.c = m.car(m.d);
      m.d = m.cdr(m.d);
      return true;
    } else if (instruction == SchemeOp.RESTORE) {
      restore();
      return true;
    } else if (instruction == Op.AP0 && memory.isPair(m.s)) {
      resetIfAbandoned(m.first(m.s));
    } else if ((instruction == Op.SOR || instruction == Op.NON) && m.forcing != 0) {
      m.forcing = (int) recipesInProgress().count();
    }
    return false;
  }

  private boolean returnToEntry(boolean updates) {
    if (!Dumps.hasThreeItems(memory, m.d) || (updates && !memory.isRecipe(topOf(m.first(m.d))))) {
      throw Fault.atRunTime(
          m.code.nameAt(m.c)
              + " needs the entry of a "
              + (updates ? "recipe" : "call")
              + " on top of the dump");
    } else if (!isSetByRules && !(updates && memory.tag(m.d) == Tag.UPDATE)) {
      return false;
    }
    m.needValue();
    if (updates && recipesPointToPairs && memory.isDataPair(m.first(m.s))) {
      pointRecipeTo(m.first(m.s));
    } else if (updates) {
      m.update(m.first(m.s));
    } else {
      m.resume(m.cons(m.first(m.s), m.first(m.d)));
    }
    return true;
  }

  private void pointRecipeTo(int pair) {
    int stack = m.cons(pair, m.cdr(m.first(m.d)));
    memory.rewrite(m.first(m.first(m.d)), Tag.FORCED, pair, Registers.NIL);
    m.forcing--;
    m.resume(stack);
  }

  private void restore() {
    m.needTwoValues();
    int dump = m.first(m.s);
    if (!Dumps.hasThreeItems(memory, dump)) {
      throw m.operations.wrongOperand(m.c, "a dump that starts with the entry of a call", dump);
    }
    int stack = m.cons(m.second(m.s), m.first(dump));
    m.d = dump;
    m.resume(stack);
  }

  /** A recipe whose entry a rule has dropped, as an exception does, is computed afresh. */
  private void resetIfAbandoned(int recipe) {
    if (memory.tag(recipe) == Tag.FORCING
        && recipesInProgress().noneMatch(other -> other == recipe)) {
      memory.rewrite(recipe, Tag.RECIPE, m.car(recipe), m.cdr(recipe));
    }
  }

  /** The r of each {@code (r . s)} that AP0 has left on the dump. */
  private IntStream recipesInProgress() {
    return IntStream.iterate(m.d, memory::isPair, memory::cdr)
        .limit(memory.size())
        .map(rest -> topOf(m.car(rest)))
        .filter(top -> memory.tag(top) == Tag.FORCING);
  }

  private int topOf(int stack) {
    return memory.isPair(stack) ? m.car(stack) : Registers.NIL;
  }
}

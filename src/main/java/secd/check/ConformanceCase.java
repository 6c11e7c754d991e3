package secd.check;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Notation;
import secd.syntax.Datum;

/**
 * A program for someone's machine or compiler to get right.
 *
 * @param focus the instruction that it tests, or else the name of its group
 * @param expression LispKit with bare numbers, or {@code (CODE instruction ...)}
 * @param arguments what the expression's value is applied to, if there are any
 * @param files the texts of a lecturer's own case, by their extension; none for any other
 */
public record ConformanceCase(
    String name,
    Group group,
    String focus,
    Datum expression,
    List<Datum> arguments,
    Map<String, String> files) {
  public ConformanceCase(
      String name, Group group, String focus, Datum expression, List<Datum> arguments) {
    this(name, group, focus, expression, arguments, Map.of());
  }

  /** A part of the suite. */
  public enum Group {
    INSTRUCTIONS(true),
    PROGRAMS(true),
    CORNERS(true),
    DELAY(false),
    COLLECTION(false),
    RANDOM(true),
    OWN(true);

    final boolean runsUnasked;

    Group(boolean runsUnasked) {
      this.runsUnasked = runsUnasked;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  boolean isObjectCode() {
    return expression.startsWith("CODE");
  }

  /** The instruction in focus, if it is one. */
  @Nullable Instruction instruction() {
    return Instructions.named(focus);
  }

  /** Its row in a report. */
  String topic(Notation notation) {
    Instruction instruction = instruction();
    String name = instruction == null ? focus : notation.nameOf(instruction);
    return group == Group.CORNERS ? name + " (corner)" : name;
  }

  /** Whether {@code word} names this case, its instruction or topic, or its group. */
  boolean isCalled(String word, Notation notation) {
    return word.equalsIgnoreCase(name)
        || word.equalsIgnoreCase(group.name())
        || (instruction() == null && word.equalsIgnoreCase(focus))
        || (instruction() != null
            && Objects.equals(instruction(), notation.instructionNamed(word)));
  }

  ConformanceCase with(Datum other) {
    return new ConformanceCase(name, group, focus, other, arguments);
  }
}

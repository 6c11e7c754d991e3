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
 * @param focus the instruction that it tests, or else its topic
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
    HeapSizes heap,
    Map<String, String> files) {
  public ConformanceCase(
      String name, Group group, String focus, Datum expression, List<Datum> arguments) {
    this(name, group, focus, expression, arguments, HeapSizes.AMPLE, Map.of());
  }

  /** A part of the suite. */
  public enum Group {
    INSTRUCTIONS(true),
    PROGRAMS(true),
    CORNERS(true),
    DELAY(false),
    COLLECTION(false),
    /** The collection cases where the heap has no known size, and so no collector is tested. */
    LONG_RUNS(false),
    TAIL_CALLS(false),
    RANDOM(true),
    OWN(true);

    final boolean runsUnasked;

    Group(boolean runsUnasked) {
      this.runsUnasked = runsUnasked;
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  boolean isObjectCode() {
    return expression.startsWith("CODE");
  }

  /** Whether it is about memory. Such a case is long, and says nothing of a single instruction. */
  boolean isAboutMemory() {
    return group == Group.COLLECTION || group == Group.LONG_RUNS || group == Group.TAIL_CALLS;
  }

  /** Whether the size of its heap is part of the test. */
  boolean hasSmallHeap() {
    return isAboutMemory() || files.containsKey(OwnCases.CELLS);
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
        || word.equalsIgnoreCase(group.toString())
        || (instruction() == null && word.equalsIgnoreCase(focus))
        || (instruction() != null && Objects.equals(instruction(), notation.instructionNamed(word)))
        || (word.equalsIgnoreCase(DottedPairs.WORD) && DottedPairs.areNeededBy(this, notation));
  }

  ConformanceCase with(Datum other) {
    return new ConformanceCase(name, group, focus, other, arguments);
  }

  ConformanceCase in(Group other) {
    return new ConformanceCase(name, other, other.toString(), expression, arguments, heap, files);
  }
}

package secd.isa;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Numerals;
import secd.rules.CourseRule;
import secd.syntax.SchemeText;

/**
 * How a course writes the machine. Code asks for the one fact that it depends on.
 *
 * @param firstIndex the number of the first frame, and of the first item, in LD's operand
 * @param writesIndexAsList whether LD's operand is compiled to {@code (i j)}, not {@code (i . j)}
 * @param topIsLeft whether the top of the stack is the left operand of arithmetic and comparisons
 * @param trueValue what a test gives when it holds; atoms are given as they print
 * @param falseValues a test gives the first, and SEL takes them all as false
 * @param keepsSymbols whether symbols keep their case, and data prints as Scheme prints it
 * @param names further names of instructions; an instruction compiles to the first that it has
 * @param lacks the instructions of {@link Instruction.Family#COURSES} that it does not have
 * @param extension the course's own rules and forms
 */
public record Notation(
    String name,
    Conventions conventions,
    int firstIndex,
    boolean writesIndexAsList,
    boolean topIsLeft,
    String trueValue,
    List<String> falseValues,
    boolean hasSchemeSource,
    boolean keepsSymbols,
    Map<String, Instruction> names,
    List<Instruction> lacks,
    Extension extension) {

  /** The facts that no key of a notation file sets, since the courses agree on them. */
  public enum Conventions {
    BOOK(
        /* numberedOpcodes= */ true,
        /* finalAp= */ true,
        /* needsStop= */ true,
        /* onlyTrueIsTrue= */ true),
    COURSES(
        /* numberedOpcodes= */ false,
        /* finalAp= */ false,
        /* needsStop= */ false,
        /* onlyTrueIsTrue= */ false);

    private final boolean numberedOpcodes;
    private final boolean finalAp;
    private final boolean needsStop;
    private final boolean onlyTrueIsTrue;

    Conventions(
        boolean numberedOpcodes, boolean finalAp, boolean needsStop, boolean onlyTrueIsTrue) {
      this.numberedOpcodes = numberedOpcodes;
      this.finalAp = finalAp;
      this.needsStop = needsStop;
      this.onlyTrueIsTrue = onlyTrueIsTrue;
    }
  }

  /** Henderson's. */
  public static final Notation BOOK =
      new Notation(
          "book",
          Conventions.BOOK,
          0,
          false,
          false,
          "T",
          List.of("F", "NIL"),
          false,
          false,
          Map.of(),
          Instructions.of(Instruction.Family.COURSES),
          Extension.NONE);

  /** Whether an instruction is an Int cell, its opcode. If not, it is a Symbol, its name. */
  public boolean hasNumberedOpcodes() {
    return conventions.numberedOpcodes;
  }

  /** Whether a program always starts with its arguments on S, and ends by applying its value. */
  public boolean hasFinalAp() {
    return conventions.finalAp;
  }

  /** Whether it is a fault for the code to run out. If not, that ends the run. */
  public boolean needsStop() {
    return conventions.needsStop;
  }

  /** Whether SEL takes nothing but {@link #trueValue} as true. If not, all but the false values. */
  public boolean takesOnlyTrueAsTrue() {
    return conventions.onlyTrueIsTrue;
  }

  /** Whether a file is read in this notation unless it says otherwise, so that none need say so. */
  public boolean isDefault() {
    return conventions == BOOK.conventions;
  }

  /** Whether a strict machine in this notation may have {@code instruction}. */
  public boolean has(Instruction instruction) {
    return instruction.family() == Instruction.Family.SCHEME
        ? hasSchemeSource
        : !lacks.contains(instruction);
  }

  /** The instructions that need no rule, and to which NAMES can give further names. */
  List<Instruction> builtInInstructions() {
    var all = new ArrayList<>(Instructions.all());
    all.addAll(hasSchemeSource ? Instructions.ofScheme() : List.of());
    return all;
  }

  public String falseValue() {
    return falseValues.get(0);
  }

  /** The same machine, programmed in LispKit. */
  public Notation withLispKitSource() {
    return copy(false, names, extension);
  }

  /** The same conventions, with other names, rules and forms. */
  Notation with(Map<String, Instruction> otherNames, Extension otherExtension) {
    return copy(hasSchemeSource, otherNames, otherExtension);
  }

  private Notation copy(
      boolean isScheme, Map<String, Instruction> otherNames, Extension otherExtension) {
    return new Notation(
        name,
        conventions,
        firstIndex,
        writesIndexAsList,
        topIsLeft,
        trueValue,
        falseValues,
        isScheme,
        isScheme && keepsSymbols,
        otherNames,
        lacks,
        otherExtension);
  }

  /** Whether the course has written rules. Its programs then run on the stepper alone. */
  public boolean hasRules() {
    return !extension.rules().isEmpty();
  }

  /**
   * Whether UPD makes a recipe point to a pair, where the book's makes it a copy. A copy would not
   * see what a rule changes later. Scheme's UPD never copies, and is not meant here.
   */
  public boolean recipesPointToPairs() {
    return hasRules()
        && !hasSchemeSource
        && extension.rules().values().stream()
            .flatMap(List::stream)
            .anyMatch(CourseRule::changesOperand);
  }

  /** The course's rules for {@code instruction}, in the order in which they are tried. */
  public List<CourseRule> rulesOf(Instruction instruction) {
    return extension.rules().getOrDefault(instruction.mnemonic(), List.of());
  }

  /** The course's form that {@code word} names, in any case. */
  public @Nullable SourceForm form(String word) {
    return extension.forms().isEmpty()
        ? null
        : extension.forms().get(word.toUpperCase(Locale.ROOT));
  }

  /** How many operands always follow {@code instruction} in the code. */
  public int operandCount(Instruction instruction) {
    int count = mostOperands(instruction);
    for (CourseRule rule : rulesOf(instruction)) {
      count = Math.min(count, rule.operands());
    }
    return instruction instanceof CourseOp ? count : instruction.operands().count();
  }

  /** How many operands may follow it, where some of its rules take more than others. */
  public int mostOperands(Instruction instruction) {
    int count = instruction.operands().count();
    for (CourseRule rule : rulesOf(instruction)) {
      count = Math.max(count, rule.operands());
    }
    return count;
  }

  /**
   * The comment that starts a saved program. If it names a file, the program is refused without
   * {@code --notation}, where the book's rules could give a wrong answer.
   */
  public String declaration() {
    return "notation: " + Diagnostic.printable(name, '_').replace(' ', '_');
  }

  /** A memory whose cells T and F hold this notation's truth values. */
  public Memory newMemory() {
    return new Memory(trueValue, falseValue());
  }

  /** Whether SEL takes its first branch on {@code value}. */
  public boolean isTrue(Memory memory, int value) {
    if (value == Memory.T || value == Memory.F) {
      return value == Memory.T;
    } else if (takesOnlyTrueAsTrue()) {
      return memory.isSameAtom(value, Memory.T);
    } else if (memory.isSymbol(value)) {
      return !falseValues.contains(memory.name(value)) || Numerals.isNumeral(memory.name(value));
    }
    return memory.tag(value) != Tag.INT || !falseValues.contains(Long.toString(memory.word(value)));
  }

  /** The instruction that {@code word} names, in any case. */
  public @Nullable Instruction instructionNamed(String word) {
    String folded = word.toUpperCase(Locale.ROOT);
    Instruction instruction = names.getOrDefault(folded, extension.instructions().get(folded));
    instruction = instruction == null ? Instructions.named(word) : instruction;
    if (instruction == null && hasSchemeSource) {
      instruction =
          Instructions.ofSchemeNamed(folded.startsWith("%") ? folded.substring(1) : folded);
    }
    return instruction != null && has(instruction) ? instruction : null;
  }

  /** The name that {@code instruction} compiles to. */
  public String nameOf(Instruction instruction) {
    for (var entry : names.entrySet()) {
      if (entry.getValue().equals(instruction)) {
        return entry.getKey();
      }
    }
    // A course may use the name of one of Scheme's instructions for another. Then it is %NAME.
    return (names.containsKey(instruction.mnemonic()) ? "%" : "") + instruction.mnemonic();
  }

  /** The machine's name for the symbol that Scheme source calls {@code name}. */
  public String symbol(String name) {
    String folded = keepsSymbols ? name : name.toUpperCase(Locale.ROOT);
    return !keepsSymbols && folded.equals("NIL") ? folded : SchemeText.spelling(folded);
  }

  /** LD's operand, as in {@code (0 . 1)}, where {@code frame} and {@code item} are any texts. */
  public String index(Object frame, Object item) {
    return "(" + frame + (writesIndexAsList ? " " : " . ") + item + ")";
  }
}

package secd.vm;

import java.math.BigInteger;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.isa.CodeReader;
import secd.isa.DebugInfo;
import secd.isa.Index;
import secd.isa.LabelledGraph;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.isa.Primitive;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.syntax.Strings;

/**
 * The meanings and faults that both tiers share, so that they agree. An instruction is given as
 * {@code at}, the code that starts with it, so that a message can call it what the program does.
 */
public record Operations(Memory memory, DebugInfo debugInfo, Language language, CodeReader code) {
  private static final int LONGEST_VALUE = 80;

  /** ERROR and TRACE write values in full, but shared cells can print as an endless text. */
  private static final int LONGEST_FULL_VALUE = 1_000_000;

  public Operations(Memory memory, DebugInfo debugInfo, Language language) {
    this(memory, debugInfo, language, new CodeReader(memory, language));
  }

  /**
   * How a result prints. A lazy closure is shown by name, since forcing it whole might never end;
   * so is a procedure of Scheme source, where it is no pair.
   */
  public Graph resultGraph() {
    if (language.isLazy()) {
      return new LabelledGraph(memory, debugInfo);
    }
    return new PlainGraph(memory) {
      @Override
      public @Nullable String leaf(int node) {
        boolean isProcedure =
            memory.isClosure(node)
                && language.notation().hasSchemeSource()
                && debugInfo.namesAt(memory, memory.car(node)) != null;
        return isProcedure ? show(node) : super.leaf(node);
      }
    };
  }

  /** A value as a message shows it. */
  public String show(int value) {
    return Printer.text(new LabelledGraph(memory, debugInfo), value, LONGEST_VALUE);
  }

  public String showInFull(int value) {
    return Printer.text(new LabelledGraph(memory, debugInfo), value, LONGEST_FULL_VALUE);
  }

  /** The fault of ERROR, whose operand is the list of the values that it was given. */
  public Fault error(int values) {
    var message = new StringBuilder();
    int rest = values;
    for (; memory.isPair(rest) && message.length() < LONGEST_FULL_VALUE; rest = memory.cdr(rest)) {
      int item = memory.car(rest);
      boolean isText =
          language.notation().hasSchemeSource()
              && memory.isSymbol(item)
              && Strings.isString(memory.name(item));
      message.append(' ').append(isText ? Strings.contentOf(memory.name(item)) : showInFull(item));
    }
    return Fault.atRunTime(
        !memory.isNil(rest)
            ? showInFull(values)
            : message.isEmpty() ? "ERROR" : message.substring(1));
  }

  /** Whether a TRACE with this label stands for an expression of a file that has several. */
  public boolean isResultLabel(int label) {
    return memory.isSymbol(label)
        && language.notation().hasSchemeSource()
        && memory.name(label).equals(ObjectCode.RESULT_LABEL);
  }

  /** What TRACE writes. */
  public void trace(int label, int value, Log log) {
    if (isResultLabel(label)) {
      var text = new StringBuilder();
      Printer.print(resultGraph(), value, text);
      log.result(text.toString());
    } else {
      log.trace(showInFull(label) + " " + showInFull(value));
    }
  }

  /** The fault of giving {@code value} to an instruction that {@code needs} something else. */
  public Fault wrongOperand(int at, String needs, int value) {
    String message = code.nameAt(at) + " needs " + needs + ", not " + show(value);
    boolean needsForce = memory.isRecipe(value) && !language.isLazy();
    return needsForce
        ? Fault.atRunTime(message, "FORCE gives the value of a recipe")
        : Fault.atRunTime(message);
  }

  public void requirePair(int at, int value) {
    if (!memory.isPair(value)) {
      throw wrongOperand(at, "a pair", value);
    }
  }

  /** Any pair whose car starts as code does may be applied, however it was made. */
  public boolean isFunction(int value) {
    return memory.isClosure(value)
        || (memory.isPair(value) && code.looksLikeCode(memory.car(value)));
  }

  public int requireFunction(int value) {
    if (!isFunction(value)) {
      throw notAFunction(value);
    }
    return value;
  }

  Fault notAFunction(int value, String... remedy) {
    return Fault.atRunTime("cannot apply " + show(value) + ": it is not a function", remedy);
  }

  /** The Oxford tape tests for a number by adding 0, so there any value plus 0 is allowed. */
  public boolean allowsAddingZero(int at) {
    return language.dialect().isPermissive() && code.instructionAt(at) == Primitive.ADD;
  }

  public void requireNumbers(int at, int left, int right) {
    if (!memory.isInt(left)
        && !(isSmall(right) && memory.word(right) == 0 && allowsAddingZero(at))) {
      throw wrongOperand(at, "a number", left);
    } else if (!memory.isInt(right)) {
      throw wrongOperand(at, "a number", right);
    }
  }

  /** A new cell with the result, for operands that have passed {@link #requireNumbers}. */
  public int arithmetic(Primitive primitive, int left, int right) {
    long result =
        isSmall(left) && isSmall(right)
            ? primitive.apply(memory.word(left), memory.word(right))
            : Primitive.NEEDS_EXACT;
    if (result != Primitive.NEEDS_EXACT) {
      return memory.number(result);
    }
    BigInteger a = memory.isInt(left) ? memory.integer(left) : BigInteger.ZERO;
    return memory.number(primitive.apply(a, memory.integer(right)));
  }

  /** The sign of {@code left - right}. */
  public int order(int left, int right) {
    return isSmall(left) && isSmall(right)
        ? Long.compare(memory.word(left), memory.word(right))
        : memory.integer(left).compareTo(memory.integer(right));
  }

  private boolean isSmall(int value) {
    return memory.tag(value) == Tag.INT;
  }

  public void requireNotForcing(int recipe) {
    if (memory.tag(recipe) == Tag.FORCING) {
      throw Fault.atRunTime(
          "this recipe needs its own value",
          "its definition depends on itself before giving anything");
    }
  }

  /** What the LD {@code at} loads from {@code environment}. */
  public int locate(int at, int environment) {
    Index index = code.index(operandOf(at));
    if (index == null) {
      throw notAnIndex(at);
    }
    int frames = drop(environment, index.frame());
    if (memory.isPair(frames) && memory.tag(frames) != Tag.DUMMY) {
      int items = drop(memory.car(frames), index.slot());
      if (memory.isPair(items)) {
        return memory.car(items);
      } else if (language.dialect().isPermissive() && memory.isNil(items)) {
        return Cells.NIL;
      }
    }
    throw new MissingVariable(this, at, environment).fault();
  }

  private Fault notAnIndex(int at) {
    int first = language.notation().firstIndex();
    return Fault.atRunTime(
        code.nameAt(at)
            + " needs an index "
            + language.notation().index("frame", "item")
            + (first == 0 ? "" : " that counts from " + first)
            + ", not "
            + show(operandOf(at)),
        notationAdvice(other -> new CodeReader(memory, other).index(operandOf(at)) != null));
  }

  int operandOf(int at) {
    return memory.car(memory.cdr(at));
  }

  /** {@code list} without its first {@code count} items, or its end if it has fewer. */
  public int drop(int list, int count) {
    int rest = list;
    for (int i = 0; i < count && memory.isPair(rest); i++) {
      rest = memory.cdr(rest);
    }
    return rest;
  }

  /** The fault of the LD {@code at}, which has come to a frame that RAP has not filled. */
  public Fault unfilledFrame(int at) {
    return new MissingVariable(this, at, Cells.NIL).unfilled();
  }

  /** The remedy that names the notations which {@code fit}, if this dialect has notations. */
  List<Remedy> notationAdvice(Predicate<Notation> fit) {
    return language.dialect().isLazy() ? List.of() : Notations.remedies(language.notation(), fit);
  }
}

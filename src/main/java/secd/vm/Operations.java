package secd.vm;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.isa.CodeReader;
import secd.isa.Comparison;
import secd.isa.DebugInfo;
import secd.isa.Index;
import secd.isa.LabelledGraph;
import secd.isa.Language;
import secd.isa.Names;
import secd.isa.Notation;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.isa.Primitive;
import secd.isa.SchemeGraph;
import secd.isa.SchemeValues;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.SchemeCells;
import secd.memory.Tag;
import secd.number.Arithmetic;
import secd.syntax.Graph;
import secd.syntax.Printer;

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
   * How a result prints. A lazy closure is shown by name, since forcing it whole might never end.
   */
  public Graph resultGraph() {
    return language.isLazy() || isScheme() ? messageGraph() : forced(new PlainGraph(memory));
  }

  private Graph messageGraph() {
    return isScheme()
        ? new SchemeGraph(memory, debugInfo, language.notation(), false)
        : forced(new LabelledGraph(memory, debugInfo));
  }

  private Graph forced(Graph cells) {
    return language.notation().recipesPointToPairs() ? new ForcedValues(memory, cells) : cells;
  }

  private boolean isScheme() {
    return language.notation().hasSchemeSource();
  }

  /**
   * The values that a result stands for. One of Scheme's may be several, or unspecified and so
   * none.
   */
  public int[] shownValues(int result) {
    SchemeCells cells = memory.scheme();
    if (!cells.is(Kind.VALUES, result)) {
      // Every run comes here, and the first stream of a process takes milliseconds to start.
      return cells.is(Kind.UNSPECIFIED, result) ? new int[0] : new int[] {result};
    }
    return Arrays.stream(cells.elements(result))
        .filter(value -> !cells.is(Kind.UNSPECIFIED, value))
        .toArray();
  }

  /** What Scheme's builtins work with, on a machine that has these {@code devices}. */
  public SchemeValues schemeValues(Devices devices) {
    return new SchemeValues(
        memory,
        debugInfo,
        language.notation(),
        text -> devices.log.output(text),
        amount -> devices.work += amount);
  }

  /** A value as a message shows it. */
  public String show(int value) {
    return Printer.text(messageGraph(), value, LONGEST_VALUE);
  }

  public String showInFull(int value) {
    return Printer.text(messageGraph(), value, LONGEST_FULL_VALUE);
  }

  /** The fault of ERROR, whose operand is the list of the values that it was given. */
  public Fault error(int values) {
    var message = new StringBuilder();
    int rest = values;
    for (; memory.isPair(rest) && message.length() < LONGEST_FULL_VALUE; rest = memory.cdr(rest)) {
      int item = memory.car(rest);
      boolean isText = memory.scheme().is(Kind.STRING, item);
      message
          .append(' ')
          .append(
              isText ? Diagnostic.printable(memory.scheme().text(item), ' ') : showInFull(item));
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
      for (int shown : shownValues(value)) {
        var text = new StringBuilder();
        Printer.print(resultGraph(), shown, text);
        log.result(text.toString());
      }
    } else {
      log.trace(showInFull(label) + " " + showInFull(value));
    }
  }

  /** The fault of giving {@code value} to an instruction that {@code needs} something else. */
  public Fault wrongOperand(int at, String needs, int value) {
    String message = code.nameAt(at) + " needs " + needs + ", not " + show(value);
    boolean needsForce = memory.isRecipe(value) && !language.isLazy();
    return needsForce
        ? Fault.atRunTime(
            message,
            isScheme() ? "force gives the value of a promise" : "FORCE gives the value of a recipe")
        : Fault.atRunTime(message);
  }

  public void requirePair(int at, int value) {
    if (!memory.isPair(value)) {
      throw wrongOperand(at, "a pair", value);
    }
  }

  public void requireDataPair(int at, int value) {
    if (!memory.isDataPair(value)) {
      throw wrongOperand(at, "a pair", value);
    }
  }

  /**
   * The arguments of the running function, past the count that the ARGS or REST {@code at} gives.
   * It is a fault if there are fewer, or if there are more and it {@code takesMore} is false.
   */
  public int furtherArguments(int at, int environment, boolean takesMore) {
    if (memory.tag(operandOf(at)) != Tag.INT || memory.word(operandOf(at)) < 0) {
      throw wrongOperand(at, "a count", operandOf(at));
    } else if (!memory.isPair(environment)) {
      throw Fault.atRunTime(code.nameAt(at) + " needs a frame in the environment");
    }
    long wanted = memory.word(operandOf(at));
    int rest = memory.car(environment);
    int count = 0;
    for (; count < wanted && count < memory.size() && memory.isPair(rest); count++) {
      rest = memory.cdr(rest);
    }
    if (count == wanted && (takesMore || memory.isNil(rest))) {
      return rest;
    }
    for (; count < memory.size() && memory.isPair(rest); count++) {
      rest = memory.cdr(rest);
    }
    throw wrongCount(at, count, takesMore);
  }

  /** The fault of the ARGS or REST {@code at}, in a function that was {@code given} so many. */
  public Fault wrongCount(int at, int given, boolean takesMore) {
    Names names = debugInfo.namesAt(memory, at);
    boolean isAnonymous = names == null || names.function().equalsIgnoreCase(Names.ANONYMOUS);
    return Fault.atRunTime(
        (names == null || isAnonymous ? "this procedure" : Diagnostic.cut(names.function()))
            + (takesMore ? " takes at least " : " takes ")
            + Diagnostic.count(memory.word(operandOf(at)), "argument")
            + " but is given "
            + given);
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
    if (isScheme() && remedy.length == 0 && !memory.isPair(value)) {
      return notAFunction(value, "parentheses make a call; for a list, write '(1 2) or (list 1 2)");
    }
    return Fault.atRunTime("cannot apply " + show(value) + ": it is not a function", remedy);
  }

  /** The Oxford tape tests for a number by adding 0, so there any value plus 0 is allowed. */
  public boolean allowsAddingZero(int at) {
    return language.dialect().isPermissive() && code.instructionAt(at) == Primitive.ADD;
  }

  public void requireNumbers(int at, int left, int right) {
    if (!memory.isNumber(left)
        && !(isSmall(right) && memory.word(right) == 0 && allowsAddingZero(at))) {
      throw wrongOperand(at, "a number", left);
    } else if (!memory.isNumber(right)) {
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
    } else if (memory.isNumber(left) && !(memory.isInt(left) && memory.isInt(right))) {
      return memory.anyNumber(
          primitive.applyToReals(memory.numberValue(left), memory.numberValue(right)));
    }
    BigInteger a = memory.isInt(left) ? memory.integer(left) : BigInteger.ZERO;
    return memory.number(primitive.apply(a, memory.integer(right)));
  }

  /** The sign of {@code left - right}, as {@link Comparison#holds} takes it. */
  public int order(int left, int right) {
    return isSmall(left) && isSmall(right)
        ? Long.compare(memory.word(left), memory.word(right))
        : Arithmetic.compare(memory.numberValue(left), memory.numberValue(right));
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
    int items = locateItems(at, environment);
    return memory.isPair(items) ? memory.car(items) : Cells.NIL;
  }

  /** The part of a frame that starts with the item which the LD or ST {@code at} names. */
  public int locateItems(int at, int environment) {
    Index index = code.index(operandOf(at));
    if (index == null) {
      throw notAnIndex(at);
    }
    int frames = drop(environment, index.frame());
    if (memory.isPair(frames) && memory.tag(frames) != Tag.DUMMY) {
      int items = drop(memory.car(frames), index.slot());
      if (memory.isPair(items) || (language.dialect().isPermissive() && memory.isNil(items))) {
        return items;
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

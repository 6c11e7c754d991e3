package secd.isa;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.memory.Cells;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Arithmetic;
import secd.number.Ratio;
import secd.syntax.Datum;
import secd.syntax.Printer;
import secd.syntax.SchemeText;

/**
 * What the {@link Builtin}s are written with: checked reading of their operands, and making of
 * their results.
 *
 * @param output receives what the program writes
 * @param work is told the cost of a step that goes through a whole list, string or large number
 */
public record SchemeValues(
    Memory memory,
    DebugInfo debugInfo,
    Notation notation,
    Consumer<String> output,
    LongConsumer work) {
  private static final int LONGEST_VALUE = 80;

  /** Shared parts can make the text of a small value exponentially long. */
  private static final int LONGEST_OUTPUT = 50_000_000;

  /** An operand is not what a builtin needs. The builtin puts its name before the message. */
  static final class WrongOperand extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongOperand(String message) {
      super(message, null, false, false);
    }
  }

  private WrongOperand needs(String what, int value) {
    return new WrongOperand("needs " + what + ", not " + show(value));
  }

  private String show(int value) {
    return Printer.text(new SchemeGraph(memory, debugInfo, notation, false), value, LONGEST_VALUE);
  }

  // Reading operands

  Number number(int value) {
    if (!memory.isNumber(value)) {
      throw needs("a number", value);
    }
    return counted(memory.numberValue(value));
  }

  private Number counted(Number number) {
    if (!(number instanceof Double)) {
      int words =
          (Ratio.numeratorOf(number).bitLength() + Ratio.denominatorOf(number).bitLength())
              / Long.SIZE;
      work.accept((long) words * words / Long.SIZE);
    }
    return number;
  }

  Number exact(int value) {
    if (!Arithmetic.isFinite(number(value))) {
      throw needs("a finite number", value);
    }
    return Arithmetic.exact(number(value));
  }

  BigInteger natural(int value) {
    if (!memory.isInt(value) || memory.integer(value).signum() < 0) {
      throw needs("an exact integer that is not negative", value);
    }
    return memory.integer(value);
  }

  Number withinOne(int value) {
    if (Math.abs(number(value).doubleValue()) > 1) {
      throw needs("a number from -1 to 1", value);
    }
    return number(value);
  }

  int radix(int value, boolean isForFloat) {
    return isForFloat
        ? between(10, 10, "the base 10 for a float", value)
        : between(Character.MIN_RADIX, Character.MAX_RADIX, "a base from 2 to 36", value);
  }

  private int between(int least, int most, String what, int value) {
    if (memory.tag(value) != Tag.INT || memory.word(value) < least || memory.word(value) > most) {
      throw needs(what, value);
    }
    return (int) memory.word(value);
  }

  int character(int value) {
    if (!memory.scheme().is(Kind.CHARACTER, value)) {
      throw needs("a character", value);
    }
    return memory.scheme().codePoint(value);
  }

  int codePoint(int value) {
    if (memory.tag(value) != Tag.INT || !Datum.Char.isCodePoint(memory.word(value))) {
      throw needs("the code of a character", value);
    }
    return (int) memory.word(value);
  }

  int[] elements(Kind kind, int value) {
    if (!memory.scheme().is(kind, value)) {
      throw needs("a " + kind.key, value);
    }
    return memory.scheme().elements(value);
  }

  String text(int string) {
    int[] codePoints = elements(Kind.STRING, string);
    work.accept(codePoints.length);
    return new String(codePoints, 0, codePoints.length);
  }

  int element(Kind kind, int value, int index) {
    return elements(kind, value)[index(kind, value, index)];
  }

  private int index(Kind kind, int value, int index) {
    int length = elements(kind, value).length;
    if (memory.tag(index) == Tag.INT && memory.word(index) >= 0 && memory.word(index) < length) {
      return (int) memory.word(index);
    }
    throw length == 0
        ? needs("a " + kind.key + " that is not empty", value)
        : needs("an index from 0 to " + (length - 1), index);
  }

  String symbolName(int value) {
    if (!memory.isSymbol(value) || isTruthValueOrNil(value)) {
      throw needs("a symbol", value);
    }
    return SchemeText.nameOf(memory.name(value));
  }

  private boolean isTruthValueOrNil(int value) {
    return memory.isNil(value)
        || memory.isSymbol(value, Memory.T)
        || memory.isSymbol(value, Memory.F);
  }

  /** The length of a list; -1 if it is circular, or does not end in NIL. */
  private int length(int list) {
    int length = 0;
    int rest = list;
    // The landmark moves up at each power of two, so a cycle soon comes round to it.
    for (int landmark = -1; memory.isDataPair(rest) && rest != landmark; rest = memory.cdr(rest)) {
      landmark = Integer.bitCount(++length) == 1 ? rest : landmark;
    }
    work.accept(length);
    return memory.isNil(rest) ? length : -1;
  }

  int[] items(int list) {
    int length = length(list);
    if (length < 0) {
      throw needs("a list", list);
    }
    int[] items = new int[length];
    for (int i = 0, rest = list; i < length; i++, rest = memory.cdr(rest)) {
      items[i] = memory.car(rest);
    }
    return items;
  }

  /** The values that an expression has given: several, none, or just itself. */
  public int[] values(int value) {
    return memory.scheme().is(Kind.VALUES, value)
        ? memory.scheme().elements(value)
        : new int[] {value};
  }

  // Making results

  int truth(boolean holds) {
    return holds ? Memory.T : Memory.F;
  }

  int make(Number number) {
    return memory.anyNumber(counted(number));
  }

  int make(String text) {
    return memory.scheme().newString(text);
  }

  int make(Kind kind, int[] elements) {
    work.accept(elements.length);
    return memory.scheme().newObject(kind, elements);
  }

  int makeCharacter(int codePoint) {
    return memory.scheme().newCharacter(codePoint);
  }

  /** All the cells are reserved first, so that no collection meets the half-built list. */
  int makeList(int[] items) {
    memory.heap().reserve(items.length);
    return memory
        .heap()
        .withoutCollecting(
            () -> {
              int list = Cells.NIL;
              for (int i = items.length - 1; i >= 0; i--) {
                list = memory.cons(items[i], list);
              }
              return list;
            });
  }

  int numberOrFalse(@Nullable Number number) {
    return number == null ? Memory.F : make(number);
  }

  // Meanings that are too long for the table

  int isA(Kind kind, int value) {
    return truth(memory.scheme().is(kind, value));
  }

  boolean isInteger(int value) {
    return memory.isInt(value) || (memory.isNumber(value) && Arithmetic.isInteger(number(value)));
  }

  boolean areEqualNumbers(int a, int b) {
    if (memory.isInt(a) && memory.isInt(b)) {
      return memory.isSameAtom(a, b);
    }
    return Arithmetic.compare(number(a), number(b)) == 0;
  }

  boolean isRecordOf(int value, int type) {
    int[] fields = memory.scheme().is(Kind.RECORD, value) ? elements(Kind.RECORD, value) : null;
    return fields != null && fields.length > 0 && fields[0] == type;
  }

  int lengthOrFalse(int list) {
    int length = length(list);
    return length < 0 ? Memory.F : memory.number(length);
  }

  int digitOrFalse(int character) {
    int digit = Character.digit(character(character), 10);
    return digit < 0 ? Memory.F : memory.number(digit);
  }

  int filled(Kind kind, int length, int element) {
    if (natural(length).compareTo(BigInteger.valueOf(memory.heap().limit())) > 0) {
      throw new WrongOperand(
          "cannot make a "
              + kind.key
              + " of "
              + show(length)
              + " elements: the heap has at most "
              + Diagnostic.count(memory.heap().limit(), "cell"));
    }
    memory.heap().reserveElements(memory.word(length));
    int[] elements = new int[(int) memory.word(length)];
    Arrays.fill(elements, element);
    return make(kind, elements);
  }

  int setElement(Kind kind, int value, int index, int element) {
    int checked = index(kind, value, index);
    int unspecified = memory.scheme().unspecified();
    memory.scheme().setElement(value, checked, element);
    return unspecified;
  }

  int substring(int string, int start, int end) {
    int[] all = elements(Kind.STRING, string);
    int from = between(0, all.length, "a start from 0 to " + all.length, start);
    int to = between(from, all.length, "an end from " + from + " to " + all.length, end);
    return make(Kind.STRING, Arrays.copyOfRange(all, from, to));
  }

  int joinStrings(int list) {
    int[] strings = items(list);
    long length = 0;
    for (int string : strings) {
      length += elements(Kind.STRING, string).length;
    }
    memory.heap().reserveElements(length);
    int[] joined = new int[(int) length];
    int end = 0;
    for (int string : strings) {
      int[] part = elements(Kind.STRING, string);
      System.arraycopy(part, 0, joined, end, part.length);
      end += part.length;
    }
    return make(Kind.STRING, joined);
  }

  int compareStrings(int a, int b) {
    int[] left = elements(Kind.STRING, a);
    int[] right = elements(Kind.STRING, b);
    work.accept(Math.min(left.length, right.length));
    for (int i = 0; i < left.length && i < right.length; i++) {
      if (left[i] != right[i]) {
        return left[i] < right[i] ? -1 : 1;
      }
    }
    return Integer.signum(left.length - right.length);
  }

  int symbolCalled(int string) {
    return memory.symbol(notation.symbol(text(string)));
  }

  int print(int value, boolean isDisplay) {
    int unspecified = memory.scheme().unspecified();
    String text =
        Printer.text(
            new SchemeGraph(memory, debugInfo, notation, isDisplay), value, LONGEST_OUTPUT);
    if (text.length() >= LONGEST_OUTPUT - 1) {
      throw new WrongOperand(
          "cannot write a value of more than " + Diagnostic.count(LONGEST_OUTPUT, "character"));
    }
    work.accept(text.length());
    output.accept(text);
    return unspecified;
  }

  int requireDefined(int value, int name) {
    if (memory.scheme().is(Kind.UNASSIGNED, value)) {
      throw Fault.atRunTime(show(name) + " is not defined yet");
    }
    return value;
  }

  /** The message is a list: a text, and the values that it is about. */
  int fail(int message) {
    var text = new StringBuilder();
    for (int item : items(message)) {
      boolean isText = text.isEmpty() && memory.scheme().is(Kind.STRING, item);
      text.append(isText ? text(item) : " " + show(item));
    }
    throw Fault.atRunTime(text.toString());
  }
}

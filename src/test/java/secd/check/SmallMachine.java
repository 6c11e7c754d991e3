package secd.check;

import java.util.Map;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;

/** A student's machine, which shares nothing with secd but the reader. One fault may be planted. */
final class SmallMachine implements Candidate {
  private static final String NIL = "NIL";
  private static final int MOST_STEPS = 2_000_000;

  /** A fault, and the row of the report that should fail first. */
  enum Planted {
    NONE(""),
    PRINTS_THE_WHOLE_STACK("LDC"),
    STOP_GIVES_THE_BOTTOM("STOP"),
    CONS_SWAPPED("CONS"),
    CAR_EMPTIES_THE_STACK("CAR"),
    NIL_IS_NO_ATOM("ATOM"),
    NUMBER_IS_NO_ATOM("ATOM"),
    EQ_OF_BOXED_NUMBERS("EQ"),
    ADD_IN_16_BITS("ADD"),
    SUB_SWAPPED("SUB"),
    DIV_ROUNDS("DIV"),
    LEQ_AS_LESS_THAN("LEQ"),
    LEQ_BY_TEXT("LEQ"),
    SEL_SWAPPED("SEL"),
    SEL_KEEPS_ITS_TEST("SEL"),
    LD_SWAPPED("LD"),
    RTN_KEEPS_E("RTN"),
    DYNAMIC_SCOPE("LDF"),
    RAP_SAVES_THE_DUMMY("RAP"),
    RAP_COPIES("RAP"),
    DIV_FLOORS("DIV (corner)"),
    EQ_ON_PAIRS("EQ (corner)"),
    SEL_TAKES_ALL_BUT_F("SEL (corner)");

    final String topic;

    Planted(String topic) {
      this.topic = topic;
    }
  }

  private static final class Pair {
    Object car;
    final Object cdr;

    Pair(Object car, Object cdr) {
      this.car = car;
      this.cdr = cdr;
    }
  }

  private final Planted planted;
  private Object s;
  private Object e;
  private Object c;
  private Object d;

  SmallMachine(Planted planted) {
    this.planted = planted;
  }

  @Override
  public Reply ask(Map<String, String> inputs, LexicalSyntax syntax) {
    s = new Pair(value(Problem.read(inputs.get("args"))), NIL);
    e = NIL;
    c = value(Problem.read(inputs.get("code")));
    d = NIL;
    try {
      for (int steps = 0; !car(c).equals(21L); steps++) {
        if (steps == MOST_STEPS) {
          return Reply.none(Reply.Ending.TIMED_OUT, "it runs on");
        }
        step(((Long) next()).intValue());
      }
      while (has(Planted.STOP_GIVES_THE_BOTTOM) && cdr(cdr(s)) instanceof Pair) {
        pop();
      }
      return Reply.ofOutput(show(has(Planted.PRINTS_THE_WHOLE_STACK) ? s : car(s)), syntax);
    } catch (ClassCastException | ArithmeticException | StackOverflowError crash) {
      return Reply.none(Reply.Ending.FAILED, "it crashed");
    }
  }

  private void step(int opcode) {
    switch (opcode) {
      case 1 -> load(next());
      case 2 -> push(next());
      case 3 -> push(new Pair(next(), e));
      case 4, 7 -> call(pop(), pop(), opcode == 7);
      case 5 -> {
        s = new Pair(car(s), car(d));
        e = has(Planted.RTN_KEEPS_E) ? e : car(cdr(d));
        c = car(cdr(cdr(d)));
        d = cdr(cdr(cdr(d)));
      }
      case 6 -> e = new Pair(NIL, e);
      case 8 -> select(has(Planted.SEL_KEEPS_ITS_TEST) ? car(s) : pop(), next(), next());
      case 9 -> {
        c = car(d);
        d = cdr(d);
      }
      case 10 -> s = new Pair(car(pop()), has(Planted.CAR_EMPTIES_THE_STACK) ? NIL : s);
      case 11 -> push(cdr(pop()));
      case 12 -> push(truth(isAtom(pop())));
      case 13 -> {
        Object top = pop();
        push(has(Planted.CONS_SWAPPED) ? new Pair(pop(), top) : new Pair(top, pop()));
      }
      case 14 -> push(truth(isEq(pop(), pop())));
      default -> push(arithmetic(opcode, (Long) pop(), (Long) pop()));
    }
  }

  private void load(Object index) {
    boolean swaps = has(Planted.LD_SWAPPED);
    push(item(item(e, swaps ? cdr(index) : car(index)), swaps ? car(index) : cdr(index)));
  }

  private void call(Object closure, Object frame, boolean isRecursive) {
    Object saved = isRecursive && !has(Planted.RAP_SAVES_THE_DUMMY) ? cdr(e) : e;
    d = new Pair(s, new Pair(saved, new Pair(c, d)));
    s = NIL;
    c = car(closure);
    if (!isRecursive) {
      e = new Pair(frame, has(Planted.DYNAMIC_SCOPE) ? e : cdr(closure));
    } else if (has(Planted.RAP_COPIES)) {
      e = new Pair(frame, cdr(e));
    } else {
      ((Pair) e).car = frame;
    }
  }

  private void select(Object test, Object first, Object second) {
    boolean holds = has(Planted.SEL_TAKES_ALL_BUT_F) ? !test.equals("F") : test.equals("T");
    d = new Pair(c, d);
    c = holds != has(Planted.SEL_SWAPPED) ? first : second;
  }

  private boolean isAtom(Object x) {
    return !(x instanceof Pair
        || (has(Planted.NIL_IS_NO_ATOM) && x.equals(NIL))
        || (has(Planted.NUMBER_IS_NO_ATOM) && x instanceof Long));
  }

  private boolean isEq(Object a, Object b) {
    if (has(Planted.EQ_OF_BOXED_NUMBERS) && a instanceof Long) {
      return a == b;
    }
    return a.equals(b) && (!(a instanceof Pair) || has(Planted.EQ_ON_PAIRS));
  }

  private Object arithmetic(int opcode, long b, long a) {
    return switch (opcode) {
      case 15 -> has(Planted.ADD_IN_16_BITS) ? (long) (short) (a + b) : a + b;
      case 16 -> has(Planted.SUB_SWAPPED) ? b - a : a - b;
      case 17 -> a * b;
      case 18 ->
          has(Planted.DIV_FLOORS)
              ? Math.floorDiv(a, b)
              : has(Planted.DIV_ROUNDS) ? (a + b / 2) / b : a / b;
      case 19 -> a % b;
      case 20 ->
          truth(
              has(Planted.LEQ_BY_TEXT)
                  ? show(a).compareTo(show(b)) <= 0
                  : a < b || (a == b && !has(Planted.LEQ_AS_LESS_THAN)));
      default -> throw new IllegalArgumentException("the book has no instruction " + opcode);
    };
  }

  private boolean has(Planted fault) {
    return planted == fault;
  }

  private Object next() {
    Object item = car(c);
    c = cdr(c);
    return item;
  }

  private Object pop() {
    Object top = car(s);
    s = cdr(s);
    return top;
  }

  private void push(Object value) {
    s = new Pair(value, s);
  }

  private static Object item(Object list, Object index) {
    return index.equals(0L) ? car(list) : item(cdr(list), (Long) index - 1);
  }

  private static Object car(Object pair) {
    return ((Pair) pair).car;
  }

  private static Object cdr(Object pair) {
    return ((Pair) pair).cdr;
  }

  private static String truth(boolean holds) {
    return holds ? "T" : "F";
  }

  private static Object value(Datum datum) {
    if (datum instanceof Datum.Pair pair) {
      return new Pair(value(pair.car()), value(pair.cdr()));
    }
    String text = SourceText.of(datum);
    // The book's machine has integers of 31 bits, so a larger one is refused here.
    return text.matches("-?\\d+") ? (Object) (long) Integer.parseInt(text) : text;
  }

  private static String show(Object value) {
    return value instanceof Pair pair
        ? "(" + show(pair.car) + " . " + show(pair.cdr) + ")"
        : value.toString();
  }
}

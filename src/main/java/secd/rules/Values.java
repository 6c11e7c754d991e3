package secd.rules;

import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.number.Arithmetic;
import secd.number.NumberText;

/** The operators of expressions, on values that may have no cell yet. */
final class Values {
  private static final Value T = new Value.NewSymbol("T");
  private static final Value F = new Value.NewSymbol("F");

  private final Host host;
  private final Memory memory;

  Values(Host host) {
    this.host = host;
    this.memory = host.memory();
  }

  /** Any operator but IF, which does not compute all its operands. */
  Value apply(Operator operator, List<Value> operands) {
    Value a = operands.get(0);
    Value b = operands.get(operands.size() - 1);
    return switch (operator) {
      case CAR -> car(requirePair("CAR", a));
      case CDR -> cdr(requirePair("CDR", a));
      case CONS -> new Value.NewPair(a, b, Tag.CONS);
      case ATOM -> truth(isAtom(a));
      case EQ -> truth(isSameAtom(a, b));
      case NUMBER -> truth(number(a) != null);
      case SYMBOL -> truth(name(a) != null);
      case LEQ -> truth(isAtMost(requireNumber(operator, a), requireNumber(operator, b)));
      case ADD, SUB, MUL, DIV, REM ->
          new Value.NewNumber(
              host.arithmetic(operator, requireNumber(operator, a), requireNumber(operator, b)));
      case DROP -> drop(operator, a, b);
      case NTH -> nth(a, b);
      case IF -> throw new IllegalArgumentException("IF is no function of values");
    };
  }

  boolean isTrue(Value value) {
    return isSameAtom(value, T);
  }

  boolean isSameAtom(Value a, Value b) {
    if (a instanceof Value.Cell first && b instanceof Value.Cell second) {
      return memory.isSameAtom(first.address(), second.address());
    }
    String name = name(a);
    Number number = number(a);
    return name != null ? name.equals(name(b)) : number != null && number.equals(number(b));
  }

  /** The name of a symbol; null for any other value. */
  @Nullable String name(Value value) {
    if (value instanceof Value.Cell cell) {
      return memory.isSymbol(cell.address()) ? memory.name(cell.address()) : null;
    }
    return value instanceof Value.NewSymbol symbol ? symbol.name() : null;
  }

  private @Nullable Number number(Value value) {
    if (value instanceof Value.Cell cell) {
      return memory.isNumber(cell.address()) ? memory.numberValue(cell.address()) : null;
    }
    return value instanceof Value.NewNumber number ? number.value() : null;
  }

  private boolean isAtom(Value value) {
    return value instanceof Value.Cell cell
        ? memory.isAtom(cell.address())
        : !(value instanceof Value.NewPair);
  }

  private boolean isPair(Value value) {
    return value instanceof Value.Cell cell
        ? memory.isPair(cell.address())
        : value instanceof Value.NewPair;
  }

  private Value car(Value pair) {
    return pair instanceof Value.Cell cell
        ? new Value.Cell(memory.car(cell.address()))
        : ((Value.NewPair) pair).car();
  }

  private Value cdr(Value pair) {
    return pair instanceof Value.Cell cell
        ? new Value.Cell(memory.cdr(cell.address()))
        : ((Value.NewPair) pair).cdr();
  }

  private Value nth(Value n, Value list) {
    Value rest = drop(Operator.NTH, n, list);
    if (!isPair(rest)) {
      throw tooShort(Operator.NTH, n, list);
    }
    return car(rest);
  }

  /** A count past the largest heap is refused at once, since only a cycle could be that long. */
  private Value drop(Operator operator, Value n, Value list) {
    if (!(number(n) instanceof BigInteger count) || count.signum() < 0) {
      throw Fault.atRunTime(operator + " needs a count from 0, not " + show(n));
    } else if (count.compareTo(BigInteger.valueOf(Memory.MAX_LIMIT)) > 0) {
      throw tooShort(operator, n, list);
    }
    Value rest = list;
    for (int i = count.intValue(); i > 0; i--) {
      if (!isPair(rest)) {
        throw tooShort(operator, n, list);
      }
      rest = cdr(rest);
    }
    return rest;
  }

  private Fault tooShort(Operator operator, Value n, Value list) {
    return Fault.atRunTime(operator + " " + show(n) + " reaches past the end of " + show(list));
  }

  Value requirePair(String operator, Value value) {
    if (!isPair(value)) {
      throw Fault.atRunTime(operator + " needs a pair, not " + show(value));
    }
    return value;
  }

  private Number requireNumber(Operator operator, Value value) {
    Number number = number(value);
    if (number == null) {
      throw Fault.atRunTime(operator + " needs a number, not " + show(value));
    }
    return number;
  }

  private String show(Value value) {
    if (value instanceof Value.Cell cell) {
      return host.show(cell.address());
    } else if (value instanceof Value.NewNumber number) {
      return Diagnostic.cut(NumberText.write(number.value()));
    }
    return value instanceof Value.NewSymbol symbol ? symbol.name() : "a new pair";
  }

  private static boolean isAtMost(Number a, Number b) {
    int order = Arithmetic.compare(a, b);
    return order <= 0 && order != Arithmetic.UNORDERED;
  }

  private static Value truth(boolean holds) {
    return holds ? T : F;
  }
}

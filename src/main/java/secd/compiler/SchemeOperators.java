package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import secd.codegen.Binding;
import secd.codegen.Expr;
import secd.codegen.Findings;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.syntax.Datum;

/** Scheme's built-in procedures that compile to instructions, and their use as values. */
final class SchemeOperators {
  private static final int ANY = Integer.MAX_VALUE;
  private static final int MOST_ACCESSORS = 4;
  private static final Map<String, Operator> OPERATORS = new HashMap<>();

  private final Notation notation;
  private final Scope scope;
  private final Findings findings;

  private interface Rewriting {
    Expr apply(SchemeOperators context, List<Expr> operands, Position at);
  }

  private record Operator(int fewest, int most, Rewriting rewriting) {}

  static {
    define("+", 0, ANY, (in, xs, at) -> fold(Primitive.ADD, "0", xs, at));
    define("*", 0, ANY, (in, xs, at) -> fold(Primitive.MUL, "1", xs, at));
    define("-", 1, ANY, (in, xs, at) -> fold(Primitive.SUB, "0", xs, at));
    define("=", 0, ANY, (in, xs, at) -> in.chain(Op.EQ, xs, at));
    for (Comparison comparison : Comparison.values()) {
      define(comparison.sign(), 0, ANY, (in, xs, at) -> in.chain(comparison, xs, at));
    }
    define(Primitive.DIV, "QUOTIENT");
    define(Primitive.REM, "REMAINDER");
    define(Op.EQ, "EQ");
    for (String name : List.of("EQ?", "EQV?")) {
      define(name, 2, 2, (in, xs, at) -> new Expr.Operation(Op.EQ, xs, at));
    }
    define(Op.NULL, "NULL?", "NULL");
    define("ATOM", 1, 1, (in, xs, at) -> new Expr.Operation(Op.ATOM, xs, at));
    define(Op.NUMBER, "NUMBER?", "INTEGER?");
    define(Op.AP, "%AP");
    define(Op.ERROR, "%RAISE");
    define(Op.AP0, "FORCE");
    define(Op.TRACE, "TRACE");
    define(
        "ZERO?",
        1,
        1,
        (in, xs, at) -> new Expr.Operation(Op.EQ, List.of(xs.get(0), Expr.atom("0", at)), at));
    define("NOT", 1, 1, (in, xs, at) -> in.not(xs.get(0), at));
    define("PAIR?", 1, 1, (in, xs, at) -> in.not(new Expr.Operation(Op.ATOM, xs, at), at));
    define("SYMBOL?", 1, 1, (in, xs, at) -> in.isSymbol(xs, at));
    define("CONS", 2, 2, (in, xs, at) -> new Expr.Cons(xs.get(0), xs.get(1), at));
    define("LIST", 0, ANY, (in, xs, at) -> Expr.list(xs, at));
    define(
        "ERROR",
        1,
        ANY,
        (in, xs, at) -> new Expr.Operation(Op.ERROR, List.of(Expr.list(xs, at)), at));
    define("APPEND", 0, ANY, SchemeOperators::append);
    define("MAP", 2, ANY, (in, xs, at) -> in.callPrelude(xs.size() == 2 ? "MAP" : "%MAP", xs, at));
    defineAccessors("");
  }

  SchemeOperators(Notation notation, Scope scope, Findings findings) {
    this.notation = notation;
    this.scope = scope;
    this.findings = findings;
  }

  private static void define(String name, int fewest, int most, Rewriting rewriting) {
    OPERATORS.put(name, new Operator(fewest, most, rewriting));
  }

  private static void define(Instruction instruction, String... names) {
    for (String name : names) {
      define(
          name,
          instruction.inputs(),
          instruction.inputs(),
          (in, xs, at) -> new Expr.Operation(instruction, xs, at));
    }
  }

  /** CAR, CDR, CADR and their kin whose letters start with {@code prefix}. */
  private static void defineAccessors(String prefix) {
    for (String path : List.of(prefix + "A", prefix + "D")) {
      define(
          "C" + path + "R",
          1,
          1,
          (in, xs, at) -> {
            Expr part = xs.get(0);
            for (int i = path.length() - 1; i >= 0; i--) {
              part = new Expr.Operation(path.charAt(i) == 'A' ? Op.CAR : Op.CDR, List.of(part), at);
            }
            return part;
          });
      if (path.length() < MOST_ACCESSORS) {
        defineAccessors(path);
      }
    }
  }

  static Set<String> names() {
    var names = new HashSet<>(OPERATORS.keySet());
    names.removeIf(Scope::isPrivate);
    return names;
  }

  static boolean has(String name) {
    return OPERATORS.containsKey(name);
  }

  Expr apply(String name, List<Expr> operands, Datum call) {
    Operator operator = requireNonNull(OPERATORS.get(name));
    if (operands.size() < operator.fewest() || operands.size() > operator.most()) {
      return findings.wrong(
          call,
          name
              + " takes "
              + (operator.most() == ANY ? "at least " : "")
              + Diagnostic.count(operator.fewest(), "operand")
              + " but has "
              + operands.size());
    }
    return operator.rewriting().apply(this, operands, call.at());
  }

  /** A function that applies the operator. For any number of operands, the prelude has one. */
  Expr asValue(String name, Datum word) {
    int count = requireNonNull(OPERATORS.get(name)).most();
    if (count == ANY) {
      return new Expr.Variable(scope.fromPrelude("%" + name, word.at()), word.at());
    }
    List<Binding> parameters =
        List.of("A", "B").subList(0, count).stream().map(Binding::new).toList();
    return new Expr.Lambda(
        name, parameters, apply(name, variables(parameters, word.at()), word), word.at());
  }

  Expr truth(boolean holds, Position at) {
    return Expr.atom(holds ? notation.trueValue() : notation.falseValue(), at);
  }

  /** Computes each of {@code values} once, for a {@code body} that may use it more often. */
  static Expr withTemporaries(List<Expr> values, Position at, Function<List<Expr>, Expr> body) {
    if (values.stream()
        .allMatch(value -> value instanceof Expr.Variable || value instanceof Expr.Constant)) {
      return body.apply(values);
    }
    var temporaries = new ArrayList<Binding>();
    for (Expr value : values) {
      var temporary = new Binding("#" + (temporaries.size() + 1));
      temporary.value = value;
      temporaries.add(temporary);
    }
    return new Expr.Let(false, temporaries, body.apply(variables(temporaries, at)), at);
  }

  private static List<Expr> variables(List<Binding> bindings, Position at) {
    return bindings.stream().<Expr>map(binding -> new Expr.Variable(binding, at)).toList();
  }

  /**
   * With fewer than two operands, {@code unit} is the first, so {@code (- 5)} is {@code (- 0 5)}.
   */
  private static Expr fold(Primitive primitive, String unit, List<Expr> operands, Position at) {
    boolean needsUnit = operands.size() < 2;
    Expr result = needsUnit ? Expr.atom(unit, at) : operands.get(0);
    for (Expr operand : operands.subList(needsUnit ? 0 : 1, operands.size())) {
      result = new Expr.Operation(primitive, List.of(result, operand), at);
    }
    return result;
  }

  /** Whether {@code test} holds of each operand and the next. */
  private Expr chain(Instruction test, List<Expr> operands, Position at) {
    if (operands.size() == 2) {
      return new Expr.Operation(test, operands, at);
    } else if (operands.size() < 2) {
      return withTemporaries(operands, at, values -> truth(true, at));
    }
    return withTemporaries(
        operands,
        at,
        values -> {
          Expr rest = chain(test, values.subList(values.size() - 2, values.size()), at);
          for (int i = values.size() - 3; i >= 0; i--) {
            rest =
                new Expr.If(chain(test, values.subList(i, i + 2), at), rest, truth(false, at), at);
          }
          return rest;
        });
  }

  private Expr not(Expr test, Position at) {
    return new Expr.If(test, truth(false, at), truth(true, at), at);
  }

  /** To the machine, the empty list and the truth values are symbols too. */
  private Expr isSymbol(List<Expr> operand, Position at) {
    return withTemporaries(
        operand,
        at,
        value -> {
          Expr test = new Expr.Operation(Op.SYMBOL, value, at);
          for (Expr other : List.of(Expr.nil(at), truth(true, at), truth(false, at))) {
            test =
                new Expr.If(
                    new Expr.Operation(Op.EQ, List.of(value.get(0), other), at),
                    truth(false, at),
                    test,
                    at);
          }
          return test;
        });
  }

  private Expr append(List<Expr> lists, Position at) {
    Expr rest = lists.isEmpty() ? Expr.nil(at) : lists.get(lists.size() - 1);
    for (int i = lists.size() - 2; i >= 0; i--) {
      rest = callPrelude("APPEND", List.of(lists.get(i), rest), at);
    }
    return rest;
  }

  private Expr callPrelude(String name, List<Expr> arguments, Position at) {
    return new Expr.Call(new Expr.Variable(scope.fromPrelude(name, at), at), arguments, at);
  }
}

package secd.repl;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.isa.Dialect;
import secd.isa.ObjectCode;
import secd.syntax.Datum;

/** What the REPL has been told, each as {@code (name . expression)}. */
final class Definitions {
  private final Dialect dialect;
  private Map<String, Datum> byName = new LinkedHashMap<>();

  Definitions(Dialect dialect) {
    this.dialect = dialect;
  }

  Set<String> names() {
    return byName.keySet();
  }

  /** The keyword {@code word} in the dialect's case. */
  String spelled(String word) {
    return dialect == Dialect.BOOK ? word : word.toLowerCase(Locale.ROOT);
  }

  /** The definition that {@code (DEFINE name e)} or {@code (DEFINE (name x ...) e)} makes. */
  @Nullable Datum of(Datum form) {
    if (!(form instanceof Datum.Pair pair) || !pair.car().is(spelled("DEFINE"))) {
      return null;
    }
    List<Datum> items = form.items();
    if (form.isList() && items.size() == 3) {
      if (items.get(1) instanceof Datum.Symbol name) {
        return new Datum.Pair(name, items.get(2), form.at());
      } else if (items.get(1) instanceof Datum.Pair call && call.car() instanceof Datum.Symbol) {
        return new Datum.Pair(call.car(), lambda(call.cdr(), items.get(2), form.at()), form.at());
      }
    }
    throw new Fault(
        Fault.Kind.COMPILE,
        form.at(),
        "this is not a definition",
        "write ("
            + spelled("DEFINE")
            + " name value) or ("
            + spelled("DEFINE")
            + " (name x ...) body)");
  }

  /** The bindings of a program that is a LETREC; none for any other. */
  List<Datum> boundBy(Datum program) {
    List<Datum> items = program.items();
    boolean isLetrec = items.size() > 2 && items.get(0).is(spelled("LETREC"));
    return isLetrec ? items.subList(2, items.size()) : List.of();
  }

  /**
   * Takes all of {@code entries}, of which the first for a name wins, or else none. A name that is
   * not yet defined is no error here, so that functions can be defined in any order.
   */
  Set<String> define(List<Datum> entries) {
    var added = new LinkedHashMap<String, Datum>();
    entries.forEach(entry -> added.putIfAbsent(nameOf(entry), entry));
    var all = new LinkedHashMap<>(byName);
    all.putAll(added);
    if (!added.isEmpty()) {
      check(List.copyOf(added.values()), List.copyOf(all.values()));
    }
    byName = all;
    return added.keySet();
  }

  private void check(List<Datum> added, List<Datum> all) {
    List<Datum> names = added.stream().map(entry -> ((Datum.Pair) entry).car()).toList();
    Position at = added.get(0).at();
    // A call of a function that ignores its arguments uses each of the names.
    Datum use =
        new Datum.Pair(lambda(nil(at), names.get(0), at), Datum.list(names, nil(at), at), at);
    try {
      Compiler.compile(use, dialect, all, false);
    } catch (Fault fault) {
      List<Diagnostic> errors =
          fault.diagnostics().stream()
              .filter(error -> error.at() != null && !error.message().endsWith(" is not defined"))
              .toList();
      if (!errors.isEmpty()) {
        throw new Fault(fault.kind(), errors);
      }
    }
  }

  private static String nameOf(Datum entry) {
    Datum name = entry instanceof Datum.Pair pair ? pair.car() : null;
    if (name instanceof Datum.Symbol symbol) {
      return symbol.name();
    } else if (name instanceof Datum.Int number) {
      return number.value().toString();
    }
    throw new Fault(
        Fault.Kind.COMPILE, entry.at(), "this is not a definition, (name . expression)");
  }

  /** A program whose result is the value of {@code expression}, even if that is a function. */
  ObjectCode compile(Datum expression) {
    Position at = expression.at();
    Datum program = dialect == Dialect.OXFORD ? lambda(nil(at), expression, at) : expression;
    return Compiler.compile(program, dialect, List.copyOf(byName.values()), false);
  }

  private Datum lambda(Datum parameters, Datum body, Position at) {
    return Datum.list(
        List.of(new Datum.Symbol(spelled("LAMBDA"), at), parameters, body), nil(at), at);
  }

  private static Datum nil(Position at) {
    return new Datum.Symbol("NIL", at);
  }
}

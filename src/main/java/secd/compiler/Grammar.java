package secd.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import secd.compiler.Form.Kind;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.syntax.Datum;

/**
 * The words of a dialect.
 *
 * @param keywords forms that win over any binding of their name
 * @param additions forms that apply only where the program has not bound the name
 * @param constants the symbols that are constants where unbound, with their values as they print;
 *     numbers are constants too if any symbol is
 */
record Grammar(
    Map<String, Form> keywords, Map<String, Form> additions, Map<String, String> constants) {
  private static final List<Instruction> BINARY =
      List.of(
          Primitive.ADD,
          Primitive.SUB,
          Primitive.MUL,
          Primitive.DIV,
          Primitive.REM,
          Comparison.LEQ,
          Op.EQ);

  private static final String PATHS =
      "CAAR CADR CDAR CDDR CAAAR CAADR CADAR CADDR CDAAR CDADR CDDAR CDDDR"
          + " CAAAAR CAAADR CAADAR CAADDR CADAAR CADADR CADDAR CADDDR"
          + " CDAAAR CDAADR CDADAR CDADDR CDDAAR CDDADR CDDDAR CDDDDR";

  static Grammar of(Language language) {
    if (language.dialect().isLazy()) {
      return new Grammar(inLowerCase(keywords("HEAD", "TAIL")), Map.of(), Map.of());
    }
    Notation notation = language.notation();
    var constants = new HashMap<>(Map.of("T", notation.trueValue(), "F", notation.falseValue()));
    for (String itself : List.of("NIL", notation.trueValue(), notation.falseValue())) {
      constants.put(itself, itself);
    }
    return new Grammar(keywords("CAR", "CDR"), bookAdditions(), constants);
  }

  private static Map<String, Form> keywords(String car, String cdr) {
    var forms = new HashMap<String, Form>();
    for (Instruction instruction : BINARY) {
      forms.put(instruction.mnemonic(), Form.of(instruction, "a", "b"));
    }
    forms.put(car, Form.of(Op.CAR, "pair"));
    forms.put(cdr, Form.of(Op.CDR, "pair"));
    forms.put("ATOM", Form.of(Op.ATOM, "x"));
    forms.put("QUOTE", Form.of(Kind.QUOTE, "datum"));
    forms.put("CONS", Form.of(Kind.CONS, "a", "b"));
    forms.put("IF", Form.of(Kind.IF, "test", "then", "else"));
    forms.put("LAMBDA", Form.of(Kind.LAMBDA, "(name ...)", "body"));
    forms.put("LET", Form.of(Kind.LET));
    forms.put("LETREC", Form.of(Kind.LETREC));
    return forms;
  }

  private static Map<String, Form> bookAdditions() {
    var forms = new HashMap<String, Form>();
    for (Primitive primitive : Primitive.values()) {
      forms.put(primitive.mnemonic(), Form.of(primitive, "a", "b"));
    }
    for (Comparison comparison : Comparison.values()) {
      forms.put(comparison.sign(), Form.of(comparison, "a", "b"));
    }
    for (String path : PATHS.split(" ", -1)) {
      forms.put(path, Form.of(Kind.PATH, "pair"));
    }
    forms.put("AND", Form.of(Kind.AND));
    forms.put("EITHER", Form.of(Kind.EITHER));
    forms.put("DELAY", Form.of(Kind.DELAY, "x"));
    forms.put("FORCE", Form.of(Op.AP0, "recipe"));
    forms.put("OR", Form.of(Kind.OR, "first", "second"));
    forms.put("NONE", Form.of(Op.NON));
    forms.put("COND", Form.of(Kind.COND));
    forms.put("LIST", Form.of(Kind.LIST));
    forms.put("ERROR", Form.of(Kind.ERROR));
    forms.put("TRACE", Form.of(Op.TRACE, "label", "x"));
    forms.put("NUMBER", Form.of(Op.NUMBER, "x"));
    forms.put("SYMBOL", Form.of(Op.SYMBOL, "x"));
    return forms;
  }

  private static Map<String, Form> inLowerCase(Map<String, Form> forms) {
    var lower = new HashMap<String, Form>();
    for (var entry : forms.entrySet()) {
      lower.put(entry.getKey().toLowerCase(Locale.ROOT), entry.getValue());
    }
    return lower;
  }

  boolean isBareConstant(Datum atom) {
    return atom instanceof Datum.Symbol symbol
        ? constants.containsKey(symbol.name())
        : !constants.isEmpty();
  }

  /** Whether {@code name} is a form or a constant. */
  boolean knows(String name) {
    return keywords.containsKey(name) || additions.containsKey(name) || constants.containsKey(name);
  }

  /** The names of all forms. */
  Set<String> formNames() {
    var names = new TreeSet<>(keywords.keySet());
    names.addAll(additions.keySet());
    return names;
  }
}

package secd.compiler;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import secd.compiler.Form.Kind;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.syntax.Datum;

/**
 * The words of a dialect.
 *
 * @param keywords forms that win over any binding of their name
 * @param additions forms that apply only where the program has not bound the name
 * @param constants the symbols that stand for themselves where unbound; numbers do so too if any do
 * @param prelude the resource that defines the names that no library does
 */
record Grammar(
    Map<String, Form> keywords,
    Map<String, Form> additions,
    Set<String> constants,
    String prelude) {
  private static final List<Instruction> BINARY =
      List.of(
          Primitive.ADD, Primitive.SUB, Primitive.MUL, Primitive.DIV, Primitive.REM, Op.LEQ, Op.EQ);

  static Grammar of(Dialect dialect) {
    return switch (dialect) {
      case BOOK ->
          new Grammar(
              keywords("CAR", "CDR"), bookAdditions(), Set.of("NIL", "T", "F"), "prelude.lib");
      case OXFORD ->
          new Grammar(inLowerCase(keywords("HEAD", "TAIL")), Map.of(), Set.of(), "keywords.lib");
    };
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
    forms.put("DELAY", Form.of(Kind.DELAY, "x"));
    forms.put("FORCE", Form.of(Op.AP0, "recipe"));
    forms.put("OR", Form.of(Kind.OR, "first", "second"));
    forms.put("NONE", Form.of(Op.NON));
    forms.put("COND", Form.of(Kind.COND));
    forms.put("LIST", Form.of(Kind.LIST));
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
        ? constants.contains(symbol.name())
        : !constants.isEmpty();
  }

  /** The names of all forms. */
  Set<String> formNames() {
    var names = new TreeSet<>(keywords.keySet());
    names.addAll(additions.keySet());
    return names;
  }
}

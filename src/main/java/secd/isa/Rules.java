package secd.isa;

import java.util.Map;
import secd.diagnostic.Diagnostic;

/**
 * Every rule of the machine. All views take their rules from here.
 *
 * <p>Each is written whole, as the book has it, with OP for the instruction's name. A notation then
 * puts in its own words: see {@link #inNotation}.
 */
public record Rules(Notation notation) {
  private static Rule general(Op op) {
    return switch (op) {
      case LD ->
          rule("s e (OP (i . j) . c) d", "(x . s) e c d", "where x is item j of frame i of e");
      case LDC -> rule("s e (OP x . c) d", "(x . s) e c d");
      case LDF -> rule("s e (OP c' . c) d", "((c' . e) . s) e c d");
      case AP -> rule("((c' . e') v . s) e (OP . c) d", "NIL (v . e') c' (s e c . d)");
      case RTN -> rule("(x . s') e' (OP . c') (s e c . d)", "(x . s) e c d");
      case DUM -> rule("s e (OP . c) d", "s (Ω . e) c d");
      case RAP ->
          rule(
              "((c' . e') v . s) (Ω . e) (OP . c) d",
              "NIL e' c' (s e c . d)",
              "where v replaces the Ω of e'");
      case SEL ->
          rule("(x . s) e (OP ct cf . c) d", "s e cx (c . d)", "where cx is ct if x is T, else cf");
      case JOIN -> rule("s e (OP . c') (c . d)", "s e c d");
      case CAR -> rule("((a . b) . s) e (OP . c) d", "(a . s) e c d");
      case CDR -> rule("((a . b) . s) e (OP . c) d", "(b . s) e c d");
      case ATOM ->
          rule(
              "(a . s) e (OP . c) d",
              "(x . s) e c d",
              "where x is T if a is a number or a symbol, else F");
      case CONS -> rule("(a b . s) e (OP . c) d", "((a . b) . s) e c d");
      case EQ ->
          rule(
              "(b a . s) e (OP . c) d",
              "(x . s) e c d",
              "where x is T if a and b are the same atom, else F");
      case STOP -> rule("(x . s) e (OP . c) d", "", "the machine halts with x");
      case LDE -> rule("s e (OP c' . c) d", "({c';e} . s) e c d");
      case UPD ->
          rule(
              "(x . s') e' (OP . c') ((r . s) e c . d)",
              "(x . s) e c d",
              "and x overwrites the recipe r");
      case AP0 -> rule("(r . s) e (OP . c) d", "NIL e' c' ((r . s) e c . d)", "where r is {c';e'}");
      case READ -> rule("s e (OP . c) d", "(x . s) e c d", "where x is the next item of the input");
      case PRINT -> rule("(x . s) e (OP . c) d", "s e c d", "and x is written");
      case IMPLODE ->
          rule(
              "(a . s) e (OP . c) d",
              "(x . s) e c d",
              "where x is the symbol with the character codes a");
      case EXPLODE ->
          rule("(a . s) e (OP . c) d", "(x . s) e c d", "where x lists the character codes of a");
      case SOR -> rule("s e (OP c1 c2 . c) d r", "s e c1 (c . d) (s e c2 (c . d) . r)");
      case NON -> rule("s' e' (OP . c') d' (s e c d . r)", "s e c d r");
      case ERROR ->
          rule("(v . s) e (OP . c) d", "", "the run fails, with the items of v as its message");
      case TRACE ->
          rule("(x a . s) e (OP . c) d", "(x . s) e c d", "and a and x are written to the log");
      case NUMBER ->
          rule("(a . s) e (OP . c) d", "(x . s) e c d", "where x is T if a is a number, else F");
      case SYMBOL ->
          rule("(a . s) e (OP . c) d", "(x . s) e c d", "where x is T if a is a symbol, else F");
      case NIL -> rule("s e (OP . c) d", "(NIL . s) e c d");
      case NULL ->
          rule("(a . s) e (OP . c) d", "(x . s) e c d", "where x is T if a is NIL, else F");
    };
  }

  private static Rule general(Instruction instruction) {
    if (instruction instanceof Primitive) {
      return rule("(b a . s) e (OP . c) d", "(x . s) e c d", "where x is a OP b");
    } else if (instruction instanceof Comparison comparison) {
      return rule(
          "(b a . s) e (OP . c) d",
          "(x . s) e c d",
          "where x is T if a " + comparison.sign() + " b, else F");
    } else if (instruction instanceof SchemeOp op) {
      return SchemeRules.of(op);
    } else if (instruction instanceof Builtin builtin) {
      return SchemeRules.of(builtin);
    }
    return general((Op) instruction);
  }

  private static Rule special(Rule.Case special) {
    return switch (special) {
      case FINAL_AP ->
          rule(
              "(x NIL) e (OP STOP . c) NIL",
              "(x NIL) e (STOP . c) NIL",
              "as the program has no arguments and its value x is no function");
      case TAIL_AP ->
          rule(
              "((c' . e') v . s) e (OP . c) d",
              "NIL (v . e') c' d'",
              "a call in tail position, where d' is d without the entries of its branches");
      case TAIL_RAP ->
          rule(
              "((c' . e') v . s) (Ω . e) (OP . c) d",
              "NIL e' c' d'",
              "a call in tail position, where d' is d without the entries of its branches and v"
                  + " replaces the Ω of e'");
      case FORCE_VALUE -> rule("(x . s) e (OP . c) d", "(x . s) e c d", "as x is no recipe");
      case FORCE_AGAIN ->
          rule(
              "(r . s) e (OP . c) d",
              "(x . s) e c d",
              "where r has already been forced, and x is its value");
      case END_OF_CODE ->
          rule("(x . s) e NIL d", "", "the machine halts with x, as the code has ended");
      case STOP_CALLS ->
          rule("(((c' . e') . v) . s) e (OP . c) d", "NIL (v . e') c' (s e (OP . c) . d)");
      case STOP_FORCES ->
          rule(
              "s e (OP . c) NIL",
              "",
              "the next recipe in the result is forced and returns here; if none is left, the"
                  + " machine halts");
    };
  }

  private static Rule rule(String before, String after) {
    return rule(before, after, "");
  }

  private static Rule rule(String before, String after, String condition) {
    return new Rule(before, after, condition);
  }

  /** The general rule of an instruction, under the name that it compiles to. */
  public Rule of(Instruction instruction) {
    return of(instruction, notation.nameOf(instruction));
  }

  /**
   * The general rule of an instruction that the code calls {@code name}. For one that only a course
   * defines, it is the first of its rules.
   */
  public Rule of(Instruction instruction, String name) {
    if (instruction instanceof CourseOp) {
      return Rule.of(notation.rulesOf(instruction).get(0));
    }
    Rule rule =
        notation.hasSchemeSource()
            ? SchemeRules.revise(instruction, general(instruction))
            : general(instruction);
    String before = rule.before();
    String condition = rule.condition();
    if (instruction == Op.SEL && !notation.takesOnlyTrueAsTrue()) {
      return new Rule(
          before.replace("OP", name),
          rule.after(),
          "where cx is cf if x is " + Diagnostic.anyOf(notation.falseValues()) + ", else ct");
    } else if (instruction.operands() == Instruction.Operands.INDEX) {
      before = before.replace("(i . j)", notation.index("i", "j"));
      condition += notation.isDefault() ? "" : ", both counted from " + notation.firstIndex();
    } else if (instruction == Op.UPD && notation.recipesPointToPairs()) {
      condition += ", or r points to x if that is a pair";
    } else if (instruction.isBinaryOperator() && notation.topIsLeft()) {
      before = before.replace("(b a . s)", "(a b . s)");
    }
    return inNotation(new Rule(before, rule.after(), condition), name);
  }

  /** The rule of a special case, at an instruction that the code calls {@code name}. */
  public Rule of(Rule.Case special, String name) {
    return inNotation(special(special), name);
  }

  /** Puts the instruction's name for the word OP, and the notation's truth values for T and F. */
  private Rule inNotation(Rule rule, String name) {
    var words = Map.of("OP", name, "T", notation.trueValue(), "F", notation.falseValue());
    return new Rule(
        replace(rule.before(), words),
        replace(rule.after(), words),
        replace(rule.condition(), words));
  }

  private static String replace(String text, Map<String, String> words) {
    var replaced = new StringBuilder();
    for (var parts = new java.util.StringTokenizer(text, " (),", true); parts.hasMoreTokens(); ) {
      String part = parts.nextToken();
      replaced.append(words.getOrDefault(part, part));
    }
    return replaced.toString();
  }
}

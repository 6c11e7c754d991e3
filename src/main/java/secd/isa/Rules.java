package secd.isa;

import secd.diagnostic.Diagnostic;

/** Every rule of the machine, as a notation states it. All views take their rules from here. */
public record Rules(Notation notation) {
  /** The general rule of an instruction, under the name that it compiles to. */
  public Rule of(Instruction instruction) {
    return of(instruction, notation.nameOf(instruction));
  }

  /** The general rule of an instruction that the code calls {@code name}. */
  public Rule of(Instruction instruction, String name) {
    String next = " e (" + name + " . c) d";
    if (instruction instanceof Primitive) {
      return pushes(operands() + next, "where x is a " + name + " b");
    } else if (instruction instanceof Comparison comparison) {
      return test(operands() + next, "a " + comparison.sign() + " b");
    }
    return switch ((Op) instruction) {
      case LD ->
          pushes(
              "s e (" + name + " (i . j) . c) d", "where x is item j of frame i of e" + counting());
      case LDC -> pushes("s e (" + name + " x . c) d", "");
      case LDF -> new Rule("s e (" + name + " c' . c) d", "((c' . e) . s) e c d", "");
      case AP -> new Rule("((c' . e') v . s)" + next, "NIL (v . e') c' (s e c . d)", "");
      case RTN -> pushes("(x . s') e' (" + name + " . c') (s e c . d)", "");
      case DUM -> new Rule("s" + next, "s (Ω . e) c d", "");
      case RAP ->
          new Rule(
              "((c' . e') v . s) (Ω . e) (" + name + " . c) d",
              "NIL e' c' (s e c . d)",
              "where v replaces the Ω of e'");
      case SEL -> new Rule("(x . s) e (" + name + " ct cf . c) d", "s e cx (c . d)", selection());
      case JOIN -> new Rule("s e (" + name + " . c') (c . d)", "s e c d", "");
      case CAR -> new Rule("((a . b) . s)" + next, "(a . s) e c d", "");
      case CDR -> new Rule("((a . b) . s)" + next, "(b . s) e c d", "");
      case ATOM -> test("(a . s)" + next, "a is a number or a symbol");
      case CONS -> new Rule("(a b . s)" + next, "((a . b) . s) e c d", "");
      case EQ -> test(operands() + next, "a and b are the same atom");
      case STOP -> new Rule("(x . s)" + next, "", "the machine halts with x");
      case LDE -> new Rule("s e (" + name + " c' . c) d", "({c';e} . s) e c d", "");
      case UPD ->
          pushes(
              "(x . s') e' (" + name + " . c') ((r . s) e c . d)", "and x overwrites the recipe r");
      case AP0 -> new Rule("(r . s)" + next, "NIL e' c' ((r . s) e c . d)", "where r is {c';e'}");
      case READ -> pushes("s" + next, "where x is the next item of the input");
      case PRINT -> new Rule("(x . s)" + next, "s e c d", "and x is written");
      case IMPLODE -> pushes("(a . s)" + next, "where x is the symbol with the character codes a");
      case EXPLODE -> pushes("(a . s)" + next, "where x lists the character codes of a");
      case SOR ->
          new Rule("s e (" + name + " c1 c2 . c) d r", "s e c1 (c . d) (s e c2 (c . d) . r)", "");
      case NON -> new Rule("s' e' (" + name + " . c') d' (s e c d . r)", "s e c d r", "");
      case ERROR ->
          new Rule("(v . s)" + next, "", "the run fails, with the items of v as its message");
      case TRACE -> pushes("(x a . s)" + next, "and a and x are written to the log");
      case NUMBER -> test("(a . s)" + next, "a is a number");
      case SYMBOL -> test("(a . s)" + next, "a is a symbol");
      case NIL -> new Rule("s" + next, "(NIL . s) e c d", "");
      case NULL -> test("(a . s)" + next, "a is NIL");
    };
  }

  /** The rule of a special case, at an instruction that the code calls {@code name}. */
  public Rule of(Rule.Case special, String name) {
    String next = " e (" + name + " . c) d";
    String tailCall = "a call in tail position, where d' is d without the entries of its branches";
    return switch (special) {
      case FINAL_AP ->
          new Rule(
              "(x NIL) e (" + name + " STOP . c) NIL",
              "(x NIL) e (STOP . c) NIL",
              "as the program has no arguments and its value x is no function");
      case TAIL_AP -> new Rule("((c' . e') v . s)" + next, "NIL (v . e') c' d'", tailCall);
      case TAIL_RAP ->
          new Rule(
              "((c' . e') v . s) (Ω . e) (" + name + " . c) d",
              "NIL e' c' d'",
              tailCall + " and v replaces the Ω of e'");
      case FORCE_VALUE -> pushes("(x . s)" + next, "as x is no recipe");
      case FORCE_AGAIN ->
          pushes("(r . s)" + next, "where x is the recipe that r has been computed to be");
      case END_OF_CODE ->
          new Rule("(x . s) e NIL d", "", "the machine halts with x, as the code has ended");
      case STOP_CALLS ->
          new Rule(
              "(((c' . e') . v) . s)" + next, "NIL (v . e') c' (s e (" + name + " . c) . d)", "");
      case STOP_FORCES ->
          new Rule(
              "s e (" + name + " . c) NIL",
              "",
              "the next recipe in the result is forced and returns here; if none is left, the"
                  + " machine halts");
    };
  }

  private static Rule pushes(String before, String condition) {
    return new Rule(before, "(x . s) e c d", condition);
  }

  private Rule test(String before, String holds) {
    return pushes(
        before,
        "where x is " + notation.trueValue() + " if " + holds + ", else " + notation.falseValue());
  }

  /** The stack of a binary operator, whose left operand is a. */
  private String operands() {
    return notation.topIsLeft() ? "(a b . s)" : "(b a . s)";
  }

  private String counting() {
    return notation.isBook() ? "" : ", both counted from " + notation.firstIndex();
  }

  private String selection() {
    return notation.isBook()
        ? "where cx is ct if x is T, else cf"
        : "where cx is cf if x is " + Diagnostic.anyOf(notation.falseValues()) + ", else ct";
  }
}

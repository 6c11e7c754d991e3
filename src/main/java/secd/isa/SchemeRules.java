package secd.isa;

import java.util.List;

/**
 * The part of the {@link Rules} that only Scheme's machine has. The variable u is the unspecified
 * value.
 */
final class SchemeRules {
  private static final List<String> OPERANDS = List.of("(a . s)", "(b a . s)", "(k b a . s)");

  private SchemeRules() {}

  static Rule of(SchemeOp op) {
    return switch (op) {
      case ST ->
          new Rule(
              "(x . s) e (OP (i . j) . c) d",
              "(u . s) e c d",
              "and x becomes item j of frame i of e");
      case SET_CAR ->
          new Rule("(x p . s) e (OP . c) d", "(u . s) e c d", "and x becomes the car of p");
      case SET_CDR ->
          new Rule("(x p . s) e (OP . c) d", "(u . s) e c d", "and x becomes the cdr of p");
      case POP -> new Rule("(x . s) e (OP . c) d", "s e c d", "");
      case SWAP -> new Rule("(b a . s) e (OP . c) d", "(a b . s) e c d", "");
      case ARGS -> new Rule("s (v . e) (OP n . c) d", "s (v . e) c d", "if v has n items");
      case REST ->
          new Rule(
              "s (v . e) (OP n . c) d",
              "(x . s) (v . e) c d",
              "where x is v without its first n items");
      case SAVE -> new Rule("s e (OP . c) d", "(d . s) e c d", "");
      case RESTORE -> new Rule("((s e c . d) x . s') e' (OP . c') d'", "(x . s) e c d", "");
    };
  }

  static Rule of(Builtin builtin) {
    return new Rule(
        OPERANDS.get(builtin.inputs() - 1) + " e (OP . c) d",
        "(x . s) e c d",
        "where x is " + builtin.words());
  }

  /** The book's rule for an instruction, with the condition that it has for Scheme. */
  static Rule revise(Instruction instruction, Rule book) {
    if (!(instruction instanceof Op op)) {
      return book;
    }
    String condition =
        switch (op) {
          case CAR, CDR -> "unless (a . b) is a closure";
          case ATOM -> "where x is F if a is a pair and no closure, else T";
          case EQ -> "where x is T if a and b are one cell or the same atom, else F";
          case UPD -> "and the recipe r points to x from now on";
          default -> book.condition();
        };
    return new Rule(book.before(), book.after(), condition);
  }
}

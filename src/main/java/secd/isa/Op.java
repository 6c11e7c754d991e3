package secd.isa;

/** The instructions that are not integer primitives. In a rule, {@code {c;e}} is a recipe. */
public enum Op implements Instruction {
  LD(
      1,
      Operands.INDEX,
      "s e (LD (i . j) . c) d -> (x . s) e c d, where x is item j of frame i of e"),
  LDC(2, Operands.CONSTANT, "s e (LDC x . c) d -> (x . s) e c d"),
  LDF(3, Operands.CODE, "s e (LDF c' . c) d -> ((c' . e) . s) e c d"),
  AP(4, "((c' . e') v . s) e (AP . c) d -> NIL (v . e') c' (s e c . d)"),
  RTN(5, "(x . s') e' (RTN . c') (s e c . d) -> (x . s) e c d"),
  DUM(6, "s e (DUM . c) d -> s (Ω . e) c d"),
  RAP(
      7,
      "((c' . e') v . s) (Ω . e) (RAP . c) d -> NIL e' c' (s e c . d), where v replaces the Ω of"
          + " e'"),
  SEL(
      8,
      Operands.TWO_CODES,
      "(x . s) e (SEL ct cf . c) d -> s e cx (c . d), where cx is ct if x is T, else cf"),
  JOIN(9, "s e (JOIN . c') (c . d) -> s e c d"),
  CAR(10, "((a . b) . s) e (CAR . c) d -> (a . s) e c d"),
  CDR(11, "((a . b) . s) e (CDR . c) d -> (b . s) e c d"),
  ATOM(
      12,
      "(a . s) e (ATOM . c) d -> (x . s) e c d, where x is T if a is a number or a symbol, else F"),
  CONS(13, "(a b . s) e (CONS . c) d -> ((a . b) . s) e c d"),
  EQ(
      14,
      "(b a . s) e (EQ . c) d -> (x . s) e c d, where x is T if a and b are the same atom, else F"),
  LEQ(20, "(b a . s) e (LEQ . c) d -> (x . s) e c d, where x is T if a <= b, else F"),
  STOP(21, "(x . s) e (STOP . c) d -> the machine halts with x"),
  LDE(22, Operands.CODE, "s e (LDE c' . c) d -> ({c';e} . s) e c d"),
  UPD(
      23,
      "(x . s') e' (UPD . c') ((r . s) e c . d) -> (x . s) e c d, and x overwrites the recipe r"),
  AP0(
      24,
      "(r . s) e (AP0 . c) d -> NIL e' c' ((r . s) e c . d) if r is {c';e'}; any other r stays"),
  READ(25, "s e (READ . c) d -> (x . s) e c d, where x is the next item of the input"),
  PRINT(26, "(x . s) e (PRINT . c) d -> s e c d, and x is written"),
  IMPLODE(
      27,
      "(a . s) e (IMPLODE . c) d -> (x . s) e c d, where x is the symbol with the character codes"
          + " a"),
  EXPLODE(28, "(a . s) e (EXPLODE . c) d -> (x . s) e c d, where x lists the character codes of a"),
  SOR(31, Operands.TWO_CODES, "s e (SOR c1 c2 . c) d r -> s e c1 (c . d) (s e c2 (c . d) . r)"),
  NON(32, "s' e' (NON . c') d' (s e c d . r) -> s e c d r");

  private final int opcode;
  private final Operands operands;
  private final String rule;

  Op(int opcode, String rule) {
    this(opcode, Operands.NONE, rule);
  }

  Op(int opcode, Operands operands, String rule) {
    this.opcode = opcode;
    this.operands = operands;
    this.rule = rule;
  }

  @Override
  public int opcode() {
    return opcode;
  }

  @Override
  public String mnemonic() {
    return name();
  }

  @Override
  public Operands operands() {
    return operands;
  }

  @Override
  public String rule() {
    return rule;
  }

  /** Input and output belong to the Oxford machine alone, and choice to the book's. */
  public boolean belongsTo(Dialect dialect) {
    return switch (this) {
      case READ, PRINT, IMPLODE, EXPLODE -> dialect == Dialect.OXFORD;
      case SOR, NON -> dialect == Dialect.BOOK;
      default -> true;
    };
  }
}

package secd.rules;

import java.util.List;

/** What an expression of a rule can compute. */
@SuppressWarnings("ImmutableEnumChecker") // List.of gives a list that cannot change.
public enum Operator {
  CAR("pair"),
  CDR("pair"),
  CONS("a", "b"),
  ATOM("x"),
  EQ("a", "b"),
  ADD("a", "b"),
  SUB("a", "b"),
  MUL("a", "b"),
  DIV("a", "b"),
  REM("a", "b"),
  LEQ("a", "b"),
  IF("test", "then", "else"),
  NUMBER("x"),
  SYMBOL("x"),
  NTH("n", "list"),
  DROP("n", "list");

  /** A word for each operand, for messages. */
  final List<String> operands;

  Operator(String... operands) {
    this.operands = List.of(operands);
  }
}

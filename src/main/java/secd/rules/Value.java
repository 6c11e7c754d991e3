package secd.rules;

import secd.memory.Cells;

/**
 * What a rule has found or computed. A new value gets its cell only when the rule is applied, so a
 * view can ask which rule fits, and a clause can fault, without touching the memory.
 */
public sealed interface Value {
  Value NIL = new Cell(Cells.NIL);

  /** A cell that is in the memory already. */
  record Cell(int address) implements Value {}

  /** A number that has no cell yet. */
  record NewNumber(Number value) implements Value {}

  /** A symbol that may have no cell yet. */
  record NewSymbol(String name) implements Value {}

  /** A pair that has no cell yet. Two of these are two cells, even if they are equal. */
  record NewPair(Value car, Value cdr, byte tag) implements Value {}
}

package secd.memory;

/**
 * The four bits that say what a cell holds. The order matters: atoms come first, then recipes, then
 * closures and other pairs, and every tag from {@link #RECIPE} on marks a Cons, whose two halves
 * are addresses.
 */
public final class Tag {
  public static final byte FREE = 0;
  public static final byte INT = 1;

  /** An Int beyond 60 bits, whose value is in a table. */
  public static final byte BIG_INT = 2;

  public static final byte SYMBOL = 3;

  /** A 64-bit float. Only Scheme programs make this tag and the next: see {@link SchemeCells}. */
  public static final byte FLOAT = 4;

  /** A character, a string, a vector or another {@link Kind} of value. */
  public static final byte OBJECT = 5;

  /** {@code (code . environment)}, made by LDE and not yet forced. */
  public static final byte RECIPE = 6;

  /** A recipe whose environment has the shape that the JVM tier assumed for its code. */
  public static final byte TRANSLATED_RECIPE = 7;

  /** A recipe whose value is being computed. */
  public static final byte FORCING = 8;

  /** A recipe whose value is another recipe, held in the car. */
  public static final byte FORCED = 9;

  /** A closure whose environment has the shape that the JVM tier assumed for its code. */
  public static final byte TRANSLATED_CLOSURE = 10;

  /** {@code (code . environment)}, made by LDF. */
  public static final byte CLOSURE = 11;

  public static final byte CONS = 12;

  /** An environment made by DUM, whose first frame RAP has yet to fill in. */
  public static final byte DUMMY = 13;

  /** The start of a dump entry {@code (s e c . d)} that RTN returns to. */
  public static final byte CALL = 14;

  /** The start of a dump entry {@code ((r . s) e c . d)} that UPD returns to. */
  public static final byte UPDATE = 15;

  private Tag() {}
}

package secd.isa;

import static java.math.RoundingMode.CEILING;
import static java.math.RoundingMode.DOWN;
import static java.math.RoundingMode.FLOOR;
import static java.math.RoundingMode.HALF_EVEN;

import java.util.Locale;
import java.util.Set;
import secd.diagnostic.Fault;
import secd.memory.Kind;
import secd.memory.Tag;
import secd.number.Arithmetic;
import secd.number.NumberText;
import secd.number.Ratio;
import secd.number.RealFunctions;

/**
 * Scheme's primitives on numbers, characters, strings, vectors and records. One constant makes an
 * instruction, its rule, and a Scheme procedure of the same name. It gives that name, the words of
 * the rule, and the meaning, in which m is the {@link SchemeValues}, and a, b and k are the
 * addresses of the operands.
 *
 * <p>A name that starts with % is for the library alone, which adds optional arguments and the
 * like. The instruction's name is without the %. A meaning allocates last, since any allocation may
 * collect.
 */
@SuppressWarnings("ImmutableEnumChecker") // The meanings have no state.
public enum Builtin implements Instruction {
  // Kinds of value, and sameness
  IS_PROCEDURE(
      "procedure?", "T if a is a closure, else F", (m, a) -> m.truth(m.memory().isClosure(a))),
  IS_PROMISE("promise?", "T if a is a recipe, else F", (m, a) -> m.truth(m.memory().isRecipe(a))),
  IS_CHAR("char?", "T if a is a character, else F", (m, a) -> m.isA(Kind.CHARACTER, a)),
  IS_STRING("string?", "T if a is a string, else F", (m, a) -> m.isA(Kind.STRING, a)),
  IS_VECTOR("vector?", "T if a is a vector, else F", (m, a) -> m.isA(Kind.VECTOR, a)),
  IS_EQUAL(
      "%equal?",
      "T if a and b have the same contents, else F", (m, a, b) -> m.truth(Equality.holds(m, a, b))),
  LIST_LENGTH(
      "%list-length", "the length of a if it is a list, else F", SchemeValues::lengthOrFalse),

  // Numbers
  NUM_EQ(
      "%num=",
      "T if a and b are equal numbers, else F", (m, a, b) -> m.truth(m.areEqualNumbers(a, b))),
  DIVIDE(
      "%/", "a divided by b", (m, a, b) -> m.make(RealFunctions.divide(m.number(a), m.number(b)))),
  IS_INTEGER("%integer?", "T if a is a whole number, else F", (m, a) -> m.truth(m.isInteger(a))),
  IS_EXACT(
      "exact?",
      "T if the number a is no float, else F",
      (m, a) -> m.truth(!(m.number(a) instanceof Double))),
  EXACT("exact", "a as an exact number", (m, a) -> m.make(m.exact(a))),
  INEXACT("inexact", "the float nearest to a", (m, a) -> m.make(m.number(a).doubleValue())),
  NUMERATOR(
      "numerator",
      "the numerator of a",
      (m, a) -> m.make(Arithmetic.asExactAs(m.number(a), Ratio.numeratorOf(m.exact(a))))),
  DENOMINATOR(
      "denominator",
      "the denominator of a",
      (m, a) -> m.make(Arithmetic.asExactAs(m.number(a), Ratio.denominatorOf(m.exact(a))))),
  ROUND_DOWN("floor", "a rounded down", (m, a) -> m.make(Arithmetic.round(m.number(a), FLOOR))),
  ROUND_UP("ceiling", "a rounded up", (m, a) -> m.make(Arithmetic.round(m.number(a), CEILING))),
  ROUND(
      "round",
      "the whole number nearest to a",
      (m, a) -> m.make(Arithmetic.round(m.number(a), HALF_EVEN))),
  TRUNCATE(
      "truncate", "a rounded toward zero", (m, a) -> m.make(Arithmetic.round(m.number(a), DOWN))),
  SQRT("sqrt", "the square root of a", (m, a) -> m.make(RealFunctions.sqrt(m.number(a)))),
  INTEGER_SQRT(
      "%integer-sqrt",
      "the square root of a, rounded down", (m, a) -> m.make(Arithmetic.integerSqrt(m.natural(a)))),
  EXPT(
      "expt",
      "a to the power b",
      (m, a, b) -> m.make(RealFunctions.expt(m.number(a), m.number(b)))),
  EXP("exp", "e to the power a", (m, a) -> m.make(Math.exp(m.number(a).doubleValue()))),
  LOG("%log", "the natural logarithm of a", (m, a) -> m.make(RealFunctions.log(m.number(a)))),
  SIN(
      "sin",
      "the sine of a",
      (m, a) -> m.make(RealFunctions.exactAt(0, 0, Math::sin, m.number(a)))),
  COS(
      "cos",
      "the cosine of a",
      (m, a) -> m.make(RealFunctions.exactAt(0, 1, Math::cos, m.number(a)))),
  TAN(
      "tan",
      "the tangent of a",
      (m, a) -> m.make(RealFunctions.exactAt(0, 0, Math::tan, m.number(a)))),
  ASIN(
      "asin",
      "the arc sine of a",
      (m, a) -> m.make(RealFunctions.exactAt(0, 0, Math::asin, m.withinOne(a)))),
  ACOS(
      "acos",
      "the arc cosine of a",
      (m, a) -> m.make(RealFunctions.exactAt(1, 0, Math::acos, m.withinOne(a)))),
  ATAN(
      "%atan",
      "the arc tangent of a",
      (m, a) -> m.make(RealFunctions.exactAt(0, 0, Math::atan, m.number(a)))),
  ATAN2(
      "%atan2",
      "the angle of the point (b, a)",
      (m, a, b) -> m.make(Math.atan2(m.number(a).doubleValue(), m.number(b).doubleValue()))),
  NUMBER_TO_STRING(
      "%number->string",
      "the text of a in base b",
      (m, a, b) ->
          m.make(NumberText.write(m.number(a), m.radix(b, m.memory().tag(a) == Tag.FLOAT)))),
  STRING_TO_NUMBER(
      "%string->number",
      "the number that a spells in base b, or F",
      (m, a, b) -> m.numberOrFalse(NumberText.read(m.text(a), m.radix(b, false)))),

  // Characters
  CHAR_TO_INTEGER("char->integer", "the code of a", (m, a) -> m.memory().number(m.character(a))),
  INTEGER_TO_CHAR(
      "integer->char", "the character with the code a", (m, a) -> m.makeCharacter(m.codePoint(a))),
  CHAR_UPCASE(
      "char-upcase",
      "a in upper case",
      (m, a) -> m.makeCharacter(Character.toUpperCase(m.character(a)))),
  CHAR_DOWNCASE(
      "char-downcase",
      "a in lower case",
      (m, a) -> m.makeCharacter(Character.toLowerCase(m.character(a)))),
  IS_ALPHABETIC(
      "char-alphabetic?",
      "T if a is a letter, else F",
      (m, a) -> m.truth(Character.isLetter(m.character(a)))),
  IS_WHITESPACE(
      "char-whitespace?",
      "T if a is white space, else F",
      (m, a) ->
          m.truth(Character.isWhitespace(m.character(a)) || Character.isSpaceChar(m.character(a)))),
  IS_UPPER_CASE(
      "char-upper-case?",
      "T if a is in upper case, else F",
      (m, a) -> m.truth(Character.isUpperCase(m.character(a)))),
  IS_LOWER_CASE(
      "char-lower-case?",
      "T if a is in lower case, else F",
      (m, a) -> m.truth(Character.isLowerCase(m.character(a)))),
  DIGIT_VALUE("digit-value", "the value of the digit a, or F", SchemeValues::digitOrFalse),

  // Strings
  MAKE_STRING(
      "%make-string",
      "a new string of a times the character b",
      (m, a, b) -> m.filled(Kind.STRING, a, m.character(b))),
  STRING_LENGTH(
      "string-length",
      "the length of a",
      (m, a) -> m.memory().number(m.elements(Kind.STRING, a).length)),
  STRING_REF(
      "string-ref", "character b of a", (m, a, b) -> m.makeCharacter(m.element(Kind.STRING, a, b))),
  STRING_SET(
      "string-set!",
      "unspecified, and character b of a becomes k",
      Effect.DATA_CHANGE,
      (m, a, b, k) -> m.setElement(Kind.STRING, a, b, m.character(k))),
  SUBSTRING(
      "%substring", "a new string of the characters of a from b up to k", SchemeValues::substring),
  STRING_APPEND(
      "%string-append", "a new string of the strings in the list a", SchemeValues::joinStrings),
  STRING_COMPARE(
      "%string-compare",
      "-1, 0 or 1 as a comes before, with or after b",
      (m, a, b) -> m.memory().number(m.compareStrings(a, b))),
  STRING_TO_SYMBOL("string->symbol", "the symbol called a", SchemeValues::symbolCalled),
  SYMBOL_TO_STRING("symbol->string", "the name of a", (m, a) -> m.make(m.symbolName(a))),

  // Vectors, records and multiple values
  MAKE_VECTOR(
      "%make-vector", "a new vector of a times b", (m, a, b) -> m.filled(Kind.VECTOR, a, b)),
  LIST_TO_VECTOR(
      "list->vector", "a new vector of the items of a", (m, a) -> m.make(Kind.VECTOR, m.items(a))),
  VECTOR_LENGTH(
      "vector-length",
      "the length of a",
      (m, a) -> m.memory().number(m.elements(Kind.VECTOR, a).length)),
  VECTOR_REF("vector-ref", "element b of a", (m, a, b) -> m.element(Kind.VECTOR, a, b)),
  VECTOR_SET(
      "vector-set!",
      "unspecified, and element b of a becomes k",
      Effect.DATA_CHANGE,
      (m, a, b, k) -> m.setElement(Kind.VECTOR, a, b, k)),
  RECORD(
      "%record",
      "a new record of the type and the fields in the list a",
      (m, a) -> m.make(Kind.RECORD, m.items(a))),
  IS_RECORD(
      "%record?",
      "T if a is a record of the type b, else F", (m, a, b) -> m.truth(m.isRecordOf(a, b))),
  FIELD("%field", "field b of a", (m, a, b) -> m.element(Kind.RECORD, a, b)),
  SET_FIELD(
      "%set-field!",
      "unspecified, and field b of a becomes k",
      Effect.DATA_CHANGE,
      (m, a, b, k) -> m.setElement(Kind.RECORD, a, b, k)),
  VALUES(
      "%values", "the items of a, as multiple values", (m, a) -> m.make(Kind.VALUES, m.items(a))),
  VALUE_LIST("%value-list", "a new list of the values in a", (m, a) -> m.makeList(m.values(a))),
  COPY_LIST("%copy-list", "a new list of the items of a", (m, a) -> m.makeList(m.items(a))),

  // Output and faults
  DISPLAY(
      "%display",
      "unspecified, and a is written for a person to read",
      Effect.OUTPUT,
      (m, a) -> m.print(a, true)),
  WRITE(
      "%write",
      "unspecified, and a is written as data", Effect.OUTPUT, (m, a) -> m.print(a, false)),
  DEFINED("%defined", "a, unless the variable b has no value yet", SchemeValues::requireDefined),
  FAIL("%fail", "nothing: the run fails with the message a", SchemeValues::fail);

  private interface Unary {
    int apply(SchemeValues m, int a);
  }

  private interface Binary {
    int apply(SchemeValues m, int a, int b);
  }

  private interface Ternary {
    int apply(SchemeValues m, int a, int b, int k);
  }

  private final String procedure;
  private final String words;
  private final int inputs;
  private final Set<Effect> effects;
  private final Ternary meaning;

  Builtin(String procedure, String words, Unary meaning) {
    this(procedure, words, 1, Set.of(), (m, a, b, k) -> meaning.apply(m, a));
  }

  Builtin(String procedure, String words, Effect effect, Unary meaning) {
    this(procedure, words, 1, Set.of(effect), (m, a, b, k) -> meaning.apply(m, a));
  }

  Builtin(String procedure, String words, Binary meaning) {
    this(procedure, words, 2, Set.of(), (m, a, b, k) -> meaning.apply(m, a, b));
  }

  Builtin(String procedure, String words, Ternary meaning) {
    this(procedure, words, 3, Set.of(), meaning);
  }

  Builtin(String procedure, String words, Effect effect, Ternary meaning) {
    this(procedure, words, 3, Set.of(effect), meaning);
  }

  Builtin(String procedure, String words, int inputs, Set<Effect> effects, Ternary meaning) {
    this.procedure = procedure;
    this.words = words;
    this.inputs = inputs;
    this.effects = effects;
    this.meaning = meaning;
  }

  /**
   * The result, for operands that the caller keeps alive. Those past {@link #inputs} are ignored.
   */
  public int apply(SchemeValues values, int a, int b, int k) {
    try {
      return meaning.apply(values, a, b, k);
    } catch (SchemeValues.WrongOperand wrong) {
      throw Fault.atRunTime(nameInMessages() + " " + wrong.getMessage());
    }
  }

  private String nameInMessages() {
    return switch (this) {
      case NUM_EQ -> "=";
      case COPY_LIST -> "apply";
      default -> procedure.replace("%", "");
    };
  }

  /** Its name in Scheme. */
  public String procedure() {
    return procedure;
  }

  /** What it gives, as its rule says. */
  String words() {
    return words;
  }

  @Override
  public int opcode() {
    return NO_OPCODE;
  }

  @Override
  public String mnemonic() {
    return procedure.replace("%", "").toUpperCase(Locale.ROOT);
  }

  @Override
  public Operands operands() {
    return Operands.NONE;
  }

  @Override
  public int inputs() {
    return inputs;
  }

  @Override
  public Family family() {
    return Family.SCHEME;
  }

  @Override
  public Set<Effect> effects() {
    return effects;
  }

  @Override
  public boolean isBinaryOperator() {
    return false;
  }
}

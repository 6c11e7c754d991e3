package secd.syntax;

import java.util.Locale;

/** How a text is split into tokens. */
public enum LexicalSyntax {
  /** Case is folded; {@code 'x}, {@code ;} comments and a closing {@code &} are understood. */
  BOOK(Feature.FOLDED_CASE, Feature.LISP_MARKS, Feature.CLOSING_AMPERSAND, Feature.NO_DECIMALS),
  /** As {@link #BOOK}, for what is typed and is no file: {@code &} is a letter. */
  BOOK_TYPED(Feature.FOLDED_CASE, Feature.LISP_MARKS, Feature.NO_DECIMALS),
  /** As {@link #BOOK}, for object code, where {@code (0.1)} is a pair. */
  BOOK_OBJECT(Feature.FOLDED_CASE, Feature.LISP_MARKS, Feature.CLOSING_AMPERSAND),
  /** As {@link #BOOK_OBJECT}, for what is typed and is no file. */
  BOOK_OBJECT_TYPED(Feature.FOLDED_CASE, Feature.LISP_MARKS),
  /** LispKit source in a course's notation: as {@link #BRACKETED}, but 2.5 is refused. */
  BRACKETED_SOURCE(
      Feature.FOLDED_CASE,
      Feature.LISP_MARKS,
      Feature.BRACKETS,
      Feature.COMMAS,
      Feature.QUOTED_SYMBOLS,
      Feature.NO_DECIMALS),
  /** Object code as it is copied from a host language: also with brackets and commas. */
  BRACKETED(
      Feature.FOLDED_CASE,
      Feature.LISP_MARKS,
      Feature.BRACKETS,
      Feature.COMMAS,
      Feature.QUOTED_SYMBOLS),
  /** Object code in a notation whose source is Scheme: also with Scheme's atoms and vectors. */
  SCHEME_OBJECT(
      Feature.FOLDED_CASE,
      Feature.LISP_MARKS,
      Feature.BRACKETS,
      Feature.COMMAS,
      Feature.SCHEME_DATA),
  /** The same, where symbols keep their case. */
  SCHEME_OBJECT_KEPT(Feature.LISP_MARKS, Feature.BRACKETS, Feature.COMMAS, Feature.SCHEME_DATA),
  /** Scheme source. Its case is kept in every notation, since names that differ in case differ. */
  SCHEME(
      Feature.LISP_MARKS,
      Feature.BRACKETS,
      Feature.SCHEME_DATA,
      Feature.SCHEME_SOURCE,
      Feature.PLUS_SIGN),
  /** Case is kept; {@code '} and {@code ;} are letters. */
  OXFORD(Feature.PLUS_SIGN, Feature.DIGITS_END_A_TOKEN),
  /** As {@link #OXFORD}, but with the comments of a disassembly. */
  OXFORD_LISTING(Feature.PLUS_SIGN, Feature.DIGITS_END_A_TOKEN, Feature.LISTING_COMMENTS);

  enum Feature {
    FOLDED_CASE,
    /** The quote mark, and comments from a semicolon. */
    LISP_MARKS,
    CLOSING_AMPERSAND,
    /** Square brackets are parentheses. */
    BRACKETS,
    /** Commas are spaces. */
    COMMAS,
    /** Text in quotation marks is one symbol, in its own case. */
    QUOTED_SYMBOLS,
    /** Strings, characters, vectors, fractions, floats, and symbols between bars. */
    SCHEME_DATA,
    /**
     * Quasiquotation, block and datum comments, and #lang. A dot stands alone only between spaces.
     */
    SCHEME_SOURCE,
    /** {@code 2.5} is refused, since it could be meant as a fraction or as a pair. */
    NO_DECIMALS,
    PLUS_SIGN,
    /** {@code 12ab} is a number and a symbol. */
    DIGITS_END_A_TOKEN,
    /** The word {@code ;;} starts a comment. */
    LISTING_COMMENTS
  }

  private final int features;

  LexicalSyntax(Feature... features) {
    int bits = 0;
    for (Feature feature : features) {
      bits |= bit(feature);
    }
    this.features = bits;
  }

  @SuppressWarnings("EnumOrdinal") // The bits never leave this class.
  private static int bit(Feature feature) {
    return 1 << feature.ordinal();
  }

  boolean has(Feature feature) {
    return (features & bit(feature)) != 0;
  }

  public LexicalSyntax forTypedText() {
    return this == BOOK ? BOOK_TYPED : this == BOOK_OBJECT ? BOOK_OBJECT_TYPED : this;
  }

  /** The syntax of object code, in a dialect whose source has this one. */
  public LexicalSyntax forObjectCode() {
    return this == BOOK ? BOOK_OBJECT : this;
  }

  public boolean hasComments() {
    return has(Feature.LISP_MARKS);
  }

  /** The name of the symbol that {@code word} is read as. */
  public String fold(String word) {
    return has(Feature.FOLDED_CASE) ? word.toUpperCase(Locale.ROOT) : word;
  }
}

package secd.syntax;

import java.util.Locale;

/** How a text is split into tokens. */
public enum LexicalSyntax {
  /** Case is folded; {@code 'x}, {@code ;} comments and a closing {@code &} are understood. */
  BOOK(Feature.FOLDED_CASE, Feature.LISP_MARKS, Feature.CLOSING_AMPERSAND),
  /** As {@link #BOOK}, for what is typed and is no file: {@code &} is a letter. */
  BOOK_TYPED(Feature.FOLDED_CASE, Feature.LISP_MARKS),
  /** Object code as it is copied from a host language: also with brackets and commas. */
  BRACKETED(
      Feature.FOLDED_CASE, Feature.LISP_MARKS, Feature.BRACKETS, Feature.COMMAS, Feature.STRINGS),
  /** Scheme's, as far as the machine has values for it. */
  SCHEME(
      Feature.FOLDED_CASE,
      Feature.LISP_MARKS,
      Feature.BRACKETS,
      Feature.SCHEME_TOKENS,
      Feature.STRINGS,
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
    STRINGS,
    /** Block comments and #lang; a dot stands alone only between spaces; fractions are refused. */
    SCHEME_TOKENS,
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
    return has(Feature.CLOSING_AMPERSAND) ? BOOK_TYPED : this;
  }

  public boolean hasComments() {
    return has(Feature.LISP_MARKS);
  }

  /** The name of the symbol that {@code word} is read as. */
  public String fold(String word) {
    return has(Feature.FOLDED_CASE) ? word.toUpperCase(Locale.ROOT) : word;
  }
}

package secd.syntax;

/** The lexical rules of a text. */
public enum LexicalSyntax {
  /** Case is folded; {@code 'x}, {@code ;} comments and a closing {@code &} are understood. */
  BOOK,
  /** Case is kept; {@code '} and {@code ;} are letters; a number may have a plus sign. */
  OXFORD,
  /** As {@link #OXFORD}, but the word {@code ;;} starts a comment. A disassembly is written so. */
  OXFORD_LISTING
}

package secd.scheme;

import org.jspecify.annotations.Nullable;

/** The forms that the expander knows itself. All others are macros, in {@code syntax.scm}. */
enum Keyword implements Meaning {
  QUOTE("quote", "(quote datum)"),
  IF("if", "(if test then else) or (if test then)"),
  LAMBDA("lambda", "(lambda (name ...) body)"),
  DEFINE("define", "(define name value) or (define (name parameter ...) body)"),
  SET("set!", "(set! name value)"),
  BEGIN("begin", "(begin expression ...)"),
  LET("let", "(let ((name value) ...) body) or (let (name ...) (value ...) body)"),
  LETREC("letrec", "(letrec ((name value) ...) body) or (letrec (name ...) (value ...) body)"),
  LETREC_STAR("letrec*", "(letrec* ((name value) ...) body)"),
  DELAY("delay", "(delay expression)"),
  DEFINE_SYNTAX(
      "define-syntax", "(define-syntax name (syntax-rules (literal ...) (pattern template) ...))"),
  LET_SYNTAX("let-syntax", "(let-syntax ((name (syntax-rules ...)) ...) body)"),
  LETREC_SYNTAX("letrec-syntax", "(letrec-syntax ((name (syntax-rules ...)) ...) body)"),
  SYNTAX_RULES(
      "syntax-rules", "(define-syntax name (syntax-rules (literal ...) (pattern template) ...))"),
  SYNTAX_ERROR("syntax-error", "(syntax-error \"message\" datum ...)"),
  DEFINE_RECORD_TYPE(
      "define-record-type",
      "(define-record-type type (constructor field ...) predicate (field accessor [modifier])"
          + " ...)"),
  LOAD("load", "(load \"file.scm\") at the top level of a file"),
  IMPORT("import", "(import ...) at the top level of a file"),
  ELSE("else", "it as the test of the last clause of a cond or a case"),
  ARROW("=>", "(cond (test => procedure) ...)"),
  UNQUOTE("unquote", "a comma only inside a backquoted list, as in `(a ,b)"),
  UNQUOTE_SPLICING("unquote-splicing", ",@ only inside a backquoted list, as in `(a ,@b)"),
  /** {@code (%if-rich a b)} is a in a program with {@link Trait#RICH_DATA}, and else b. */
  IF_RICH("%if-rich", "(%if-rich expression expression)"),
  /** {@code (%message x)} is x, but a string there does not count as {@link Trait#RICH_DATA}. */
  MESSAGE("%message", "(%message expression)"),
  /** Like {@code (let () body)}, but without a frame unless the body has definitions. */
  BODY("%body", "(%body expression ...)"),
  /**
   * The value of a cond or case that no clause fits: unspecified, or false in a course's notation.
   */
  NO_CLAUSE("%no-clause", "(%no-clause)"),
  UNSPECIFIED("%unspecified", "(%unspecified)"),
  /** A library macro's own message for a use of the wrong shape. */
  MALFORMED("%malformed", "(%malformed datum \"message\" \"remedy\")");

  final String word;

  /** What to write, for the message about a wrong use. */
  final String shape;

  Keyword(String word, String shape) {
    this.word = word;
    this.shape = shape;
  }

  static @Nullable Keyword named(String word) {
    for (Keyword keyword : values()) {
      if (keyword.word.equals(word)) {
        return keyword;
      }
    }
    return word.equals("λ") ? LAMBDA : null;
  }
}

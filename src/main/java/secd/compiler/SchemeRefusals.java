package secd.compiler;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** The well-known words of Scheme that are outside its pure part, and what to write instead. */
final class SchemeRefusals {
  private static final Map<String, String> REMEDIES = new HashMap<>();

  static {
    refuse(
        "nothing can be assigned: pass the new value as an argument",
        "SET! SET-CAR! SET-CDR! BEGIN DO WHEN UNLESS FOR-EACH");
    refuse(
        "a program has no input or output: its value is printed, and (trace 'label x) shows"
            + " another",
        "DISPLAY WRITE NEWLINE READ PRINT PRINTLN PRINTF LOAD");
    refuse(
        "pass the continuation as an argument",
        "CALL/CC CALL-WITH-CURRENT-CONTINUATION DYNAMIC-WIND VALUES CALL-WITH-VALUES");
    refuse(
        "numbers are integers: write quotient or expt",
        "SQRT EXACT->INEXACT INEXACT EXP LOG SIN COS");
    refuse(
        "(import ...) may stand at the start of a file; for your own files, use --lib",
        "IMPORT REQUIRE USE-MODULES DEFINE-LIBRARY");
    refuse("use lists that start with a symbol", "DEFINE-RECORD-TYPE DEFINE-STRUCT STRUCT MATCH");
    refuse("the machine keeps a procedure as a pair, and cannot tell it from one", "PROCEDURE?");
    refuse(
        "there are no strings, characters or vectors: use symbols and lists",
        "STRING? STRING-APPEND STRING-LENGTH SYMBOL->STRING CHAR? VECTOR MAKE-VECTOR VECTOR-REF"
            + " VECTOR-SET!");
    refuse(
        "there are no macros, and no eval",
        "DEFINE-SYNTAX DEFINE-MACRO LET-SYNTAX QUASIQUOTE EVAL");
    refuse("bind the value with let, and then test it", "=>");
  }

  private SchemeRefusals() {}

  private static void refuse(String remedy, String words) {
    for (String word : words.split(" ", -1)) {
      REMEDIES.put(word, remedy);
    }
  }

  static boolean isRefused(String name) {
    return REMEDIES.containsKey(name);
  }

  static String remedy(String name) {
    return requireNonNull(REMEDIES.get(name));
  }
}

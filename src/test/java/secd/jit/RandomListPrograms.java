package secd.jit;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes programs that walk lists with functions that they are given, as MAP, FILTER and FOLD do.
 * The given function may print, fault, choose, be returned to twice or change the list, and comes
 * from an inner environment that only its closure keeps alive.
 */
final class RandomListPrograms {
  private static final Pattern HOLE = Pattern.compile("<([a-z]+)>");

  /** What may fill each hole, in LispKit's words. */
  private static final Map<String, String> SHARED =
      Map.of(
          "walker", "(IF (ATOM L) <end> <step>)",
          "end", "'()|'()|L|7|4611686018427387903|(G 0)|(G 1)|(LIST L L)",
          "step",
              "(CONS <item> <next>)|(CONS <item> <next>)|(CONS (CAR L) (CONS L <next>))"
                  + "|(IF <test> <step> <step>)|(IF <test> <next> <step>)|(CONS <next> <item>)"
                  + "|(CONS (CONS L (CAR L)) <next>)|((LAMBDA (Y) (CONS Y <next>)) <item>)"
                  + "|((LAMBDA (R) (CONS R R)) <next>)|(CONS L (IF <test> <next> L))",
          "next",
              "(SELF G (CDR L))|(SELF G (CDR L))|(SELF G (CDR L))|(SELF G (CDR L))"
                  + "|(SELF (LAMBDA (X) (G (ADD X 1))) (CDR L))|(CHAIN G (CDR L))",
          "item", "(CAR L)|(CAR L)|(CDR L)|3|(G (CAR L))|(G (CAR L))|(G (G (CAR L)))",
          "test", "(LEQ (CAR L) 4)|(LEQ (G (CAR L)) 9)|(ATOM (CDR L))|(LEQ (REM (CAR L) 2) 0)",
          "function",
              "NAMED|(ADDER N)|(LAMBDA (X) <number>)|(LAMBDA (X) <number>)"
                  + "|(COMPOSE <function> <function>)|(HIDE <function>)",
          "number",
              "(ADD X N)|(ADD (CAR (CDR (CONS X DATA))) X)|(CAR (CDR (CDR (CONS X (CONS X DATA)))))"
                  + "|(IF (LEQ X 2) <effect> X)|(IF (LEQ 3 X) X <effect>)",
          "use",
              "(FIRST <function> LIST-N)|(SECOND <function> LIST-N)|(LIST <use> <use>)"
                  + "|((CHAINED <function> LIST-N) 1)");

  private static final String LISPKIT_EFFECTS =
      "(TRACE X X)|(TRACE X N)|(OR X (ADD X 1))|(OR X N)|(CAR X)";
  private static final String SCHEME_EFFECTS =
      "(begin (display X) X)|(call/cc (lambda (k) (set! again k) X))|(CAR X)"
          + "|(call/cc (lambda (k) (set! again k) N))|(begin (set-car! ITEMS 8) X)";

  private static final String LIBRARY =
      """
      (UPTO LAMBDA (N) (IF (LEQ N 0) '() (CONS N (UPTO (SUB N 1)))))
      (COMPOSE LAMBDA (G H) (LAMBDA (X) (G (H X))))
      (HIDE LAMBDA (G) (IF (ATOM (UPTO 1)) G (CAR (LIST G G))))
      (CHAIN LAMBDA (G L) ((CHAINED G L) 0))
      (CHAINED LAMBDA (K L) (IF (ATOM L) K (CHAINED (LAMBDA (S) (K (ADD S (CAR L)))) (CDR L))))
      """;

  private final Random random;
  private final boolean isScheme;

  RandomListPrograms(Random random, boolean isScheme) {
    this.random = random;
    this.isScheme = isScheme;
  }

  String program() {
    String library =
        LIBRARY
            + fill("(FIRST LAMBDA (G L) <walker>)\n", 0).replace("SELF", "FIRST")
            + fill("(SECOND LAMBDA (G L) <walker>)\n", 0).replace("SELF", "SECOND");
    String inner =
        fill("(NAMED LAMBDA (X) <number>)\n", 0).replaceAll("\\bN\\b", "2")
            + "(ADDER LAMBDA (N) (LAMBDA (X) (ADD X N)))\n"
            + fill("(GO LAMBDA (N) <use>)\n", 0)
                .replace("LIST-N", random.nextBoolean() ? "ITEMS" : "(UPTO N)");
    int length = List.of(0, 1, 3, 6, 6, 40).get(random.nextInt(6));
    return isScheme ? inScheme(library, inner, length) : inLispKit(library, inner, length);
  }

  /** The first answer of a choice is refused now and then, so that the program goes back. */
  private String inLispKit(String library, String inner, int length) {
    String main =
        "(LET (LETREC (GO %d)\n%s) (DATA UPTO 3) (ITEMS UPTO %1$d))".formatted(length, inner);
    return "(LETREC %s\n%s)"
        .formatted(
            random.nextInt(3) == 0
                ? "(OR (IF (ATOM (TRACE 0 " + main + ")) (NONE) (NONE)) 0)"
                : main,
            library)
        .replace("'()", "NIL");
  }

  private String inScheme(String library, String inner, int length) {
    String text =
        """
        (define again #f) (define turns 0)
        (define (ADD a b) (+ a b)) (define (SUB a b) (- a b)) (define (LEQ a b) (<= a b))
        (define (REM a b) (remainder a b)) (define (ATOM a) (not (pair? a)))
        %s
        (define (main) (let ((DATA (UPTO 3)) (ITEMS (UPTO %d))) %s (GO %2$d)))
        (define results '())
        (let ((result (main)))
          (set! results (cons result results))
          (set! turns (+ turns 1))
          (if (and again (< turns 3)) (again turns) results))
        """
            .formatted(library, length, inner)
            .replaceAll("\\(([A-Z]+) LAMBDA (.*)\n", "(define $1 (lambda $2)\n");
    for (String word : List.of("IF", "LAMBDA", "CONS", "CAR", "CDR", "LIST")) {
      text = text.replace("(" + word + " ", "(" + word.toLowerCase(Locale.ROOT) + " ");
    }
    return text;
  }

  /** Deep holes take the first choice, which leads to no more of their kind. */
  private String fill(String text, int depth) {
    return HOLE.matcher(text)
        .replaceAll(
            hole -> {
              String effects = isScheme ? SCHEME_EFFECTS : LISPKIT_EFFECTS;
              String[] choices = SHARED.getOrDefault(hole.group(1), effects).split("\\|");
              String choice = choices[depth > 4 ? 0 : random.nextInt(choices.length)];
              return Matcher.quoteReplacement(fill(choice, depth + 1));
            });
  }
}

package secd.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import secd.Machine;
import secd.Program;
import secd.SecdException;
import secd.Strategy;

/** A random program that ends by value gives that value by need and by name. */
class StrategiesAgreeTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 400);
  private static final long MOST_STEPS = 300_000;

  @Test
  void aValueByValueIsTheValueByNeedAndByName() {
    int comparedByName = 0;
    int sparedByNeed = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String source = new Writer(new Random(seed)).program();
      Program program = Program.compile("random.lsp", source);
      Optional<String> byNeed = run(program.withStrategy(Strategy.NEED), seed);
      String byValue = run(program, seed).orElse("error");
      if (byValue.equals("error")) {
        sparedByNeed += byNeed.equals(Optional.of("error")) ? 0 : 1;
        continue;
      }
      assertThat(byNeed).as("by need: %s", source).contains(byValue);
      // By name a program may take exponentially longer.
      Optional<String> byName = run(program.withStrategy(Strategy.NAME), seed);
      if (byName.isPresent()) {
        assertThat(byName).as("by name: %s", source).contains(byValue);
        comparedByName++;
      }
    }
    assertThat(comparedByName).isGreaterThan(PROGRAMS / 2);
    assertThat(sparedByNeed).as("programs that only laziness saves").isPositive();
  }

  /** The value, or "error"; empty at the limit of steps. */
  private static Optional<String> run(Program program, int seed) {
    try {
      return Optional.of(
          Machine.builder(program)
              .arguments(seed % 7, "(3 1 2)")
              .tailCalls(seed % 2 == 0)
              .build()
              .run(MOST_STEPS)
              .toString());
    } catch (SecdException fault) {
      return fault.kind() == SecdException.Kind.STEP_LIMIT
          ? Optional.empty()
          : Optional.of("error");
    }
  }

  /**
   * Writes a program by filling templates. In a template, {@code #i}, {@code #t}, {@code #l} and
   * {@code #f} stand for an integer, a test, a list of integers and a function on integers. A word
   * such as {@code $i} binds a new name of that sort for the rest of the template, and @ is the
   * latest name.
   */
  private static final class Writer {
    private static final String INTEGERS =
        """
        (ADD #i #i)|(SUB #i #i)|(REM (MUL #i #i) 97)|(DIV #i #i)|(BITXOR #i #i)|(IF #t #i #i)
        (COND (#t #i) (#t #i) (T #i))|(CAR (CONS #i #l))|(CADR (LIST #i #i #i))|(CAR #l)
        (LENGTH #l)|(FOLD ADD #i #l)|(FOLDL SUB #i #l)|(#f #i)|(FORCE (DELAY #i))|(TRACE 'T #i)
        (LET (ADD (FORCE R) (FORCE R)) (R DELAY #i))|(LET ((LAMBDA ($i) (ADD @ #i)) V) (V . #i))
        (LET ((LAMBDA ($f) (@ (@ #i))) V) (V . #f))|(LET ((LAMBDA ($l) #i) V) (V . #l))
        (LETREC (GO 3 #i) (GO LAMBDA (K $i) (IF (< K 1) @ (GO (SUB K 1) #i))))
        (LETREC (FORCE P) (P DELAY (ADD (FORCE Q) 1)) (Q DELAY #i))
        """;
    private static final String TESTS =
        """
        (EQ #i #i)|(LEQ #i #i)|(< #i #i)|(>= #i #i)|(ATOM #l)|(NULL #l)|(NOT #t)|(AND #t #t)
        (EITHER #t #t #t)|(EQUAL #l #l)|(MEMBER #i #l)|(NUMBER #i)|(SYMBOL #l)
        """;
    private static final String LISTS =
        """
        (CONS #i #l)|(LIST #i #i)|(CDR (CONS #i #l))|(APPEND #l #l)|(REVERSE #l)|(MAP #f #l)
        (LET (FILTER (LAMBDA ($i) #t) V) (V . #l))|(RANGE 1 (REM #i 5))|(IF #t #l #l)|(FOLD CONS #l #l)
        (LET ((LAMBDA ($l) (APPEND @ #l)) V) (V . #l))|(MAP CAR (LIST (CONS #i #l) '(4)))
        """;
    private static final String FUNCTIONS =
        "(LAMBDA ($i) #i)|(IF #t #f #f)|(CAR (LIST #f #l))|(LET ((LAMBDA ($i) #f) V) (V . #i))";

    private final Random random;
    private int names;

    Writer(Random random) {
      this.random = random;
    }

    String program() {
      return fill("(LAMBDA ($i $l) (LIST #i #t #l))", List.of(), 2 + random.nextInt(3));
    }

    private String fill(String template, List<String> outer, int depth) {
      var scope = new ArrayList<>(outer);
      var text = new StringBuilder();
      for (int i = 0; i < template.length(); i++) {
        char mark = template.charAt(i);
        if (template.startsWith("(V . ", i)) {
          scope = new ArrayList<>(outer); // The value of a LET sees none of the names in its body.
        }
        switch (mark) {
          case '#' -> text.append(expression(template.charAt(++i), scope, depth));
          case '@' -> text.append(scope.get(scope.size() - 1));
          case '$' -> {
            scope.add(template.charAt(++i) + "" + names++);
            text.append(scope.get(scope.size() - 1));
          }
          default -> text.append(mark);
        }
      }
      return text.toString();
    }

    private String expression(char sort, List<String> scope, int depth) {
      if (depth > 0 && random.nextInt(6) > 0) {
        String templates =
            switch (sort) {
              case 'i' -> INTEGERS;
              case 't' -> TESTS;
              case 'l' -> LISTS;
              default -> FUNCTIONS;
            };
        return fill(pick(List.of(templates.strip().split("[|\n]"))), scope, depth - 1);
      }
      var leaves = new ArrayList<>(scope.stream().filter(name -> name.charAt(0) == sort).toList());
      leaves.addAll(
          switch (sort) {
            case 'i' -> List.of("1", "-5");
            case 't' -> List.of("T", "F");
            case 'l' -> List.of("NIL", "'(7 8)");
            default -> List.of("(LAMBDA (X) (ADD X X))");
          });
      return pick(leaves);
    }

    private String pick(List<String> choices) {
      return choices.get(random.nextInt(choices.size()));
    }
  }
}

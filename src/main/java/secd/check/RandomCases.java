package secd.check;

import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Fault;
import secd.isa.Notation;

/** Generates programs that end, and on which all real machines agree. */
public final class RandomCases {
  private static final int DEPTH = 5;
  private static final int EXERCISE_DEPTH = 2;
  private static final int LONGEST_EXERCISE = 110;

  /** Some names are prefixes of others, to catch a compiler that compares only their starts. */
  private static final List<String> CASE_NAMES = List.of("X", "Y", "X1", "X12", "XY", "N", "G");

  private static final List<String> EXERCISE_NAMES = List.of("X", "Y", "Z", "M", "N");

  private RandomCases() {}

  /** The same cases for the same seed, in every notation. */
  public static List<ConformanceCase> generate(int count, long seed) {
    var generator = new RandomExpressions(new Dice(seed), Topic.LETREC, CASE_NAMES);
    var cases = new ArrayList<ConformanceCase>();
    while (cases.size() < count) {
      ConformanceCase test = named("random-" + (cases.size() + 1), generator.any(DEPTH));
      if (isFair(test)) {
        cases.add(test);
      }
    }
    return cases;
  }

  /** The source of a short program on a topic, in the language that goes with a notation. */
  public static String exercise(Topic topic, Dice dice, Notation notation) {
    var generator = new RandomExpressions(dice, topic, EXERCISE_NAMES);
    while (true) {
      String text = generator.onTopic(EXERCISE_DEPTH);
      if (text.length() <= LONGEST_EXERCISE && isFair(named("exercise", text))) {
        return notation.hasSchemeSource() ? SchemeText.of(Problem.read(text)) : text;
      }
    }
  }

  private static ConformanceCase named(String name, String text) {
    return new ConformanceCase(
        name, ConformanceCase.Group.RANDOM, "random", Problem.read(text), List.of());
  }

  /** Whether a case compiles, gives data, and meets no corner. */
  static boolean isFair(ConformanceCase test) {
    try {
      Problem problem = Problem.of(test, Notation.BOOK, Problem.Shape.SHORTEST);
      return problem.program().warnings().isEmpty() && Oracle.avoidsCorners(problem);
    } catch (Fault fault) {
      return false;
    }
  }
}

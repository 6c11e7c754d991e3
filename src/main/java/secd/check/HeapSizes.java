package secd.check;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import secd.diagnostic.Fault;

/**
 * The values of <code>{cells}</code> that a case runs with. Each size makes the collections fall at
 * other steps, so a case with several sizes tries a collector at many moments.
 *
 * @param areTooFew whether the program keeps more cells than these, so that the machine must fail
 */
public record HeapSizes(List<Integer> sizes, boolean areTooFew) {
  /** Enough for a built-in or random case on a machine that has no collector. */
  static final HeapSizes AMPLE = new HeapSizes(List.of(200_000), false);

  /** For a lecturer's case that does not say. */
  static final HeapSizes LARGE = new HeapSizes(List.of(1_000_000), false);

  private static final String TOO_FEW = " too few";

  /** Reads the text of the file {@code name}, which is as {@link #toString} writes it. */
  static HeapSizes read(String name, String text) {
    String words = text.strip().replaceAll("\\s+", " ").toLowerCase(Locale.ROOT);
    boolean areTooFew = words.endsWith(TOO_FEW);
    String[] numbers =
        words.substring(0, words.length() - (areTooFew ? TOO_FEW.length() : 0)).split(" ", -1);
    if (!Stream.of(numbers).allMatch(number -> number.matches("[1-9][0-9]{0,7}"))) {
      throw new Fault(
          Fault.Kind.FILE,
          name + " does not hold the sizes of a heap",
          "write one or more numbers below 100000000, and then \"too few\" if the run must fail");
    }
    return new HeapSizes(Stream.of(numbers).map(Integer::valueOf).toList(), areTooFew);
  }

  @Override
  public String toString() {
    return sizes.stream().map(String::valueOf).collect(Collectors.joining(" "))
        + (areTooFew ? TOO_FEW : "");
  }
}

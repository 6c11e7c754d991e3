package secd.isa;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Remedy;
import secd.diagnostic.Source;
import secd.diagnostic.Spelling;

/** The notations that come with secd, and the advice that leads to them. */
public final class Notations {
  private Notations() {}

  /** The book's name, and then those that {@code notations/index} lists. */
  public static List<String> names() {
    var names = new ArrayList<>(List.of(Notation.BOOK.name()));
    names.addAll(
        List.of(
            Source.resource(Notations.class, "notations/index").text().strip().split("\n", -1)));
    return names;
  }

  public static List<Notation> all() {
    return names().stream().map(name -> requireNonNull(named(name))).toList();
  }

  /** The built-in notation called {@code word}, in any case, or null. */
  public static @Nullable Notation named(String word) {
    String name = word.toLowerCase(Locale.ROOT);
    if (name.equals(Notation.BOOK.name())) {
      return Notation.BOOK;
    }
    return names().contains(name)
        ? NotationFile.read(
            name, Source.resource(Notations.class, "notations/" + name + ".notation"))
        : null;
  }

  /** The fault of asking for a notation that does not exist. */
  public static Fault unknown(String name, @Nullable Position at) {
    String nearest = Spelling.nearest(name, names());
    return new Fault(
        Fault.Kind.FILE,
        at,
        "there is no notation " + Diagnostic.cut(name),
        List.of(new Remedy.ChooseNotation(nearest, names())));
  }

  /**
   * The remedy for text that the {@code present} notation lacks, naming each built-in one that
   * {@code fits}; no lines if none does. The same code can give two answers, so it never picks one.
   */
  public static List<Remedy> remedies(Notation present, Predicate<Notation> fits) {
    List<Notation> fitting =
        all().stream()
            .filter(other -> !other.isDefault() && !other.equals(present) && fits.test(other))
            .toList();
    if (fitting.isEmpty()) {
      return List.of();
    }
    var advice = new Remedy.TryNotations(fitting.stream().map(Notation::name).toList());
    List<Notation> reversed =
        fitting.stream().filter(other -> other.topIsLeft() != present.topIsLeft()).toList();
    return reversed.isEmpty()
        ? List.of(advice)
        : List.of(
            advice,
            new Remedy.Words(
                "operand order differs: with "
                    + namesOf(reversed)
                    + ", the top of the stack is the "
                    + (present.topIsLeft() ? "right" : "left")
                    + " operand of SUB, DIV and comparisons"));
  }

  public static String[] advice(Notation present, Predicate<Notation> fits) {
    return remedies(present, fits).stream().map(Remedy::text).toArray(String[]::new);
  }

  private static String namesOf(List<Notation> notations) {
    return Diagnostic.anyOf(notations.stream().map(Notation::name).toList());
  }
}

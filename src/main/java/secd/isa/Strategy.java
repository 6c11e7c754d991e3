package secd.isa;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** When LispKit source computes an argument, a bound value or a half of a pair. */
public enum Strategy {
  /** At once, as in the book. */
  VALUE,
  /** At its first use. The value is kept for later uses. */
  NEED,
  /** At each use. */
  NAME;

  /** The strategy that is called {@code word}, in any case, or null. */
  public static @Nullable Strategy named(String word) {
    for (Strategy strategy : values()) {
      if (strategy.name().equalsIgnoreCase(word)) {
        return strategy;
      }
    }
    return null;
  }

  /** The name as users write it. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}

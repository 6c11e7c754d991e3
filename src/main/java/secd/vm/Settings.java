package secd.vm;

import java.util.HashSet;
import java.util.Set;
import secd.isa.Notation;
import secd.memory.Memory;

/**
 * How a machine runs.
 *
 * @param cells the most cells that the heap may grow to
 */
public record Settings(int cells, Set<Option> options) {
  /** The book's rules to the letter, with the default limit on the heap. */
  public static final Settings BY_THE_BOOK = new Settings(Memory.DEFAULT_LIMIT, Set.of());

  /** A departure from the book. */
  public enum Option {
    /** Every allocation collects and audits the heap. */
    GC_STRESS,
    /** A call in tail position leaves the dump as it is. */
    TAIL_CALLS,
    /** W is left out of the roots, to show why it must not be. */
    WITHOUT_W
  }

  public static Settings ofCells(int cells) {
    return new Settings(cells, Set.of());
  }

  public Settings with(Option option) {
    return with(option, true);
  }

  public Settings with(Option option, boolean isOn) {
    var changed = new HashSet<>(options);
    changed.remove(option);
    if (isOn) {
      changed.add(option);
    }
    return new Settings(cells, Set.copyOf(changed));
  }

  /** The same, as a notation allows them. A course's rule may look at every entry of the dump. */
  public Settings in(Notation notation) {
    return notation.hasRules() ? with(Option.TAIL_CALLS, false) : this;
  }

  public boolean stress() {
    return options.contains(Option.GC_STRESS);
  }

  public boolean tailCalls() {
    return options.contains(Option.TAIL_CALLS);
  }

  public boolean withoutW() {
    return options.contains(Option.WITHOUT_W);
  }
}

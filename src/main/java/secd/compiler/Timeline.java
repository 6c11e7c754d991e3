package secd.compiler;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import secd.syntax.Datum;

/**
 * Gives Scheme's meaning to a name that is defined again, on a machine without assignment. A value
 * sees the definitions as they were at its own. A function sees them as they are when it is used,
 * so it is compiled once more for each state of them that could make a difference to it.
 */
final class Timeline {
  private final Library library;

  /** The numbers of the entries that change the meaning of a name which had one. */
  private final List<Integer> changes = new ArrayList<>();

  private final Map<Integer, Set<String>> reachableNames = new HashMap<>();
  private final Map<Integer, Set<String>> mentions = new HashMap<>();

  /** {@code hadMeaning} tells the names that mean something before the library defines them. */
  Timeline(Library library, Predicate<String> hadMeaning) {
    this.library = library;
    for (int number = 0; library.isTimed() && number < library.entries().size(); number++) {
      String name = Library.nameOf(library.entries().get(number));
      if (library.versions(name, null).get(0) < number || hadMeaning.test(name)) {
        changes.add(number);
      }
    }
  }

  boolean hasChanges() {
    return !changes.isEmpty();
  }

  /** The time at which entry {@code number} looks up its names, if it is used at {@code now}. */
  int timeOf(int number, int now) {
    if (!library.isTimed()) {
      return Library.END;
    } else if (!DefineForm.isFunction(library.entries().get(number))) {
      return number;
    }
    for (int change : changes) {
      if (change >= now
          && change > number
          && reachableNames(number).contains(Library.nameOf(library.entries().get(change)))) {
        return change;
      }
    }
    return Library.END;
  }

  /** The first entry from {@code time} on that changes what {@code use} means; else END. */
  int nextChange(Scope.Use use, int time) {
    Definition present = use.definition();
    for (int number : library.versions(use.name(), use.spelling())) {
      if (number >= time
          && (present == null || present.library != library || number > present.number)) {
        return number;
      }
    }
    return Library.END;
  }

  /** The names in an entry's text, and in that of each entry which those could stand for. */
  private Set<String> reachableNames(int number) {
    Set<String> names = reachableNames.get(number);
    if (names == null) {
      names = new HashSet<>();
      for (var waiting = new ArrayDeque<>(List.of(number)); !waiting.isEmpty(); ) {
        for (String name : mentions.computeIfAbsent(waiting.pop(), this::mentionedIn)) {
          if (names.add(name)) {
            waiting.addAll(library.versions(name, null));
          }
        }
      }
      reachableNames.put(number, names);
    }
    return names;
  }

  private Set<String> mentionedIn(int number) {
    var names = new HashSet<String>();
    for (Datum.Symbol symbol : library.entries().get(number).cdr().symbols()) {
      names.add(symbol.name());
    }
    return names;
  }
}

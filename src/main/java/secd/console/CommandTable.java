package secd.console;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The commands of the REPL or debugger. Dispatch, help and completion all come from this one list.
 */
public final class CommandTable {
  private static final int HELP_COLUMN = 18;

  private final Map<String, Action> byName = new LinkedHashMap<>();
  private final List<String> names = new ArrayList<>();
  private final List<String> help = new ArrayList<>();

  /** What a command does with the rest of its line. */
  public interface Action {
    void run(String rest) throws IOException;
  }

  /** Adds a line of help that is no command. */
  public void heading(String text) {
    help.add(text);
  }

  /**
   * Adds a command. {@code usage} is its name with its operands, and then any short names after
   * commas.
   */
  public void add(String usage, String description, Action action) {
    String[] spellings = usage.split(", ", -1);
    String name = spellings[0].split(" ", -1)[0];
    names.add(name);
    spellings[0] = name;
    for (String spelling : spellings) {
      byName.put(spelling, action);
    }
    help.add("  " + usage + " ".repeat(Math.max(1, HELP_COLUMN - usage.length())) + description);
  }

  public @Nullable Action find(String name) {
    return byName.get(name.toLowerCase(Locale.ROOT));
  }

  public List<String> names() {
    return names;
  }

  public List<String> help() {
    return help;
  }
}

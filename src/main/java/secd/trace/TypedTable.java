package secd.trace;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Language;
import secd.view.Legend;
import secd.vm.Register;

/**
 * A trace as a table: typed, pasted from a spreadsheet, or secd's own Markdown. A header names the
 * columns, which are parted by {@code |} or as in a spreadsheet's file, and names are defined below
 * the rows.
 */
public final class TypedTable implements TheirStates {
  /** The separator is the first of these characters that occurs in the header. */
  private static final String SEPARATORS = "|\t;,";

  private static final String STEP = "step";
  private static final String OP = "op";
  private static final String REMARK = "remark";

  /** Each column, and then its other headings. */
  private static final List<List<String>> HEADINGS =
      List.of(
          List.of(STEP, "#"),
          List.of("s", "stack"),
          List.of("e", "env", "environment"),
          List.of("c", "code", "control"),
          List.of("d", "dump"),
          List.of("r"),
          List.of(OP, "instruction"),
          List.of(REMARK, "rule", "note", "notes", "comment"));

  private static final Pattern DEFINITION =
      Pattern.compile("(?:[-*] )?[` ]*(?:where )?([A-Za-z][\\w']*)\\s*=(.+)");

  /** Above the header, only a name such as c1 starts a definition; "name = Ann" is a title. */
  private static final Pattern NAMED_PART =
      Pattern.compile("(?i)(?:[-*] )?[` ]*[cedrv][0-9]+\\s*=");

  private static final Pattern CHANGE = Pattern.compile(Legend.FROM_STEP + "([0-9]{1,18}) on ");
  private static final Pattern OUTCOME =
      Pattern.compile("halted after [0-9,]+ steps?(?: with (.+)|, .*)");

  /** A line that states one of the course's rules, as secd writes it below a table. */
  private static final Pattern RULE = Pattern.compile("rule(?: at steps? [0-9, ]+)?: ");

  private final Source source;
  private final Language language;
  private final Deque<State> rows = new ArrayDeque<>();
  private final Map<String, NavigableMap<Long, Shorthand>> names = new HashMap<>();
  private final Set<Long> stepsOfChange = new HashSet<>();
  private final List<Fault> strayLines = new ArrayList<>();
  private final List<Position> linesAbove = new ArrayList<>();
  private final Map<String, Fault> badDefinitions = new HashMap<>();
  private String openFence = "";
  private List<String> columns = List.of();
  private char separator;
  private boolean hasEdges;

  private @Nullable Position result;

  /** Reads a table. A text without a header is a fault, but a bad line is only noted. */
  public TypedTable(Source typed, Language language) {
    // A word processor, or a copy from a PDF, gives a number a typographic minus.
    this.source = new Source(typed.name(), typed.text().replaceAll("[−–](?=[0-9])", "-"));
    this.language = language;
    String text = source.text();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start);
      read(new Position(source, start, end));
      start = end + 1;
    }
    if (columns.isEmpty()) {
      throw new Fault(
          Fault.Kind.FILE,
          source.name() + " is not JSON, nor a table with a header",
          "a table starts with a line that names its columns, such as S | E | C | D",
          "columns are parted by |, tabs, semicolons or commas");
    }
    // A definition above the header is a fault only where its name is used.
    int faults = strayLines.size();
    linesAbove.forEach(this::read);
    strayLines.subList(faults, strayLines.size()).clear();
  }

  private void read(Position line) {
    Position content = contentOf(line);
    String plain = line.text().strip();
    if (isProgram(plain) || content.text().isEmpty() || isDecoration(plain)) {
      return;
    } else if (columns.isEmpty()) {
      if (NAMED_PART.matcher(content.text()).lookingAt()) {
        linesAbove.add(line);
      } else {
        readHeader(line);
      }
      return;
    } else if (rows.size() > 1
        && namesAllRegisters(line)
        && rows.stream().skip(1).allMatch(TypedTable::isBlank)) {
      rows.clear(); // The printed table was left blank, and a copy follows it.
      readHeader(line);
      return;
    }
    Matcher definition = DEFINITION.matcher(content.text());
    Matcher outcome = OUTCOME.matcher(content.text());
    try {
      if (definition.matches()) {
        define(definition.group(1), part(content, definition.start(2), definition.end(2)));
      } else if (outcome.matches()) {
        result = outcome.group(1) == null ? null : part(content, outcome.start(1), outcome.end(1));
      } else if (!RULE.matcher(content.text()).lookingAt()) {
        rows.add(row(line));
      }
    } catch (Fault fault) {
      strayLines.add(fault);
      if (definition.matches()) {
        badDefinitions.put(definition.group(1).toUpperCase(Locale.ROOT), fault);
      }
    }
  }

  private boolean namesAllRegisters(Position line) {
    return cells(line).stream()
        .map(TypedTable::columnNamed)
        .toList()
        .containsAll(List.of("s", "e", "c", "d"));
  }

  private static boolean isBlank(State row) {
    return row.registers().isEmpty() && row.op() == null;
  }

  /** A spreadsheet pads a line of one cell, such as a definition, with empty cells. */
  private Position contentOf(Position line) {
    List<Position> filled =
        columns.isEmpty() || separator == '|'
            ? List.of(line)
            : cells(line).stream().filter(cell -> !cell.text().isEmpty()).toList();
    return filled.isEmpty() ? part(line, 0, 0) : trimmed(filled.size() == 1 ? filled.get(0) : line);
  }

  /** Whether a line is within the program that a worksheet shows above its table. */
  private boolean isProgram(String line) {
    if (!openFence.isEmpty()) {
      openFence = line.startsWith(openFence) ? "" : openFence;
      return true;
    } else if (columns.isEmpty() && line.matches("```+" + Markdown.SOURCE)) {
      openFence = line.substring(0, line.length() - Markdown.SOURCE.length());
    }
    return !openFence.isEmpty();
  }

  /** Whether a line only rules off rows, or is the fence of a block of code. */
  private static boolean isDecoration(String line) {
    return line.matches("```\\w*")
        || (line.matches("[-=+:|\\s]*") && (line.contains("-") || line.contains("=")));
  }

  /** What comes before the header, such as a title or a student's name, is passed over. */
  private void readHeader(Position line) {
    separator =
        (char) SEPARATORS.chars().filter(c -> line.text().indexOf(c) >= 0).findFirst().orElse('\t');
    hasEdges = line.text().strip().startsWith("|");

    List<Position> cells = cells(line);
    if (cells.stream()
        .map(TypedTable::columnNamed)
        .allMatch(column -> column == null || column.equals(REMARK) || column.equals(STEP))) {
      return;
    }
    // Where a register has no column, an unknown heading may be its name, misspelt.
    boolean isComplete = namesAllRegisters(line);
    var found = new ArrayList<String>();
    for (Position cell : cells) {
      String column = columnNamed(cell);
      if (column == null && !cell.text().isEmpty() && !isComplete) {
        if (separator == ',' || separator == ';') {
          return; // It is a sentence, such as "S, E, C and D of exercise 1".
        }
        throw fault(cell, "no column has this name", "the columns are step, S, E, C, D, R and op");
      } else if (column != null && !column.equals(REMARK) && found.contains(column)) {
        throw fault(cell, "a second column has this name");
      }
      found.add(column == null ? REMARK : column);
    }
    columns = found;
  }

  private static @Nullable String columnNamed(Position cell) {
    String heading = cell.text().replace("*", "").toLowerCase(Locale.ROOT);
    return HEADINGS.stream()
        .filter(headings -> headings.contains(heading))
        .map(headings -> headings.get(0))
        .findFirst()
        .orElse(null);
  }

  /** A row with a flaw still takes a step's place. A line that is no row at all is a fault. */
  private State row(Position line) {
    List<Position> cells = cells(line);
    var given = new HashMap<String, Position>();
    for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
      if (!cells.get(i).text().isEmpty()) {
        given.put(columns.get(i), cells.get(i));
      }
    }
    var registers = new LinkedHashMap<Register, Position>();
    Fault flaw = null;
    for (Register register : Register.SHOWN) {
      if (given.containsKey(register.key())) {
        registers.put(register, given.get(register.key()));
      } else if (flaw == null && columns.contains(register.key())) {
        flaw =
            fault(
                trimmed(line),
                "this row leaves " + register + " empty",
                "write it even where it has not changed");
      }
    }
    // Editors and spreadsheets drop, or add, tabs at the end of a line.
    if (separator == '|' ? cells.size() != columns.size() : cells.size() > columns.size()) {
      flaw =
          fault(
              trimmed(line),
              "this row has "
                  + Diagnostic.count(cells.size(), "column")
                  + ", and the header has "
                  + columns.size(),
              "below the table, a name is defined as in c1 = (LDC 2 RTN)");
    } else if (registers.isEmpty() && !given.containsKey(OP)) {
      flaw = fault(trimmed(line), "this row gives nothing to compare");
    }
    if (flaw != null && line.text().indexOf(separator) < 0) {
      throw flaw;
    }
    return new State(line.line(), textOf(given.get(STEP)), registers, given.get(OP), flaw);
  }

  private static @Nullable String textOf(@Nullable Position cell) {
    return cell == null ? null : cell.text();
  }

  /** The cells of a line, without a spreadsheet's quotes and Markdown's escapes. */
  private List<Position> cells(Position line) {
    String text = line.text().stripTrailing();
    var cells = new ArrayList<Position>();
    int start = hasEdges && text.strip().startsWith("|") ? text.indexOf('|') + 1 : 0;
    boolean isQuoted = false;
    for (int i = start; i < text.length(); i++) {
      char c = text.charAt(i);
      isQuoted ^= c == '"' && separator != '|' && text.charAt(start) == '"';
      if (c == separator && !isQuoted && (i == 0 || text.charAt(i - 1) != '\\')) {
        cells.add(plain(part(line, start, i)));
        start = i + 1;
      }
    }
    if (start < text.length() || (!hasEdges && cells.size() < columns.size())) {
      cells.add(plain(part(line, start, text.length())));
    }
    return cells;
  }

  private Position plain(Position cell) {
    String text = cell.text();
    boolean isQuoted =
        separator != '|' && text.length() > 1 && text.startsWith("\"") && text.endsWith("\"");
    Position inner = isQuoted ? part(cell, 1, text.length() - 1) : cell;
    String unescaped = isQuoted ? inner.text().replace("\"\"", "\"") : text.replace("\\|", "|");
    if (unescaped.equals(inner.text())) {
      return inner;
    }
    var own = new Source(source.name(), unescaped, cell.line());
    return new Position(own, 0, own.text().length());
  }

  private void define(String name, Position text) {
    var meanings = new TreeMap<Long, Shorthand>();
    Matcher change = CHANGE.matcher(text.text());
    long from = 0;
    int start = 0;
    while (change.find()) {
      meanings.put(from, new Shorthand(part(text, start, change.start()), language));
      from = Long.parseLong(change.group(1));
      stepsOfChange.add(from);
      start = change.end();
    }
    meanings.put(from, new Shorthand(part(text, start, text.text().length()), language));
    if (meanings.values().stream().anyMatch(meaning -> Shorthand.isOpen(meaning.datum()))) {
      throw fault(text, "this definition gives nothing to compare");
    } else if (names.putIfAbsent(name.toUpperCase(Locale.ROOT), meanings) != null) {
      throw fault(
          text,
          name + " is defined a second time",
          "for a name that changes, write " + exampleOfChange(5));
    }
  }

  /** A definition, for messages, of a name whose meaning changes at {@code step}. */
  static String exampleOfChange(long step) {
    return "e1 = (Ω)" + Legend.FROM_STEP + step + " on ((1 2))";
  }

  private static Position part(Position whole, int start, int end) {
    return trimmed(new Position(whole.source(), whole.start() + start, whole.start() + end));
  }

  /** Without the spaces and backticks around it. */
  private static Position trimmed(Position span) {
    int start = span.start();
    int end = span.end();
    while (start < end && isPadding(span.source().text().charAt(start))) {
      start++;
    }
    while (start < end && isPadding(span.source().text().charAt(end - 1))) {
      end--;
    }
    return new Position(span.source(), start, end);
  }

  private static boolean isPadding(char c) {
    return c == '`' || Character.isWhitespace(c) || Character.isSpaceChar(c);
  }

  private static Fault fault(Position at, String message, String... remedy) {
    return new Fault(Fault.Kind.SYNTAX, at, message, remedy);
  }

  @Override
  public @Nullable State next() {
    return rows.poll();
  }

  @Override
  public String name() {
    return source.name();
  }

  @Override
  public @Nullable Shorthand meaning(String name, long step) {
    NavigableMap<Long, Shorthand> meanings = names.get(name);
    Fault flaw = meanings == null ? badDefinitions.get(name) : null;
    if (flaw != null) {
      throw flaw;
    }
    return meanings == null ? null : meanings.floorEntry(step).getValue();
  }

  @Override
  public boolean redefinesAt(long step) {
    return stepsOfChange.contains(step);
  }

  @Override
  public boolean hasInstructionColumn() {
    return columns.contains(OP);
  }

  @Override
  public @Nullable Position result() {
    return result;
  }

  @Override
  public List<Fault> strayLines() {
    return strayLines;
  }
}

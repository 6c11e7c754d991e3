package secd.debug;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import secd.compiler.Compiler;
import secd.console.AsidePort;
import secd.console.CommandLoop;
import secd.console.CommandTable;
import secd.console.Console;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.host.OutputFile;
import secd.isa.Rule;
import secd.replay.Landmark;
import secd.replay.Navigator;
import secd.replay.Replay;
import secd.snapshot.Snapshots;
import secd.syntax.Datum;
import secd.syntax.Reader;
import secd.view.AnsiStyle;
import secd.view.CodeInMemory;
import secd.view.ResultView;
import secd.vm.Register;
import secd.vm.Vm;

/** The commands of {@code secd debug}. */
public final class Debugger extends CommandLoop {
  private static final int LONGEST_ANSWER = 2000;

  private final CommandTable commands = new CommandTable();
  private final Map<String, Move> movesByName = new HashMap<>();
  private final Compiler compiler;

  private final List<Path> inputs;
  private final Replay replay;
  private final AsidePort port;
  private final Breakpoints breakpoints;
  private final Navigator moves;
  private final StateView view;
  private @Nullable Entry lastMove;

  /** A command that moves through the run. {@code rest} is what was typed after its name. */
  private interface Move {
    void make(String rest, boolean forward);
  }

  /** A command's first word, in lower case, and the rest of its line. */
  private record Entry(String word, String rest) {
    static Entry of(String line) {
      String[] parts = line.replaceAll("\\p{Z}", " ").strip().split("\\s+", 2);
      return new Entry(parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
    }
  }

  public Debugger(
      Streams streams,
      CodeInMemory code,
      Compiler compiler,
      List<Path> inputs,
      Replay replay,
      AsidePort port) {
    super(streams);

    this.inputs = inputs;
    this.replay = replay;
    this.port = port;
    this.breakpoints = new Breakpoints(replay.vm().copy(), code);
    this.moves = new Navigator(replay, breakpoints);
    this.view = new StateView(replay, new AnsiStyle(streams.usesColour()));
    this.compiler = compiler;
    addMoves();
    addOtherCommands();
  }

  private void addMoves() {
    commands.heading("Moves. On a terminal, an empty line repeats the last.");
    addMove("step [N], s", "one instruction, or N", this::step);
    addPlainMove("next, n", "one instruction, but over a call or a recipe", moves::next);
    addPlainMove("finish, f", "out of this call", this::finish);
    addPlainMove("continue, c", "to a breakpoint; Ctrl-C stops it", moves::toBreakpoint);
    addSearch("call", "to the next call", Landmark.CALL, "call");
    addSearch("rap", "to the next RAP", Landmark.RAP, "RAP");
    addSearch("assignment", "to the next set! or set-car!", Landmark.ASSIGNMENT, "assignment");
    addSearch("continuation", "to the next SAVE or RESTORE", Landmark.CONTINUATION, "continuation");
    addSearch("gc", "to the next collection", Landmark.COLLECTION, "collection");
    addSearch("fault", "to the instruction that fails", Landmark.FAULT, "fault");
    addMove(
        "goto STEP",
        "to that step; also goto start and goto end",
        (rest, forward) -> replay.goTo(stepNumber(rest)));
    commands.add(
        "back [MOVE]",
        "any move backwards: back, back 5, back next, back rap",
        rest -> moveAndShow(new Entry("back", rest)));
  }

  private void addOtherCommands() {
    commands.heading("Breakpoints");
    commands.add(
        "break [PLACE], b",
        "at a function, LINE, FILE:LINE or op ADD; alone, list them",
        rest ->
            say(
                rest.isEmpty()
                    ? orElse(breakpoints.describe(any -> true), "no breakpoints")
                    : List.of(breakpoints.add(rest))));
    commands.add("delete [N]", "delete one, or all", breakpoints::delete);
    commands.heading("Questions");
    commands.add(
        "print [X], p",
        "a register, a variable or an expression; alone, all registers",
        rest -> say(print(rest)));
    commands.add(
        "vars",
        "every variable in scope",
        rest -> say(orElse(view.ownVariables(), "no named variable is in scope")));
    commands.add(
        "where",
        "the chain of calls",
        rest -> say(orElse(replay.vm().backtrace().lines(), "no call with a known position")));
    commands.add("rule", "the rule of the next step", rest -> say(rule()));
    commands.add("cell N", "the cell at address N", rest -> say(view.cell(address(rest))));
    commands.add(
        "wrote N", "which step last wrote cell N", rest -> say(view.lastWrite(address(rest))));
    commands.add(
        "keeps N", "which registers keep cell N alive", rest -> say(view.keepers(address(rest))));
    commands.heading("Also");
    commands.add("save FILE", "write a snapshot for secd resume", this::save);
    commands.add("help, ?", "this list", rest -> say(commands.help()));
    commands.add("quit, q, exit", "leave", rest -> quit());
  }

  private void addMove(String usage, String description, Move move) {
    String name = Entry.of(usage.split(",", -1)[0]).word();
    for (String spelling : usage.split(", ", -1)) {
      movesByName.put(Entry.of(spelling).word(), move);
    }
    commands.add(usage, description, rest -> moveAndShow(new Entry(name, rest)));
  }

  private void addPlainMove(String usage, String description, Consumer<Boolean> move) {
    addMove(
        usage,
        description,
        (rest, forward) -> {
          if (!rest.isEmpty()) {
            throw refusal("nothing may follow " + usage.split(",", -1)[0]);
          }
          move.accept(forward);
        });
  }

  private void addSearch(String usage, String description, Landmark landmark, String noun) {
    addPlainMove(usage, description, forward -> seek(landmark, noun, forward));
  }

  public void start(Console console) throws IOException {
    say(view.summary());
    converse(console, "(secd) ");
  }

  @Override
  public Collection<String> words() {
    var words = new TreeSet<>(commands.names());
    words.addAll(view.variables().keySet());
    return words;
  }

  @Override
  protected void answer(Source line) throws IOException {
    try {
      carryOut(Entry.of(line.text()));
    } catch (Fault fault) {
      if (fault.kind() != Fault.Kind.INTERRUPTED) {
        throw fault;
      }
      report(fault);
      say(view.summary()); // A search stops wherever it had come to.
    }
  }

  private void carryOut(Entry entry) throws IOException {
    CommandTable.Action action =
        entry.word().isEmpty() ? rest -> repeat() : commands.find(entry.word());
    if (action == null) {
      throw refusal(Diagnostic.cut(entry.word()) + " is not a command", "help lists them");
    }
    action.run(entry.rest());
  }

  private void repeat() throws IOException {
    if (lastMove != null && streams.isTerminal()) {
      moveAndShow(lastMove);
    }
  }

  private void moveAndShow(Entry entry) throws IOException {
    boolean forward = !entry.word().equals("back");
    String backwards = entry.rest().matches("[0-9]*") ? "step " + entry.rest() : entry.rest();
    try {
      move(forward ? entry : Entry.of(backwards), forward);
    } finally {
      port.endLine();
      streams.endLine();
    }
    lastMove = entry;
    if (!replay.vm().isHalted()) {
      say(breakpoints.describe(breakpoint -> breakpoint.holds().test(replay.vm())));
    }
    say(view.summary());
    replay.throwIfAtFault();
  }

  private void move(Entry entry, boolean forward) {
    Move move = movesByName.get(entry.word());
    if (move == null) {
      throw refusal(Diagnostic.cut(entry.word()) + " is not a move", "help lists them");
    }
    move.make(entry.rest(), forward);
  }

  private void step(String count, boolean forward) {
    long steps = count.isEmpty() ? 1 : number(count, "a number of steps");
    replay.goTo(replay.step() + (forward ? steps : -steps));
  }

  private void finish(boolean forward) {
    if (!moves.finish(forward)) {
      throw refusal("no call is in progress");
    }
  }

  /** A search that finds nothing leaves the run where it was, unless it has met a fault. */
  private void seek(Landmark landmark, String name, boolean forward) {
    long start = replay.step();
    if (moves.seek(landmark, forward, Long.MAX_VALUE) != Navigator.Search.FOUND
        && (!forward || replay.fault() == null)) {
      replay.goTo(start);
      throw refusal("there is no " + name + (forward ? " after" : " before") + " step " + start);
    }
  }

  private List<String> print(String name) throws IOException {
    if (!name.isEmpty() && "(['`#\"".indexOf(name.charAt(0)) >= 0) {
      Datum expression =
          Reader.readOne(
              new Source("expression", name),
              compiler.language().syntax(),
              "print takes one expression");
      Vm finished = Evaluator.evaluate(expression, replay.vm(), compiler, streams.programLog());
      streams.endLine();
      return List.of(ResultView.value(finished, finished.result(), LONGEST_ANSWER));
    }
    var lines = new ArrayList<String>();
    String variable =
        TypedNames.of(name, compiler.language()).stream()
            .map(view.variables()::get)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    for (Register register : Register.values()) {
      if (name.isEmpty() || register.name().equalsIgnoreCase(name)) {
        lines.add((variable == null ? "" : "register ") + view.register(register));
      }
    }
    if (variable != null) {
      lines.add(variable);
    } else if (lines.isEmpty()) {
      throw refusal(
          Diagnostic.cut(name) + " is not a register, nor a variable in scope",
          "vars lists the variables; cell N shows a cell");
    }
    return lines;
  }

  private String rule() {
    Rule next = replay.vm().nextRule();
    if (next == null || replay.vm().isHalted()) {
      throw refusal("no instruction comes next");
    }
    return next.toString();
  }

  private void save(String file) throws IOException {
    if (file.isEmpty()) {
      throw refusal("save needs the name of a file");
    }
    Path path = InputFile.path(file);
    OutputFile.requireExpendable(path, inputs);
    if (Files.isRegularFile(path)
        && Files.size(path) > 0
        && !InputFile.parse(path, (name, in) -> Snapshots.startsAsOne(in))) {
      throw refusal(
          "nothing is saved: " + file + " is not a snapshot, and would be lost",
          "choose another name");
    }
    OutputFile.write(path, out -> Snapshots.write(replay.vm(), out));
    say("saved step " + replay.step() + " to " + file);
  }

  private static long stepNumber(String word) {
    return switch (word.toLowerCase(Locale.ROOT)) {
      case "start" -> 0;
      case "end" -> Long.MAX_VALUE;
      default -> number(word, "a step, start or end");
    };
  }

  private int address(String word) {
    long address = number(word, "the address of a cell");
    int size = replay.vm().memory().size();
    if (address >= size) {
      throw refusal("there is no cell " + address + ": addresses run from 0 to " + (size - 1));
    }
    return (int) address;
  }

  private static long number(String word, String wanted) {
    if (!word.matches("[0-9]{1,18}")) {
      throw refusal(
          "this needs " + wanted + (word.isEmpty() ? "" : ", not " + Diagnostic.cut(word)));
    }
    return Long.parseLong(word);
  }

  private static Collection<String> orElse(Collection<String> lines, String none) {
    return lines.isEmpty() ? List.of(none) : lines;
  }
}

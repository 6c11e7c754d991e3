package secd.debug;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import secd.cli.OutputOption;
import secd.console.AsidePort;
import secd.console.CommandLoop;
import secd.console.Console;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.ObjectCode;
import secd.replay.Landmark;
import secd.replay.Navigator;
import secd.replay.Replay;
import secd.snapshot.Snapshots;
import secd.view.AnsiStyle;
import secd.vm.Register;

/** The commands of {@code secd debug}. */
public final class Debugger extends CommandLoop {
  private static final String HELP =
      """
      Moves. Put back before any to go backwards: back, back 5, back next, back rap.
        step [N], s       one instruction, or N
        next, n           one instruction, but over a call or a recipe
        finish, f         out of this call
        continue, c       to a breakpoint; Ctrl-C stops it
        call, rap, gc     to the next call, RAP or collection
        fault             to the instruction that fails
        goto STEP         to that step; also goto start and goto end
      Breakpoints
        break PLACE, b    at a function, a LINE, a FILE:LINE or an instruction (op ADD)
        break             list them
        delete [N]        delete one, or all
      Questions
        print NAME, p     a register or a variable; alone, all registers
        vars              every variable in scope
        where             the chain of calls
        rule              the rule of the next instruction
        cell N            the cell at address N
        wrote N           which step last wrote cell N
        keeps N           which registers keep cell N alive
      Also
        save FILE         write a snapshot for secd resume
        help, quit        on a terminal, an empty line repeats the last move\
      """;

  private static final List<String> COMMANDS =
      List.of(
          "back step next finish continue call rap gc fault goto break delete print vars where rule cell wrote keeps save help quit"
              .split(" ", -1));

  private final ObjectCode program;
  private final List<Path> inputs;
  private final Replay replay;
  private final AsidePort port;
  private final Breakpoints breakpoints;
  private final Navigator moves;
  private final StateView view;
  private @Nullable Entry lastMove;

  /** A command's first word, in lower case, and the rest of its line. */
  private record Entry(String word, String rest) {
    static Entry of(String line) {
      String[] parts = line.replaceAll("\\p{Z}", " ").strip().split("\\s+", 2);
      return new Entry(parts[0].toLowerCase(Locale.ROOT), parts.length > 1 ? parts[1] : "");
    }
  }

  public Debugger(
      Streams streams, ObjectCode program, List<Path> inputs, Replay replay, AsidePort port) {
    super(streams);
    this.program = program;
    this.inputs = inputs;
    this.replay = replay;
    this.port = port;
    this.breakpoints = new Breakpoints(program);
    this.moves = new Navigator(replay, breakpoints);
    this.view = new StateView(replay, new AnsiStyle(streams.usesColour()));
  }

  public void start(Console console) throws IOException {
    say(view.summary());
    converse(console, "(secd) ");
  }

  @Override
  public Collection<String> words() {
    var words = new TreeSet<>(COMMANDS);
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
    String rest = entry.rest();
    switch (entry.word()) {
      case "" -> repeat();
      case "break", "b" ->
          say(
              rest.isEmpty()
                  ? orElse(breakpoints.describe(any -> true), "no breakpoints")
                  : List.of(breakpoints.add(rest)));
      case "delete" -> breakpoints.delete(rest);
      case "print", "p" -> say(print(rest));
      case "vars" -> say(orElse(view.variables().values(), "no named variable is in scope"));
      case "where" -> say(orElse(replay.vm().backtrace().lines(), "no call with a known position"));
      case "rule" -> say(rule());
      case "cell" -> say(view.cell(address(rest)));
      case "wrote" -> say(view.lastWrite(address(rest)));
      case "keeps" -> say(view.keepers(address(rest)));
      case "save" -> save(rest);
      case "help", "?" -> say(HELP);
      case "quit", "q", "exit" -> quit();
      default -> moveAndShow(entry);
    }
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
    }
    lastMove = entry;
    if (!replay.vm().isHalted()) {
      say(breakpoints.describe(breakpoint -> breakpoint.holds().test(replay.vm())));
    }
    say(view.summary());
    replay.throwIfAtFault();
  }

  private void move(Entry entry, boolean forward) {
    switch (entry.word()) {
      case "step", "s" -> {
        long steps = entry.rest().isEmpty() ? 1 : number(entry.rest(), "a number of steps");
        replay.goTo(replay.step() + (forward ? steps : -steps));
      }
      case "goto" -> replay.goTo(step(entry.rest()));
      case "next", "n" -> alone(entry, () -> moves.next(forward));
      case "finish", "f" -> alone(entry, () -> finish(forward));
      case "continue", "c" -> alone(entry, () -> moves.toBreakpoint(forward));
      case "call" -> alone(entry, () -> seek(Landmark.CALL, "call", forward));
      case "rap" -> alone(entry, () -> seek(Landmark.RAP, "RAP", forward));
      case "gc" -> alone(entry, () -> seek(Landmark.COLLECTION, "collection", forward));
      case "fault" -> alone(entry, () -> seek(Landmark.FAULT, "fault", forward));
      default ->
          throw refusal(
              Diagnostic.cut(entry.word()) + (forward ? " is not a command" : " is not a move"),
              "help lists them");
    }
  }

  private static void alone(Entry entry, Runnable move) {
    if (!entry.rest().isEmpty()) {
      throw refusal("nothing may follow " + entry.word());
    }
    move.run();
  }

  private void finish(boolean forward) {
    if (!moves.finish(forward)) {
      throw refusal("no call is in progress");
    }
  }

  /** A search that finds nothing leaves the run where it was, unless it has met a fault. */
  private void seek(Landmark landmark, String name, boolean forward) {
    long start = replay.step();
    if (!landmark.seek(replay, forward) && (!forward || replay.fault() == null)) {
      replay.goTo(start);
      throw refusal("there is no " + name + (forward ? " after" : " before") + " step " + start);
    }
  }

  private List<String> print(String name) {
    var lines = new ArrayList<String>();
    String variable = view.variables().get(asRead(name, program.dialect()));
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
    Instruction next = replay.vm().next();
    if (next == null || replay.vm().isHalted()) {
      throw refusal("no instruction comes next");
    }
    return next.rule();
  }

  private void save(String file) throws IOException {
    if (file.isEmpty()) {
      throw refusal("save needs the name of a file");
    }
    OutputOption.writeFile(path(file), inputs, out -> Snapshots.write(replay.vm(), out));
    say("saved step " + replay.step() + " to " + file);
  }

  private static long step(String word) {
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

  /** A name as the dialect's reader would spell it. */
  static String asRead(String name, Dialect dialect) {
    return dialect == Dialect.BOOK ? name.toUpperCase(Locale.ROOT) : name;
  }

  private static Collection<String> orElse(Collection<String> lines, String none) {
    return lines.isEmpty() ? List.of(none) : lines;
  }
}

package secd.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Language;
import secd.isa.Rule;
import secd.isa.SourceInfo;
import secd.json.Json;
import secd.number.Numerals;
import secd.replay.Replay;
import secd.syntax.Printer;
import secd.view.CompleteGraph;
import secd.view.LegibleGraph;
import secd.view.Reading;
import secd.vm.Register;
import secd.vm.Vm;

/** Holds someone's trace, as JSON lines or a table, against a run, up to the first difference. */
public final class TraceComparison extends Trace {
  private static final int SHOWN = 200;
  private static final int MOST_LEADING_BLANKS = 4096;

  private final String name;
  private final TheirStates states;
  private final long from;
  private long agreed;
  private int line;

  private TraceComparison(Replay replay, String name, TheirStates states, long from) {
    super(replay);
    this.name = name;
    this.states = states;
    this.from = from;
  }

  /** Gives the number of steps compared if all agree, and else throws a {@link Fault}. */
  public static long compareTable(Replay replay, Source theirs, long from, long to)
      throws IOException {
    var table = new TypedTable(theirs, replay.vm().language());
    return new TraceComparison(replay, theirs.name(), table, from).agreedUpTo(to);
  }

  /** The same, of JSON lines, which are read as they are needed. */
  public static long compareJson(Replay replay, String name, InputStream in, long from, long to)
      throws IOException {
    try (JsonParser parser = new JsonFactory().createParser(in)) {
      return new TraceComparison(replay, name, new JsonlStates(name, parser), from).agreedUpTo(to);
    } catch (JsonProcessingException e) {
      String where = e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
      throw new Fault(Fault.Kind.FILE, name + " is not JSON" + where + ": " + Json.reason(e));
    }
  }

  /** Whether the first visible ASCII character, if there is one, opens an object or an array. */
  public static boolean startsAsJson(BufferedInputStream in) throws IOException {
    in.mark(MOST_LEADING_BLANKS);
    byte[] start = in.readNBytes(MOST_LEADING_BLANKS);
    in.reset();
    for (byte c : start) {
      if (c > ' ') {
        return c == '{' || c == '[';
      }
    }
    return true;
  }

  private long agreedUpTo(long to) throws IOException {
    run(from, to);
    return agreed;
  }

  @Override
  void state() throws IOException {
    TheirStates.State theirs = nextState();
    if (theirs == null && replay.vm().nextCase() == Rule.Case.END_OF_CODE) {
      return; // A machine that prints before each instruction prints nothing here.
    } else if (theirs == null) {
      var details =
          new ArrayList<>(
              List.of("ours:   C = " + LegibleGraph.register(replay.vm(), Register.C, SHOWN)));
      if (states.isTyped() && agreed > 0) {
        details.add("its rows agree; to check no more, give --to " + (replay.step() - 1));
      }
      throw differs(
          name + " ends before step " + replay.step() + ", but the run goes on",
          details.toArray(String[]::new));
    }
    if (theirs.step() != null && !theirs.step().equals(Long.toString(replay.step()))) {
      throw new Fault(
          Fault.Kind.FILE,
          place() + " has step " + cut(theirs.step()) + " where step " + replay.step() + " is due",
          "steps count from 0; for a trace that starts later, give --from");
    }
    Map<String, Shorthand> names = states.namesAt(replay.step());
    theirs.registers().forEach((register, text) -> compareRegister(register, text, names));
    if (theirs.op() != null) {
      compareInstruction(theirs.op());
    }
    agreed++;
  }

  @Override
  void end() throws IOException {
    Vm vm = replay.vm();
    if (vm.isHalted() && nextState() != null) {
      throw differs(
          place() + " goes on, but the run halts after " + Diagnostic.count(replay.step(), "step"));
    }
    Position result = states.result();
    if (vm.isHalted() && result != null) {
      ValueMatcher.difference(
              new Shorthand(result, vm.language()),
              states.namesAt(vm.steps()),
              vm,
              vm.result(),
              Reading.VALUE)
          .ifPresent(
              difference -> {
                throw new Fault(
                    Fault.Kind.RUN_TIME, result, "the result differs", difference.toString());
              });
    }
  }

  /** Their next state that is not before {@code from}. */
  private TheirStates.@Nullable State nextState() throws IOException {
    for (TheirStates.State state = states.next(); state != null; state = states.next()) {
      line = state.line();
      String step = state.step();
      if (agreed > 0
          || step == null
          || !Numerals.isNumeral(step)
          || new BigInteger(step).compareTo(BigInteger.valueOf(from)) >= 0) {
        return state;
      }
    }
    return null;
  }

  private void compareRegister(Register register, Position written, Map<String, Shorthand> names) {
    Vm vm = replay.vm();
    String theirs = written.text();
    // An exact print needs no reading, which a symbol with a space in it would not survive.
    if (Printer.text(new CompleteGraph(vm.memory()), vm.get(register), theirs.length() + 2)
        .equals(theirs)) {
      return;
    }
    Optional<String> difference;
    try {
      difference =
          ValueMatcher.difference(new Shorthand(written, vm.language()), names, vm, register)
              .map(Object::toString);
    } catch (Fault unreadable) {
      if (states.isTyped()) {
        throw unreadable;
      }
      difference = Optional.of("theirs is not one S-expression: " + unreadable.first().message());
    }
    if (difference.isPresent()) {
      throw differs(
          "step " + vm.steps() + " differs in " + register + " (" + place() + ")",
          "ours:   " + printedLike(theirs, register),
          "theirs: " + cut(theirs),
          difference.get());
    }
  }

  /** Our register, with mnemonics and names if theirs has any, and else in numbers. */
  private String printedLike(String theirs, Register register) {
    Vm vm = replay.vm();
    boolean isLegible =
        Stream.of(theirs.split("[\\s().\\[\\],]+", -1))
            .anyMatch(
                word ->
                    word.equals("_")
                        || word.equals("Ω")
                        || word.startsWith("#<")
                        || vm.language().notation().instructionNamed(word) != null);
    return isLegible || states.isTyped()
        ? LegibleGraph.register(vm, register, SHOWN)
        : Printer.text(new CompleteGraph(vm.memory()), vm.get(register), SHOWN);
  }

  private void compareInstruction(String op) {
    Vm vm = replay.vm();
    Instruction theirs =
        op.matches("[0-9]{1,9}")
            ? Instructions.withOpcode(Integer.parseInt(op))
            : vm.language().notation().instructionNamed(op.strip());
    if (!Objects.equals(vm.next(), theirs)) {
      throw differs(
          "step " + replay.step() + " differs in op (" + place() + ")",
          "ours:   " + Objects.requireNonNullElse(vm.nextName(), "no instruction"),
          "theirs: " + cut(op));
    }
  }

  /** Adds the rule that led to the present state, and the state that it applied to. */
  private Fault differs(String message, String... shown) {
    var details = new ArrayList<>(List.of(shown));
    boolean isAboutFinalAp =
        replay.transition().skippedFinalAp() || replay.vm().nextCase() == Rule.Case.FINAL_AP;
    if (isAboutFinalAp) {
      details.add(
          "the final AP calls nothing here, and only secd skips it; secd compile --expression"
              + " leaves it out, so give that code to both machines");
    }
    if (replay.transition().instruction() == null) {
      if (replay.step() == 0) {
        details.add("the machine starts with " + start(replay.vm().language()));
      }
      return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
    }
    if (states.isTyped() && replay.transition().overwritten() >= 0) {
      details.add(
          "a name whose cell changes is defined as in "
              + TypedTable.exampleOfChange(replay.step()));
    }
    replay.goTo(replay.step() - 1);
    Vm vm = replay.vm();
    SourceInfo info = vm.sourceInfo();
    details.add(
        "step " + vm.steps() + " ran " + vm.nextName() + (info == null ? "" : " at " + info.at()));
    details.add("rule: " + vm.nextRule());
    for (Register register : List.of(Register.S, Register.E, Register.C, Register.D)) {
      details.add("  on " + register + " = " + LegibleGraph.register(vm, register, SHOWN / 2));
    }
    return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
  }

  private static String start(Language language) {
    if (language.dialect().programIsClosure()) {
      return "S = (arguments), C = (LDC NIL LDC closure AP AP STOP)";
    }
    return "S = (arguments)"
        + (language.notation().hasFinalAp() ? "" : " if there are any")
        + ", E = NIL, C = the code, D = NIL";
  }

  private String place() {
    return name + ", line " + line;
  }

  private static String cut(String text) {
    String shown = text.length() > SHOWN ? text.substring(0, SHOWN - 1) + "…" : text;
    return Diagnostic.printable(shown, ' ');
  }
}

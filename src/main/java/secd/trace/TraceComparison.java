package secd.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Language;
import secd.isa.Rule;
import secd.isa.SourceInfo;
import secd.json.Json;
import secd.replay.Replay;
import secd.syntax.Numerals;
import secd.syntax.Printer;
import secd.view.CompleteGraph;
import secd.view.LegibleGraph;
import secd.vm.Register;
import secd.vm.Vm;

/** Holds another machine's {@code jsonl} trace against a run, up to the first difference. */
public final class TraceComparison extends Trace {
  private static final int SHOWN = 200;

  private final String name;
  private final JsonParser parser;
  private final long from;
  private long agreed;
  private int line;

  private TraceComparison(Replay replay, String name, JsonParser parser, long from) {
    super(replay);
    this.name = name;
    this.parser = parser;
    this.from = from;
  }

  /** Gives the number of steps compared if all agree, and else throws a {@link Fault}. */
  public static long compare(Replay replay, String name, InputStream theirs, long from, long to)
      throws IOException {
    try (JsonParser parser = new JsonFactory().createParser(theirs)) {
      var comparison = new TraceComparison(replay, name, parser, from);
      comparison.run(from, to);
      return comparison.agreed;
    } catch (JsonProcessingException e) {
      String where = e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
      throw new Fault(Fault.Kind.FILE, name + " is not JSON" + where + ": " + Json.reason(e));
    }
  }

  @Override
  void state() throws IOException {
    Map<String, @Nullable Object> theirs = nextState();
    if (theirs == null && replay.vm().nextCase() == Rule.Case.END_OF_CODE) {
      return; // A machine that prints before each instruction prints nothing here.
    } else if (theirs == null) {
      throw differs(
          name + " ends before step " + replay.step() + ", but the run goes on",
          "ours:   C = " + LegibleGraph.register(replay.vm(), Register.C, SHOWN));
    }
    Object step = theirs.get("step");
    if (step != null && !plain(step).equals(Long.toString(replay.step()))) {
      throw new Fault(
          Fault.Kind.FILE,
          place() + " has step " + text(step) + " where step " + replay.step() + " is due",
          "steps count from 0; for a trace that starts later, give --from");
    }
    for (Register register : Register.SHOWN) {
      Object value = theirs.get(register.key());
      if (value != null) {
        compareRegister(register, plain(value));
      }
    }
    if (theirs.containsKey("op")) {
      compareInstruction(theirs.get("op"));
    }
    agreed++;
  }

  @Override
  void end() throws IOException {
    if (replay.vm().isHalted() && nextState() != null) {
      throw differs(
          place() + " goes on, but the run halts after " + Diagnostic.count(replay.step(), "step"));
    }
  }

  /** Their next line that is not before {@code from}, by its keys in lower case. */
  private @Nullable Map<String, @Nullable Object> nextState() throws IOException {
    while (parser.nextToken() != null) {
      line = parser.currentTokenLocation().getLineNr();
      Map<String, @Nullable Object> state = Json.object();
      if (Json.read(parser) instanceof Map<?, ?> object) {
        object.forEach(
            (key, value) -> state.put(String.valueOf(key).toLowerCase(Locale.ROOT), value));
      }
      if (!state.containsKey("op")
          && Register.SHOWN.stream().map(Register::key).noneMatch(state::containsKey)) {
        throw new Fault(
            Fault.Kind.FILE,
            place() + " has nothing to compare",
            "a line is an object with any of the keys op, s, e, c, d and r");
      }
      String step = plain(state.get("step"));
      if (agreed > 0
          || !Numerals.isNumeral(step)
          || new BigInteger(step).compareTo(BigInteger.valueOf(from)) >= 0) {
        return state;
      }
    }
    return null;
  }

  private void compareRegister(Register register, String theirs) {
    Vm vm = replay.vm();
    Optional<String> difference = ValueMatcher.difference(theirs, vm, vm.get(register));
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
    return isLegible
        ? LegibleGraph.register(vm, register, SHOWN)
        : Printer.text(new CompleteGraph(vm.memory()), vm.get(register), SHOWN);
  }

  private void compareInstruction(@Nullable Object op) {
    Vm vm = replay.vm();
    Instruction theirs =
        op instanceof BigInteger number
            ? Instructions.withOpcode(number.longValue())
            : op == null ? null : vm.language().notation().instructionNamed(plain(op).strip());
    if (!Objects.equals(vm.next(), theirs)) {
      throw differs(
          "step " + replay.step() + " differs in op (" + place() + ")",
          "ours:   " + Objects.requireNonNullElse(vm.nextName(), "no instruction"),
          "theirs: " + text(op));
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
      details.add("the machine starts with " + start(replay.vm().language()));
      return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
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

  private static String text(@Nullable Object value) {
    return cut(plain(value));
  }

  private static String plain(@Nullable Object value) {
    return value instanceof String text ? text : Json.write(value);
  }

  private static String cut(String text) {
    String shown = text.length() > SHOWN ? text.substring(0, SHOWN - 1) + "…" : text;
    return Diagnostic.printable(shown, ' ');
  }
}

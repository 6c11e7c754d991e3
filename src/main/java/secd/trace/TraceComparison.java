package secd.trace;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.SourceInfo;
import secd.json.Json;
import secd.replay.Replay;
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
  public static long compare(Replay replay, String name, InputStream theirs, long from, long to) {
    try (JsonParser parser = new ObjectMapper().createParser(theirs)) {
      var comparison = new TraceComparison(replay, name, parser, from);
      comparison.run(from, to);
      return comparison.agreed;
    } catch (JsonProcessingException e) {
      String where = e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
      throw new Fault(Fault.Kind.FILE, name + " is not JSON" + where + ": " + Json.reason(e));
    } catch (IOException e) {
      throw Fault.ofFile("cannot read " + name, e);
    }
  }

  @Override
  void state() throws IOException {
    Map<String, JsonNode> theirs = nextState();
    if (theirs == null) {
      throw differs(
          name + " ends before step " + replay.step() + ", but the run goes on",
          "ours:   C = " + LegibleGraph.register(replay.vm(), Register.C, SHOWN));
    }
    JsonNode step = theirs.get("step");
    if (step != null && !step.asText().equals(Long.toString(replay.step()))) {
      throw new Fault(
          Fault.Kind.FILE,
          place() + " has step " + text(step) + " where step " + replay.step() + " is due",
          "steps count from 0; for a trace that starts later, give --from");
    }
    for (Register register : JsonlTrace.REGISTERS) {
      JsonNode value = theirs.get(register.key());
      if (value != null) {
        compareRegister(register, value.isTextual() ? value.textValue() : value.toString());
      }
    }
    JsonNode op = theirs.get("op");
    if (op != null) {
      compareInstruction(op);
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
  private @Nullable Map<String, JsonNode> nextState() throws IOException {
    while (parser.nextToken() != null) {
      line = parser.currentTokenLocation().getLineNr();
      JsonNode object = parser.readValueAsTree();
      var state = new HashMap<String, JsonNode>();
      object
          .properties()
          .forEach(key -> state.put(key.getKey().toLowerCase(Locale.ROOT), key.getValue()));
      if (!state.containsKey("op")
          && JsonlTrace.REGISTERS.stream().map(Register::key).noneMatch(state::containsKey)) {
        throw new Fault(
            Fault.Kind.FILE,
            place() + " has nothing to compare",
            "a line is an object with any of the keys op, s, e, c, d and r");
      }
      JsonNode step = state.get("step");
      if (agreed > 0 || step == null || step.asLong(from) >= from) {
        return state;
      }
    }
    return null;
  }

  private void compareRegister(Register register, String theirs) {
    Vm vm = replay.vm();
    var ours = new CompleteGraph(vm.memory());
    Optional<String> difference =
        ValueMatcher.difference(theirs, ours, vm.get(register), vm.dialect().notation());
    if (difference.isPresent()) {
      throw differs(
          "step " + vm.steps() + " differs in " + register + " (" + place() + ")",
          "ours:   " + Printer.text(ours, vm.get(register), SHOWN),
          "theirs: " + cut(theirs),
          difference.get());
    }
  }

  private void compareInstruction(JsonNode op) {
    Instruction ours = replay.vm().next();
    Instruction theirs =
        op.isNumber()
            ? Instructions.withOpcode(op.asLong())
            : Instructions.named(op.asText().strip());
    if (!Objects.equals(ours, theirs)) {
      throw differs(
          "step " + replay.step() + " differs in op (" + place() + ")",
          "ours:   " + (ours == null ? "no instruction" : ours.mnemonic()),
          "theirs: " + text(op));
    }
  }

  /** Adds the rule that led to the present state, and the state that it applied to. */
  private Fault differs(String message, String... shown) {
    var details = new ArrayList<>(List.of(shown));
    Instruction last = replay.transition().instruction();
    if (last == null) {
      details.add(
          replay.vm().dialect() == Dialect.BOOK
              ? "the machine starts with S = (arguments), E = NIL, C = the code, D = NIL"
              : "the machine starts with S = (arguments), C = (LDC NIL LDC closure AP AP STOP)");
      return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
    }
    replay.goTo(replay.step() - 1);
    Vm vm = replay.vm();
    SourceInfo note = vm.note();
    details.add(
        "step "
            + vm.steps()
            + " ran "
            + last.mnemonic()
            + (note == null ? "" : " at " + note.at()));
    details.add("rule: " + last.rule());
    for (Register register : List.of(Register.S, Register.E, Register.C, Register.D)) {
      details.add("  on " + register + " = " + LegibleGraph.register(vm, register, SHOWN / 2));
    }
    return new Fault(Fault.Kind.RUN_TIME, message, details.toArray(String[]::new));
  }

  private String place() {
    return name + ", line " + line;
  }

  private static String text(JsonNode value) {
    return cut(value.isTextual() ? value.textValue() : value.toString());
  }

  private static String cut(String text) {
    String shown = text.length() > SHOWN ? text.substring(0, SHOWN - 1) + "…" : text;
    return shown.replaceAll("\\p{Cc}", " ");
  }
}

package secd.practice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Language;
import secd.isa.Op;
import secd.memory.Cells;
import secd.replay.Replay;
import secd.syntax.Datum;
import secd.trace.Shorthand;
import secd.trace.ValueMatcher;
import secd.view.Legend;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The student is the machine, and gives each next state in the short names of a textbook. An answer
 * has a field for each register, named as the register is. A blank field means "unchanged".
 */
public final class TraceExercise implements Exercise {
  public static final int MOST_STEPS = 25;

  private final Replay replay;
  private final List<State> states = new ArrayList<>();

  /**
   * A state as it is shown.
   *
   * @param shownNames the names that are needed to read it
   * @param parts what the next state may be put together from
   */
  public record State(
      long step,
      Map<Register, String> registers,
      Map<String, String> shownNames,
      Map<String, String> allNames,
      List<String> parts) {}

  /** The exercise starts where {@code replay} is, and ends at the latest where its run does. */
  public TraceExercise(Replay replay) {
    this.replay = replay;
    var legend = new Legend();
    states.add(stateOf(replay.vm(), legend));
    while (questions() < MOST_STEPS && replay.forward() && !replay.vm().isHalted()) {
      legend.observe(replay);
      states.add(stateOf(replay.vm(), legend));
    }
  }

  private static State stateOf(Vm vm, Legend legend) {
    var registers = new LinkedHashMap<Register, String>();
    for (Register register : Register.SHOWN) {
      if (register != Register.R || vm.get(register) != Cells.NIL || vm.next() == Op.SOR) {
        registers.put(register, legend.register(vm, register));
      }
    }
    List<String> parts = legend.movableParts(vm);
    return new State(vm.steps(), registers, legend.neededMeanings(), legend.meanings(), parts);
  }

  /** The state after so many steps of the exercise. */
  public State state(int done) {
    return states.get(done);
  }

  /** The machine in that state. It is valid only until this exercise is used again. */
  public Vm machine(int done) {
    replay.goTo(state(done).step());
    return replay.vm();
  }

  @Override
  public int questions() {
    return states.size() - 1;
  }

  @Override
  public Map<String, String> answer(int question) {
    var answer = new LinkedHashMap<String, String>();
    for (Register register : state(question).registers().keySet()) {
      answer.put(register.name(), state(question + 1).registers().getOrDefault(register, "NIL"));
    }
    return answer;
  }

  @Override
  public Judgement check(int question, Map<String, String> answer) {
    Vm next = machine(question + 1);
    Map<String, Shorthand> names = read(state(question + 1).allNames(), next.language());
    var values = new LinkedHashMap<Register, Shorthand>();
    var differences = new LinkedHashMap<Register, ValueMatcher.Difference>();
    for (var shown : state(question).registers().entrySet()) {
      Register register = shown.getKey();
      String text = answer.getOrDefault(register.name(), "");
      try {
        var value =
            Shorthand.of(
                register.name(), text.isBlank() ? shown.getValue() : text, next.language());
        if (!text.isBlank()) {
          requireWhole(value, register);
        }
        values.put(register, value);
        new ValueMatcher(next, names::get)
            .difference(value, register)
            .ifPresent(it -> differences.put(register, it));
      } catch (Fault fault) {
        return Judgement.of(Judgement.Grade.UNREADABLE, register.name(), fault.first());
      }
    }
    if (differences.isEmpty()) {
      return Judgement.RIGHT;
    }
    Map<String, Shorthand> oldNames = read(state(question).allNames(), next.language());
    String slip =
        TraceSlips.explaining(
            machine(question),
            slipped -> isState(values, names, slipped) || isState(values, oldNames, slipped));
    String[] hint =
        slip == null ? new String[0] : new String[] {"this is the state of a machine that " + slip};
    var first = differences.entrySet().iterator().next();
    return Judgement.of(
        Judgement.Grade.WRONG,
        first.getKey().name(),
        Diagnostic.error(first.getValue().at(), first.getValue().toString(), hint));
  }

  private static Map<String, Shorthand> read(Map<String, String> names, Language language) {
    var meanings = new HashMap<String, Shorthand>();
    names.forEach(
        (name, text) ->
            meanings.put(name.toUpperCase(Locale.ROOT), Shorthand.of(name, text, language)));
    return meanings;
  }

  private static boolean isState(
      Map<Register, Shorthand> values, Map<String, Shorthand> names, Vm vm) {
    return values.entrySet().stream()
        .allMatch(
            value ->
                new ValueMatcher(vm, names::get)
                    .difference(value.getValue(), value.getKey())
                    .isEmpty());
  }

  /** Nothing may be left out but the end of C, which only repeats what is on the screen. */
  private static void requireWhole(Shorthand value, Register register) {
    Datum gap = value.firstGap(register == Register.C);
    if (gap != null) {
      throw new Fault(
          Fault.Kind.SYNTAX,
          value.placeOf(gap.at()),
          "write this part out, or give its name; only C may end in ...");
    }
  }
}

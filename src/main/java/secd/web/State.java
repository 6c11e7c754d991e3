package secd.web;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.replay.Landmark;
import secd.replay.Replay;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * All that the page shows of one step.
 *
 * @param changed the registers that the last step changed
 * @param opcode the opcode cell of the instruction that runs next, or -1
 * @param written the cells that the last step wrote
 * @param landmarks those that this state is, in lower case
 * @param marking the collection of the last step, or of the step that faults
 * @param result the value of a machine that has halted
 * @param fault why the next step fails, or else empty
 */
record State(
    long step,
    Map<String, Integer> registers,
    List<String> changed,
    Map<String, List<Rows.Row>> rows,
    @Nullable Rule rule,
    int opcode,
    List<Integer> written,
    List<String> landmarks,
    Heap heap,
    @Nullable Marking marking,
    @Nullable String result,
    List<Message> fault) {
  private static final int RESULT_WIDTH = 2000;

  /**
   * The present state of {@code replay}, which must know whether it ends here.
   *
   * @param before the machine one step earlier; null at the start
   * @param window chooses the cells to show
   */
  static State of(
      Replay replay, @Nullable Vm before, @Nullable Source source, Function<Vm, Heap> window) {
    Vm vm = replay.vm();
    Fault fault = replay.isAtEnd() ? requireNonNull(replay.end()).fault() : null;
    var registers = new LinkedHashMap<String, Integer>();
    var changed = new ArrayList<String>();
    for (Register register : Register.values()) {
      registers.put(register.name(), vm.get(register));
      if (before != null && before.get(register) != vm.get(register)) {
        changed.add(register.name());
      }
    }
    var rows = new Rows(vm, replay.transition()::hasWritten);
    Marking marking =
        fault != null && fault.kind() != Fault.Kind.STEP_LIMIT ? Marking.during(vm, window) : null;
    if (marking == null && before != null && Landmark.COLLECTION.test(replay)) {
      marking = Marking.during(before, window);
    }
    return new State(
        vm.steps(),
        registers,
        changed,
        new TreeMap<>(
            Map.of(
                "S", rows.stack(), "E", rows.environment(), "C", rows.control(), "D", rows.dump())),
        vm.isHalted() ? null : Rule.of(vm, replay.isAtEnd() ? null : oneStepOn(vm)),
        vm.isHalted() || vm.note() == null ? -1 : vm.memory().car(vm.get(Register.C)),
        Arrays.stream(replay.transition().written()).boxed().toList(),
        landmarks(replay, marking != null),
        window.apply(vm),
        marking,
        vm.isHalted() ? ShortTexts.result(vm, RESULT_WIDTH) : null,
        fault == null ? List.of() : Message.of(fault.diagnostics(), source));
  }

  private static Vm oneStepOn(Vm vm) {
    Vm next = vm.copy();
    next.step();
    return next;
  }

  private static List<String> landmarks(Replay replay, boolean collects) {
    return Arrays.stream(Landmark.values())
        .filter(kind -> kind == Landmark.COLLECTION ? collects : kind.test(replay))
        .map(kind -> kind.name().toLowerCase(Locale.ROOT))
        .toList();
  }
}

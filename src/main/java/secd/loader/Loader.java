package secd.loader;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import secd.codegen.Generator;
import secd.isa.Data;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.Strategy;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.vm.Operations;
import secd.vm.Register;
import secd.vm.SchemeStepper;
import secd.vm.Settings;
import secd.vm.Stepper;
import secd.vm.Vm;
import secd.vm.oxford.LazyStepper;
import secd.vm.oxford.OxfordStepper;

/** Makes machines, and sets their first registers. */
public final class Loader {
  private Loader() {}

  /**
   * A machine about to apply {@code program} to {@code arguments}: {@code S = (arguments)}, except
   * that outside the book's notation S is empty if there are none. An Oxford program is a closure,
   * so there {@code C = (LDC NIL LDC closure AP AP STOP)}.
   */
  public static Vm start(ObjectCode program, List<Datum> arguments, Settings settings) {
    return startWith(program, memory -> Data.loadList(memory, arguments), settings);
  }

  /** The same, where {@code arguments} builds their list in the machine's memory. */
  public static Vm startWith(
      ObjectCode program, ToIntFunction<Memory> arguments, Settings settings) {
    Stepper m = stepper(copyOf(program, settings), settings);
    int list = arguments.applyAsInt(m.memory);
    if (program.language().strategy() == Strategy.NAME) {
      list = thunks(list, m.memory, program.language().notation());
    }
    if (list != Cells.NIL || program.language().notation().hasFinalAp()) {
      m.s = m.cons(list, Cells.NIL);
    }
    m.c =
        program.dialect().programIsClosure() ? applying(m.memory, program.root()) : program.root();
    return new Vm(m, settings, 0);
  }

  /** Code by name calls its arguments, so each value x becomes {@code ((LDC x RTN) . NIL)}. */
  private static int thunks(int values, Memory memory, Notation notation) {
    var reversed = new ArrayDeque<Integer>();
    for (int rest = values; rest != Cells.NIL; rest = memory.cdr(rest)) {
      reversed.push(memory.car(rest));
    }
    int thunks = Cells.NIL;
    for (int value : reversed) {
      int end = memory.cons(Generator.opcodeCell(Op.RTN, notation, memory), Cells.NIL);
      int code =
          memory.cons(Generator.opcodeCell(Op.LDC, notation, memory), memory.cons(value, end));
      thunks = memory.cons(memory.cons(Tag.CLOSURE, code, Cells.NIL), thunks);
    }
    return thunks;
  }

  private static int applying(Memory memory, int closure) {
    int code = Cells.NIL;
    for (Op op : List.of(Op.STOP, Op.AP, Op.AP)) {
      code = memory.cons(memory.number(op.opcode()), code);
    }
    for (int constant : new int[] {closure, Cells.NIL}) {
      code = memory.cons(memory.number(Op.LDC.opcode()), memory.cons(constant, code));
    }
    return code;
  }

  /** The Oxford machine as it is switched on: C and E are those of the closure {@code loader}. */
  public static Vm boot(ObjectCode loader, Settings settings) {
    var m = new OxfordStepper(copyOf(loader, settings), settings, true);
    m.c = m.car(loader.root());
    m.e = m.cdr(loader.root());
    return new Vm(m, settings, 0);
  }

  /** A machine in the middle of a run, which takes over the memory of {@code operations}. */
  public static Vm restore(
      Operations operations,
      Settings settings,
      Map<Register, Integer> registers,
      long steps,
      boolean halted) {
    Stepper m = stepper(operations, settings);
    m.setAll(register -> registers.getOrDefault(register, Cells.NIL));
    m.halted = halted;
    return new Vm(m, settings, steps);
  }

  private static Operations copyOf(ObjectCode program, Settings settings) {
    return new Operations(
        program.memory().copyLimitedTo(settings.cells(), settings.stress()),
        program.debugInfo().copy(),
        program.language());
  }

  private static Stepper stepper(Operations operations, Settings settings) {
    Language language = operations.language();
    if (language.dialect().hasInputOutput()) {
      return new OxfordStepper(operations, settings, false);
    }
    if (language.notation().hasSchemeSource()) {
      return new SchemeStepper(operations, settings);
    }
    return language.isLazy()
        ? new LazyStepper(operations, settings)
        : new Stepper(operations, settings);
  }
}

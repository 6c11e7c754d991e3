package secd.vm;

import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Data;
import secd.isa.DebugInfo;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.LabelledGraph;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.isa.PlainGraph;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Roots;
import secd.memory.Tag;
import secd.syntax.Datum;
import secd.syntax.Graph;

/** One run of one program: a stepper, its memory and its count of steps. */
public final class Vm implements Roots {
  private static final int STEPS_BETWEEN_POLLS = 1 << 12;

  private final Memory memory;
  private final DebugInfo notes;
  private final Settings settings;
  private final Stepper m;
  private long steps;

  /** Takes over {@code memory} and {@code notes}. The registers are NIL. */
  private Vm(Memory memory, DebugInfo notes, Dialect dialect, Settings settings) {
    this.memory = memory;
    this.notes = notes;
    this.settings = settings;
    m = new Stepper(memory, notes, dialect, settings.tailCalls());
    m.demand = dialect == Dialect.OXFORD ? new ResultForcer(labels(), null) : null;
  }

  private Vm(ObjectCode program, Settings settings) {
    this(
        program.memory().copyLimitedTo(settings.cells(), settings.stress()),
        program.notes().copy(),
        program.dialect(),
        settings);
  }

  /**
   * A machine about to apply {@code program} to {@code arguments}: {@code S = (arguments)}. An
   * Oxford program is a closure, so there {@code C = (LDC NIL LDC closure AP AP STOP)}.
   */
  public static Vm start(ObjectCode program, List<Datum> arguments, Settings settings) {
    var vm = new Vm(program, settings);
    Memory memory = vm.memory;
    int list = Cells.NIL;
    for (int i = arguments.size() - 1; i >= 0; i--) {
      list = memory.cons(Data.load(memory, arguments.get(i)), list);
    }
    vm.m.s = memory.cons(list, Cells.NIL);
    vm.m.c = program.dialect() == Dialect.BOOK ? program.root() : vm.applying(program.root());
    memory.collector().setRoots(vm);
    return vm;
  }

  private int applying(int closure) {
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
    var vm = new Vm(loader, settings);
    vm.m.c = vm.memory.car(loader.root());
    vm.m.e = vm.memory.cdr(loader.root());
    vm.m.demand = null;
    vm.memory.collector().setRoots(vm);
    return vm;
  }

  /** A machine in the middle of a run, which takes over {@code memory} and {@code notes}. */
  public static Vm restore(
      Memory memory,
      DebugInfo notes,
      Dialect dialect,
      Settings settings,
      Map<Register, Integer> registers,
      long steps,
      boolean halted) {
    var vm = new Vm(memory, notes, dialect, settings);
    vm.m.setAll(register -> registers.getOrDefault(register, Cells.NIL));
    for (int dump = vm.m.d; memory.isPair(dump); dump = Dumps.rest(memory, dump)) {
      vm.m.forcing += memory.tag(dump) == Tag.UPDATE ? 1 : 0;
    }
    vm.m.halted = halted;
    vm.steps = steps;
    memory.collector().setRoots(vm);
    return vm;
  }

  /** An independent machine in the same state, with no port, tier or watcher. */
  public Vm copy() {
    var copy = new Vm(memory.copy(), notes.copy(), dialect(), settings);
    copy.m.setAll(this::get);
    copy.m.forcing = m.forcing;
    copy.m.halted = m.halted;
    copy.steps = steps;
    copy.memory.collector().setRoots(copy);
    return copy;
  }

  public void connect(Port port) {
    m.port = port;
  }

  /** Has a lazy program write its value to {@code out} as it is forced, and keep none of it. */
  public void streamResultTo(Appendable out) {
    m.demand = new ResultForcer(labels(), out);
  }

  public void install(Tier tier) {
    m.tier = tier;
  }

  public Handover handover() {
    return new Handover(this, m);
  }

  /** Makes one transition. */
  public void step() {
    runTo(steps + 1);
  }

  /** Runs until the machine halts. */
  public void run() {
    runTo(Long.MAX_VALUE);
  }

  /** Runs until the machine halts, and faults if it has not within {@code maxSteps} more steps. */
  public void run(long maxSteps) {
    runTo(steps + Math.min(maxSteps, Long.MAX_VALUE - steps));
    if (!isHalted()) {
      throw stepLimit(maxSteps);
    }
  }

  /** The fault of a run that is still going after {@code maxSteps}. */
  public Fault stepLimit(long maxSteps) {
    String message = "stopped at the limit of " + Diagnostic.count(maxSteps, "step");
    return backtrace()
        .explain(
            new Fault(
                Fault.Kind.STEP_LIMIT,
                message,
                "if the program needs more steps, raise --max-steps"));
  }

  /** Runs until the machine halts or has made {@code step} steps in all. */
  public void runTo(long step) {
    try {
      while (steps < step && !m.halted) {
        advance();
      }
    } catch (Handover.Halt halt) {
      m.w = Cells.NIL;
    } catch (Fault fault) {
      m.w = Cells.NIL;
      throw backtrace().explain(fault);
    }
  }

  void advance() {
    if (steps % STEPS_BETWEEN_POLLS == 0 && Thread.currentThread().isInterrupted()) {
      throw interrupted();
    }
    m.step();
    steps++;
  }

  public static Fault interrupted() {
    return new Fault(Fault.Kind.INTERRUPTED, "the run was interrupted");
  }

  public int get(Register register) {
    return m.get(register);
  }

  /** The instruction that runs next, if C starts with one. */
  public @Nullable Instruction next() {
    return Instructions.at(memory, m.c);
  }

  /** The note of the instruction that runs next. */
  public @Nullable SourceInfo note() {
    return notes.of(memory, m.c);
  }

  public boolean isHalted() {
    return m.halted;
  }

  /** The value of a machine that has halted. */
  public int result() {
    return memory.car(m.s);
  }

  /**
   * How a result prints. A lazy closure is shown by name, since forcing it whole might never end.
   */
  public Graph resultGraph() {
    return dialect() == Dialect.BOOK ? new PlainGraph(memory) : labels();
  }

  public LabelledGraph labels() {
    return new LabelledGraph(memory, notes);
  }

  public Backtrace backtrace() {
    return new Backtrace(m, notes);
  }

  /** The transitions that the stepper has made. */
  public long steps() {
    return steps;
  }

  public Memory memory() {
    return memory;
  }

  public DebugInfo notes() {
    return notes;
  }

  public Dialect dialect() {
    return m.dialect;
  }

  public Settings settings() {
    return settings;
  }

  public Operations operations() {
    return m.operations;
  }

  /** The registers that this machine's collector marks from. */
  public List<Register> roots() {
    return settings.withoutW()
        ? Register.ROOTS.subList(0, Register.ROOTS.indexOf(Register.W))
        : Register.ROOTS;
  }

  @Override
  public void markRoots(IntConsumer mark) {
    for (Register register : roots()) {
      mark.accept(get(register));
    }
    m.tier.markRoots(mark);
  }

  @Override
  public void forgetDead(IntPredicate isLive) {
    notes.forgetDead(isLive);
    m.tier.forgetDead(isLive);
  }

  @Override
  public int weight() {
    return m.tier.weight();
  }
}

package secd.vm;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.isa.CodeReader;
import secd.isa.DebugInfo;
import secd.isa.Dialect;
import secd.isa.Instruction;
import secd.isa.LabelledGraph;
import secd.isa.Language;
import secd.isa.Rule;
import secd.isa.Rules;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Roots;
import secd.memory.Tag;
import secd.rules.CourseRule;
import secd.syntax.Graph;

/** One run of one program: a stepper, its memory and its count of steps. */
public final class Vm implements Roots {
  private final Stepper m;
  private final Memory memory;
  private final Settings settings;
  private final TailCalls tailCalls;
  private Tier tier = Tier.NONE;
  private @Nullable Handover handover;
  private long steps;

  /** Takes over a stepper whose registers have been set, after so many {@code steps}. */
  public Vm(Stepper stepper, Settings settings, long steps) {
    this.m = stepper;
    this.memory = stepper.memory;
    this.settings = settings.in(stepper.code.notation());
    this.steps = steps;
    this.tailCalls = new TailCalls(m.operations);
    m.warnings.place = () -> backtrace().position();
    for (var entries = Dumps.entries(memory, m.d); entries.hasNext(); ) {
      m.forcing += memory.tag(entries.nextInt()) == Tag.UPDATE ? 1 : 0;
    }
    memory.heap().setRoots(this);
  }

  /** An independent machine in the same state, with no devices, tier or watcher. */
  public Vm copy() {
    Stepper copy =
        m.sameKind(new Operations(memory.copy(), debugInfo().copy(), language()), settings);
    copy.setAll(this::get);
    copy.halted = m.halted;
    copy.hasRunOutOfInput = m.hasRunOutOfInput;
    var vm = new Vm(copy, settings, steps);
    vm.tailCalls.addAll(tailCalls);
    return vm;
  }

  public Devices devices() {
    return m.devices;
  }

  /** The means for a faster tier to take calls over from the stepper, and to hand them back. */
  public Handover handover() {
    return new Handover(this, m);
  }

  void install(Tier newTier, @Nullable Handover newHandover) {
    tier = newTier;
    handover = newHandover;
  }

  /** Whether an entry of the dump is that of a call which a tier has made. */
  boolean isTierEntry(int dump) {
    return handover != null && handover.isTierEntry(dump);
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
    return explain(
        new Fault(Fault.Kind.STEP_LIMIT, null, message, List.of(Remedy.Action.RAISE_STEPS)));
  }

  /** Adds the position and the chain of calls to a fault of the running program. */
  public Fault explain(Fault fault) {
    return backtrace().explain(fault);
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
      throw explain(fault);
    }
  }

  /** One step on huge integers can take most of a second, so every step looks for an interrupt. */
  void advance() {
    if (Thread.currentThread().isInterrupted()) {
      throw interrupted();
    }
    if (handover == null) {
      transition();
    } else {
      handover.stepAndOffer();
    }
    steps++;
  }

  /** One step of the stepper. A call leaves S empty, which is the cheapest way to notice one. */
  void transition() {
    int at = m.c;
    m.step();
    if (m.s == Cells.NIL) {
      tailCalls.afterStep(at, m.c, m.d);
    }
  }

  public static Fault interrupted() {
    return new Fault(Fault.Kind.INTERRUPTED, "the run was interrupted");
  }

  public int get(Register register) {
    return m.get(register);
  }

  /** The instruction that runs next, if C starts with one. */
  public @Nullable Instruction next() {
    return code().instructionAt(m.c);
  }

  /** The name that the code gives to the next instruction, if there is one. */
  public @Nullable String nextName() {
    return next() == null ? null : code().nameAt(m.c);
  }

  /** The exception to the next instruction's rule that applies; null if none, or if it faults. */
  public Rule.@Nullable Case nextCase() {
    return m.specialCase();
  }

  /** The course's own rule that fits the present state, if one does. */
  public @Nullable CourseRule nextCourseRule() {
    return m.course == null ? null : m.course.nextRule();
  }

  /** The course's own rule that this machine's last step applied, if it applied one. */
  public @Nullable CourseRule lastCourseRule() {
    return m.course == null ? null : m.course.lastRule();
  }

  /** The rule of the next step; null if C starts with no instruction. */
  public @Nullable Rule nextRule() {
    CourseRule own = nextCourseRule();
    if (own != null) {
      return Rule.of(own);
    }
    var rules = new Rules(language().notation());
    Rule.Case special = nextCase();
    Instruction next = next();
    if (special != null) {
      return rules.of(special, Objects.requireNonNullElse(nextName(), ""));
    }
    return next == null ? null : rules.of(next, code().nameAt(m.c));
  }

  /** What is known of the instruction that runs next. */
  public @Nullable SourceInfo sourceInfo() {
    return debugInfo().of(memory, m.c);
  }

  public boolean isHalted() {
    return m.halted;
  }

  /** Whether it has halted because its input has ended, and not with a result. */
  public boolean hasRunOutOfInput() {
    return m.hasRunOutOfInput;
  }

  /** The value of a machine that has halted. */
  public int result() {
    return memory.car(m.s);
  }

  public Graph resultGraph() {
    return m.operations.resultGraph();
  }

  public LabelledGraph labels() {
    return new LabelledGraph(memory, debugInfo());
  }

  public Backtrace backtrace() {
    return new Backtrace(this, tier);
  }

  /** The variable that keeps the most cells alive, if one keeps a good share of them. */
  public Optional<Holder> largestHolder() {
    return Holder.largest(this, tier);
  }

  /** The transitions that the stepper has made. */
  public long steps() {
    return steps;
  }

  public Memory memory() {
    return memory;
  }

  public DebugInfo debugInfo() {
    return m.operations.debugInfo();
  }

  public Dialect dialect() {
    return language().dialect();
  }

  public Language language() {
    return m.operations.language();
  }

  public CodeReader code() {
    return m.code;
  }

  public Settings settings() {
    return settings;
  }

  public TailCalls tailCalls() {
    return tailCalls;
  }

  public Warnings warnings() {
    return m.warnings;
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
    tier.markRoots(mark);
  }

  @Override
  public void forgetDead(IntPredicate isLive) {
    debugInfo().forgetDead(isLive);
    m.warnings.forgetDead(isLive);
    tailCalls.forgetDead(isLive);
    tier.forgetDead(isLive);
  }

  @Override
  public int weight() {
    return tier.weight();
  }
}

package secd;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import secd.compiler.Compiler;
import secd.isa.Instruction;
import secd.isa.ObjectCode;
import secd.jit.TieredRun;
import secd.memory.Memory;
import secd.vm.Settings;
import secd.vm.Vm;

/**
 * One run of a program. By default it follows the book's rules to the letter, one step at a time.
 *
 * <p>A machine is for one thread at a time, and shares nothing with any other. A step that faults
 * throws {@link SecdException} and leaves the machine before that instruction. A run that is
 * interrupted or reaches its limit of steps can be taken up again.
 *
 * <p>A lazy program runs until its whole value is forced. It has no input, and PRINT writes
 * nowhere.
 */
public final class Machine {
  private final boolean jit;
  private Vm vm;
  private boolean isAbandoned;

  private Machine(Vm vm, boolean jit) {
    this.vm = vm;
    this.jit = jit;
  }

  /** Starts to build a machine that runs {@code program}. */
  public static Builder builder(Program program) {
    return new Builder(program);
  }

  /** Makes a machine that goes on from {@code snapshot}, as the one that it was taken of would. */
  public static Machine restore(Snapshot snapshot) {
    return new Machine(SecdException.guard(snapshot.vm::copy), false);
  }

  /** Makes one transition, and returns whether there are more. A halted machine stays as it is. */
  public boolean step() {
    return SecdException.guard(
        () -> {
          usable().step();
          return !vm.isHalted();
        });
  }

  /** Runs until the machine halts, and returns its result. */
  public Value run() {
    return run(Long.MAX_VALUE);
  }

  /**
   * Runs as {@link #run()} does, but throws if it has not halted after {@code maxSteps} more steps.
   */
  public Value run(long maxSteps) {
    if (maxSteps < 0) {
      throw new IllegalArgumentException("maxSteps is negative: " + maxSteps);
    }
    var run = new TieredRun(usable(), jit ? TieredRun.Mode.AUTO : TieredRun.Mode.NEVER);
    return SecdException.guard(
        () -> {
          try {
            run.finish(maxSteps);
          } finally {
            vm = run.vm();
            isAbandoned = !vm.isHalted() && !run.translated().isEmpty();
          }
          return result();
        });
  }

  /** Returns whether STOP has been carried out. */
  public boolean isHalted() {
    return vm.isHalted();
  }

  /**
   * Returns the top of S, or throws {@link IllegalStateException} if the machine has not halted.
   */
  public Value result() {
    if (!vm.isHalted()) {
      throw new IllegalStateException("the machine has not halted");
    }
    return Value.copyOf(vm.memory(), vm.result());
  }

  /** Returns the number of transitions so far. Those of translated code are not counted. */
  public long steps() {
    return vm.steps();
  }

  /**
   * Returns the mnemonic of the next instruction; empty if the machine has halted or C has none.
   */
  public Optional<String> nextInstruction() {
    return Optional.ofNullable(vm.isHalted() ? null : usable().next()).map(Instruction::mnemonic);
  }

  /**
   * Returns a copy of what a register points to. A free cell has no value, so FF gives its address.
   */
  public Value get(Register register) {
    int address = usable().get(register.internal());
    if (register == Register.FF) {
      var memory = new Memory();
      return new Value(memory, memory.number(address));
    }
    return Value.copyOf(vm.memory(), address);
  }

  /** Collects garbage now, and returns the number of cells that this frees. */
  public int collect() {
    return usable().memory().collector().collect();
  }

  /** Returns the number of collections so far. */
  public long collections() {
    return vm.memory().collector().collections();
  }

  /** Returns the number of cells that are not on the free list, whether live or garbage. */
  public int cellsInUse() {
    return vm.memory().inUse();
  }

  /** Returns the registers and the memory as they are now. */
  public Snapshot snapshot() {
    return new Snapshot(SecdException.guard(usable()::copy));
  }

  private Vm usable() {
    if (isAbandoned) {
      throw new IllegalStateException("the run ended in translated code, which keeps no registers");
    }
    return vm;
  }

  /** The arguments and options of a machine. */
  public static final class Builder {
    private final Program program;
    private List<String> arguments = List.of();
    private int cells = Memory.DEFAULT_LIMIT;
    private boolean gcStress;
    private boolean tailCalls;
    private boolean jit;

    private Builder(Program program) {
      this.program = program;
    }

    /**
     * Sets the arguments. The text of each, such as {@code 10} or {@code "(A B)"}, is one
     * S-expression.
     */
    public Builder arguments(Object... arguments) {
      this.arguments = Stream.of(arguments).map(Object::toString).toList();
      return this;
    }

    /**
     * Sets the most cells that the heap may grow to: up to 1,000,000,000, by default 80,000,000.
     */
    public Builder cells(int cells) {
      if (cells < 1 || cells > Memory.MAX_LIMIT) {
        throw new IllegalArgumentException(
            "cells must be from 1 to " + Memory.MAX_LIMIT + ": " + cells);
      }
      this.cells = cells;
      return this;
    }

    /** Sets whether to collect at every allocation and audit the heap. */
    public Builder gcStress(boolean gcStress) {
      this.gcStress = gcStress;
      return this;
    }

    /** Sets whether a call in tail position leaves the dump as it is. */
    public Builder tailCalls(boolean tailCalls) {
      this.tailCalls = tailCalls;
      return this;
    }

    /**
     * Sets whether {@link Machine#run()}, if it is the first thing that the machine does,
     * translates hot code to JVM bytecode as {@code secd run} does. This turns tail calls on. If
     * such a run throws, the machine can be neither read nor taken up again.
     */
    public Builder jit(boolean jit) {
      this.jit = jit;
      return this;
    }

    /**
     * Returns a new machine, or throws {@link SecdException} if an argument is wrong or the heap
     * too small.
     */
    public Machine build() {
      var settings = new Settings(cells, gcStress, tailCalls || jit, false);
      ObjectCode code = program.code;
      return new Machine(
          SecdException.guard(
              () -> Vm.start(code, Compiler.arguments(arguments, code.dialect()), settings)),
          jit);
    }
  }
}

package secd;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Source;
import secd.isa.ObjectCode;
import secd.jit.TieredRun;
import secd.loader.Loader;
import secd.memory.Memory;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.vm.Log;
import secd.vm.Port;
import secd.vm.Settings;
import secd.vm.Vm;
import secd.vm.oxford.OxfordTerminal;

/**
 * One run of a program. By default it follows the book's rules to the letter, one step at a time.
 *
 * <p>A machine is for one thread at a time, and shares nothing with any other. A step that faults
 * throws {@link SecdException} and leaves the machine before that instruction. A run that is
 * interrupted or reaches its limit of steps can be taken up again.
 *
 * <p>A lazy program runs until its whole value is forced. A program has input and output only if
 * its builder has set them.
 */
public final class Machine {
  private boolean jit;
  private Vm vm;
  private boolean hasRunTranslated;

  private final Journal journal;
  private final @Nullable Listener listener;

  /** The state that stepping back starts again from. */
  private Vm origin;

  private @Nullable Replay history;

  /** Watches a machine. It may read the machine, but must not move it. */
  public interface Listener {
    /** Is called after each step forwards. */
    default void stepped(Machine machine) {}

    /** Is called after a step in which garbage was collected, before {@link #stepped}. */
    default void collected(Machine machine) {}

    /** Is given each line that TRACE writes, and each warning of the run. */
    default void logged(String text) {}
  }

  private Machine(
      Vm origin, boolean jit, Port port, Appendable output, @Nullable Listener listener) {
    this.origin = origin;
    this.jit = jit && listener == null;
    this.listener = listener;
    journal = new Journal(port, new Relay(output, listener));
    vm = origin.copy();
    journal.connect(vm);
  }

  /** Passes on what a run writes and reports. */
  private record Relay(Appendable output, @Nullable Listener listener) implements Log {
    @Override
    public void output(String text) {
      try {
        output.append(text);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    @Override
    public void trace(String line) {
      if (listener != null) {
        listener.logged(line);
      }
    }

    @Override
    public void warn(Diagnostic warning) {
      trace(warning.toString());
    }
  }

  /** Starts to build a machine that runs {@code program}. */
  public static Builder builder(Program program) {
    return new Builder(program);
  }

  /** Makes a machine that goes on from {@code snapshot}, as the one that it was taken of would. */
  public static Machine restore(Snapshot snapshot) {
    return SecdException.guard(
        () -> new Machine(snapshot.vm, false, Port.NONE, Writer.nullWriter(), null));
  }

  /** Makes one transition, and returns whether there are more. A halted machine stays as it is. */
  public boolean step() {
    return SecdException.guard(
        () -> {
          stepAndTell();
          return !vm.isHalted();
        });
  }

  private void stepAndTell() {
    long steps = steps();
    long collections = collections();
    usable().step();
    if (listener != null && collections() > collections) {
      listener.collected(this);
    }
    if (listener != null && steps() > steps) {
      listener.stepped(this);
    }
  }

  /**
   * Undoes the last step, and returns whether there was one. A machine goes back as far as its
   * start or its last {@link #collect()}. Input is not read again, nor output written again.
   */
  public boolean stepBack() {
    if (hasRunTranslated) {
      throw new IllegalStateException("translated code makes no steps that could be undone");
    }
    if (vm.steps() == origin.steps()) {
      return false;
    }
    vm =
        SecdException.guard(
            () -> {
              if (history == null) {
                history = new Replay(origin.copy(), journal, Long.MAX_VALUE, Replay.DEFAULT_BUDGET);
              }
              history.goTo(vm.steps() - 1);
              return history.vm().copy();
            });
    journal.connect(vm);
    jit = false; // The journal knows input and output by their steps, which translation changes.
    return true;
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
    if (listener != null) {
      return SecdException.guard(
          () -> {
            for (long made = 0; !vm.isHalted(); made++) {
              if (made == maxSteps) {
                throw vm.stepLimit(maxSteps);
              }
              stepAndTell();
            }
            return result();
          });
    }
    var run = new TieredRun(usable(), jit ? TieredRun.Mode.AUTO : TieredRun.Mode.NEVER);
    if (jit && vm.steps() == 0) {
      journal.connect(vm.devices(), run::stepsOfAllAttempts);
    }
    return SecdException.guard(
        () -> {
          try {
            run.finish(maxSteps);
          } finally {
            hasRunTranslated |= run.vm() != vm || !run.translated().isEmpty();
            vm = run.vm();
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
    return Value.copyOf(vm, vm.result());
  }

  /** Returns the number of transitions so far. Those of translated code are not counted. */
  public long steps() {
    return vm.steps();
  }

  /**
   * Returns the mnemonic of the next instruction; empty if the machine has halted or C has none.
   */
  public Optional<String> nextInstruction() {
    return Optional.ofNullable(vm.isHalted() ? null : usable().nextName());
  }

  /** Returns where in the program's text the next instruction comes from, if that is known. */
  public Optional<SecdException.Position> position() {
    return Optional.ofNullable(vm.isHalted() ? null : usable().sourceInfo())
        .map(info -> SecdException.positionOf(info.at()));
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
    return Value.copyOf(vm, address);
  }

  /** Collects garbage now, and returns the number of cells that this frees. */
  public int collect() {
    int freed = usable().memory().heap().collect();
    origin =
        SecdException.guard(vm::copy); // A replay from any earlier state would not collect here.
    history = null;
    return freed;
  }

  /** Returns the number of collections so far. */
  public long collections() {
    return vm.memory().heap().collections();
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
    if (hasRunTranslated && !vm.isHalted()) {
      throw new IllegalStateException("the run ended in translated code, which keeps no registers");
    }
    return vm;
  }

  /** The arguments and options of a machine. */
  public static final class Builder {
    private final Program program;
    private List<Object> arguments = List.of();
    private String input = "";
    private Appendable output = Writer.nullWriter();
    private @Nullable Listener listener;
    private int cells = Memory.DEFAULT_LIMIT;
    private boolean gcStress;
    private boolean tailCalls;
    private boolean jit;

    private Builder(Program program) {
      this.program = program;
    }

    /**
     * Sets the arguments. Each is a {@link Value}, an integer, a boolean, text that is one
     * S-expression such as {@code "(A B)"}, or a {@link List} or an array of those.
     *
     * @throws IllegalArgumentException for anything else
     */
    public Builder arguments(Object... arguments) {
      this.arguments = Arguments.checked(Arrays.asList(arguments), 0);
      return this;
    }

    /** Sets the text that an Oxford program's READ takes its items from. */
    public Builder input(String text) {
      this.input = text;
      return this;
    }

    /** Sets where Scheme's {@code display} and an Oxford program's PRINT write. */
    public Builder output(Appendable output) {
      this.output = output;
      return this;
    }

    /** Sets who watches the machine. Only the stepper can be watched, so nothing is translated. */
    public Builder listener(Listener listener) {
      this.listener = listener;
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
      var settings =
          Settings.ofCells(cells)
              .with(Settings.Option.GC_STRESS, gcStress)
              .with(Settings.Option.TAIL_CALLS, tailCalls || jit);
      ObjectCode code = arguments.isEmpty() ? program.code : program.applied;
      return SecdException.guard(
          () -> {
            code.checkCount(arguments.size());
            return new Machine(
                Loader.startWith(
                    code, memory -> Arguments.load(arguments, memory, code.language()), settings),
                jit,
                OxfordTerminal.of(new Source("input", input), output),
                output,
                listener);
          });
    }
  }
}

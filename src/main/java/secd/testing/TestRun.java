package secd.testing;

import java.io.Writer;
import java.util.BitSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.Builtin;
import secd.isa.Instruction;
import secd.isa.Names;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Printer;
import secd.vm.Log;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * Runs one test on the stepper. It watches each step, so that the code under test stays within its
 * {@link Budget} and can give an answer only by returning it.
 */
final class TestRun {
  private final Vm vm;
  private final Memory memory;
  private final Position test;
  private final Budget budget;
  private final Predicate<Source> isSubmitted;
  private final int width;
  private final boolean isScheme;

  /** The start of a lazy value, which is printed as it is forced and may be endless. */
  private final StringBuilder forced = new StringBuilder();

  /** The code of the functions that the student's own calls give a wrong number of arguments. */
  private final BitSet miscalledByStudent = new BitSet();

  private boolean hasReachedTest;
  private @Nullable Position loading;
  private boolean isInHelper;

  /**
   * Prepares a run.
   *
   * @param test the place of the test's expression
   * @param isSubmitted whether code from a file is the student's
   * @param width how much of the value is of interest
   */
  TestRun(Vm vm, Position test, Limits limits, Predicate<Source> isSubmitted, int width, Log log) {
    this.test = test;
    this.vm = vm;
    this.memory = vm.memory();
    this.budget = new Budget(vm, limits);
    this.isSubmitted = isSubmitted;
    this.width = width;
    this.hasReachedTest = vm.language().isLazy(); // Lazy code computes nothing before the test.
    this.isScheme = vm.language().notation().hasSchemeSource();
    vm.devices().resultStream = new ForcedValue();
    vm.devices().log =
        new Log() {
          @Override
          public void trace(String line) {
            budget.spendOnText(line.length());
            log.trace(line);
          }

          @Override
          public void output(String text) {
            budget.spendOnText(
                text.length()); // It is dropped, so that it cannot pose as a verdict.
          }

          @Override
          public void warn(Diagnostic warning) {
            log.warn(warning);
          }
        };
  }

  /**
   * Gives the printed value. Unless it is wanted {@code whole}, a long lazy one is left unforced.
   */
  String finish(boolean whole) {
    while (!vm.isHalted()) {
      if (!whole && forced.length() > width) {
        return forced.toString();
      }
      Instruction next = vm.next();
      if (!hasReachedTest) {
        followLoading();
      }
      budget.spendOn(next);
      if (next == Op.AP && !isScheme) {
        requireRightCount();
      } else if (next == Op.RAP && changesSetFrame()) {
        throw refusal("it overwrites a frame that is set, which could be one of the test's");
      }
      vm.step();
    }
    if (vm.get(Register.D) != Cells.NIL) {
      throw refusal("it stops the machine from within a call, before the test has its value");
    }
    if (vm.language().isLazy()) {
      return forced.toString();
    }
    return Printer.text(isScheme ? vm.resultGraph() : vm.labels(), vm.result(), width);
  }

  /** A test starts by running those top-level forms of the submission that it needs. */
  private void followLoading() {
    SourceInfo info = vm.sourceInfo();
    if (info == null) {
      return;
    }
    Position at = info.at();
    if (at.source() == test.source() && at.start() > test.start() && at.end() <= test.end()) {
      hasReachedTest = true;
      loading = null;
      isInHelper = false;
    } else if (info.function().equals(Names.TOP_LEVEL) && !at.source().isPrelude()) {
      loading = isStudents(at) ? at : null;
      isInHelper = at.source() != test.source() || at.start() != test.start();
    }
  }

  /** After a fault, the place in the submission's top level that was being loaded, if any. */
  @Nullable Position loading() {
    return loading;
  }

  /** After a fault, whether it came from a top-level form that was run before the test. */
  boolean isInHelper() {
    return isInHelper;
  }

  double shareOfBudget() {
    return budget.share();
  }

  /**
   * After a fault, whether Scheme has met a name without a value, which LispKit's compiler finds.
   */
  boolean hasMetUndefinedName() {
    // Every other FAIL has a value after its text.
    return vm.next() == Builtin.DEFINED
        || (vm.next() == Builtin.FAIL && memory.isNil(vm.operations().drop(onStack(0), 1)));
  }

  /**
   * After a fault, whether a Scheme procedure was given a wrong number of arguments, or the test
   * has called something that is no function.
   */
  boolean hasMetBadCall() {
    SourceInfo info = vm.sourceInfo();
    return vm.next() == SchemeOp.ARGS
        || vm.next() == SchemeOp.REST
        || (vm.next() == Op.AP && info != null && info.at().source() == test.source());
  }

  /** After a fault, whether its message is what the program gave to ERROR, and none of secd's. */
  boolean hasRaisedOwnError() {
    return vm.next() == Op.ERROR && !memory.isNil(onStack(0));
  }

  /** The run is ended from outside, so this is no error that a test could expect. */
  private Fault refusal(String message) {
    return vm.explain(new Fault(Fault.Kind.INTERRUPTED, message));
  }

  /** A course's own rules may tie the knot in another way. */
  private boolean changesSetFrame() {
    int closure = onStack(0);
    return memory.isPair(closure)
        && memory.tag(memory.cdr(closure)) != Tag.DUMMY
        && !vm.language().notation().hasRules();
  }

  /**
   * The machine does not count arguments, so a function of one parameter would pass a test that
   * gives it two. The student's calls of the student's functions stay as in the book.
   */
  private void requireRightCount() {
    int closure = onStack(0);
    SourceInfo callee =
        memory.isClosure(closure) ? vm.debugInfo().of(memory, memory.car(closure)) : null;
    Names frame = callee == null ? null : callee.names();
    if (callee == null || frame == null || !frame.areParameters()) {
      return;
    }
    int given = 0;
    for (int rest = onStack(1); memory.isPair(rest); rest = memory.cdr(rest)) {
      given++;
    }
    int wanted = frame.variables().size();
    if (given == wanted
        || !isSubmitted.test(callee.at().source())
        || miscalledByStudent.get(memory.car(closure))) {
      return;
    }
    SourceInfo call = vm.sourceInfo();
    if (call == null || isStudents(call.at())) {
      return;
    }
    Fault fault =
        refusal(
            Diagnostic.cut(frame.function())
                + " has "
                + Diagnostic.count(wanted, "parameter")
                + ", but the test gives it "
                + Diagnostic.count(given, "argument"));
    // The prelude calls on behalf of whoever has called it, and that is where the fault points.
    if (!call.at().source().isPrelude() || !isStudents(fault.first().at())) {
      throw fault;
    }
    miscalledByStudent.set(memory.car(closure));
  }

  private boolean isStudents(@Nullable Position at) {
    return at != null && isSubmitted.test(at.source());
  }

  private int onStack(int depth) {
    int rest = vm.operations().drop(vm.get(Register.S), depth);
    return memory.isPair(rest) ? memory.car(rest) : Cells.NIL;
  }

  /** Keeps as much of a lazy value as is of interest. */
  private final class ForcedValue extends Writer {
    @Override
    public void write(char[] text, int start, int length) {
      forced.append(text, start, Math.max(0, Math.min(length, width + 1 - forced.length())));
      budget.spendOnText(length);
      if (budget.isSpent() && forced.length() > width) {
        throw new Fault(Fault.Kind.STEP_LIMIT, "its value is too long to print");
      }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}

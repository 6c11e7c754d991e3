package secd.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import secd.check.Slip;
import secd.diagnostic.Fault;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Register;
import secd.vm.Stepper;
import secd.vm.Vm;

/**
 * Finds the common mistake, or slip, that turns the right next state into a student's wrong one.
 */
final class TraceSlips {
  /** A change to the true next state, which is in {@code m}; {@code old} is the state before. */
  private record PaperSlip(
      String description, Predicate<Instruction> isAffected, BiConsumer<Vm, Stepper> change) {}

  private static final Predicate<Instruction> CALL = op -> op == Op.AP || op == Op.RAP;

  private static final List<PaperSlip> ON_PAPER =
      List.of(
          new PaperSlip("does not move C on", op -> true, (old, m) -> m.c = old.get(Register.C)),
          new PaperSlip(
              "does not save E on the dump",
              CALL,
              (old, m) -> m.d = m.cons(m.first(m.d), m.cddr(m.d))),
          new PaperSlip(
              "saves nothing on the dump",
              CALL.or(Op.SEL::equals),
              (old, m) -> m.d = old.get(Register.D)),
          new PaperSlip(
              "saves the function and its arguments with the stack",
              CALL,
              (old, m) -> m.d = m.cons(old.get(Register.S), m.cdr(m.d))),
          new PaperSlip(
              "does not start the call with an empty stack",
              CALL,
              (old, m) -> m.s = m.cddr(old.get(Register.S))),
          new PaperSlip(
              "makes the arguments the whole of E, and not its first frame",
              Op.AP::equals,
              (old, m) -> m.e = m.car(m.e)),
          new PaperSlip(
              "puts the argument itself on E, and not the list of the arguments",
              Op.AP::equals,
              (old, m) -> m.e = m.cons(m.first(m.car(m.e)), m.cdr(m.e))),
          new PaperSlip(
              "makes the list (v e) where the rule has the pair (v . e)",
              Op.AP::equals,
              (old, m) -> m.e = m.cons(m.car(m.e), m.cons(m.cdr(m.e), Cells.NIL))),
          new PaperSlip(
              "leaves what it has restored on the dump",
              op -> op == Op.RTN || op == Op.JOIN,
              (old, m) -> m.d = old.get(Register.D)),
          new PaperSlip(
              "leaves the test's value on the stack",
              Op.SEL::equals,
              (old, m) -> m.s = old.get(Register.S)),
          new PaperSlip(
              "makes a closure without its environment",
              Op.LDF::equals,
              (old, m) -> m.s = m.cons(m.car(m.first(m.s)), m.cdr(m.s))),
          new PaperSlip(
              "leaves the operands on the stack",
              op ->
                  !(op instanceof Op)
                      || List.of(Op.CAR, Op.CDR, Op.ATOM, Op.CONS, Op.EQ).contains(op),
              (old, m) -> m.s = m.cons(m.first(m.s), old.get(Register.S))));

  private TraceSlips() {}

  /** The first slip that gives the answer, in words that complete "a machine that"; or null. */
  static @Nullable String explaining(Vm vm, Predicate<Vm> isAnswer) {
    Instruction next = vm.next();
    if (next == null || next.family() == Instruction.Family.OXFORD || vm.nextCourseRule() != null) {
      return null; // The slips are changes to the book's rules.
    }
    for (Slip slip : Slip.values()) {
      if (gives(vm, (copy, m) -> slip.step(copy, m, null), isAnswer)) {
        return slip.description;
      }
    }
    for (PaperSlip slip : Stream.concat(ON_PAPER.stream(), wrongLoads(vm)).toList()) {
      BiConsumer<Vm, Stepper> step =
          (copy, m) -> {
            copy.step();
            slip.change().accept(vm, m);
          };
      // These slips change the ordinary rules, so they do not fit a special case such as a tail
      // call.
      if (vm.nextCase() == null && slip.isAffected().test(next) && gives(vm, step, isAnswer)) {
        return slip.description();
      }
    }
    return null;
  }

  /** The slips in which LD takes some other item of the environment. */
  private static Stream<PaperSlip> wrongLoads(Vm vm) {
    Decoded load = vm.next() == Op.LD ? vm.code().decode(vm.get(Register.C)) : null;
    Index wanted = load == null ? null : vm.code().index(load.operand(0));
    var slips = new ArrayList<PaperSlip>();
    List<Integer> frames = items(vm.memory(), vm.get(Register.E));
    for (int frame = 0; wanted != null && frame < frames.size(); frame++) {
      String description =
          (frame == wanted.frame()
                  ? "takes the wrong item of the frame"
                  : "looks in the wrong frame")
              + "; frames and items count from "
              + vm.language().notation().firstIndex();
      for (int item : items(vm.memory(), frames.get(frame))) {
        slips.add(
            new PaperSlip(description, Op.LD::equals, (old, m) -> m.s = m.cons(item, m.cdr(m.s))));
      }
    }
    return slips.stream();
  }

  /** The first few items of a list. */
  private static List<Integer> items(Memory memory, int list) {
    return IntStream.iterate(list, memory::isPair, memory::cdr)
        .limit(8)
        .map(memory::car)
        .boxed()
        .toList();
  }

  private static boolean gives(Vm vm, BiConsumer<Vm, Stepper> step, Predicate<Vm> isAnswer) {
    Vm start = vm.copy();
    var stepper = new Stepper(start.operations(), start.settings());
    stepper.setAll(start::get);
    var copy = new Vm(stepper, start.settings(), 0);
    try {
      return copy.memory()
          .heap()
          .withoutCollecting(
              () -> {
                step.accept(copy, stepper);
                return isAnswer.test(copy);
              });
    } catch (Fault fault) {
      return false; // The slip leads to no state at all.
    }
  }
}

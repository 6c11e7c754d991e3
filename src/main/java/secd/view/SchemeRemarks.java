package secd.view;

import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.SchemeOp;
import secd.replay.Replay;
import secd.vm.Register;
import secd.vm.Vm;

/** Says what an assignment or a continuation has done, which is easy to miss in the registers. */
final class SchemeRemarks {
  /** E is a cycle only in made-up code. */
  private static final int MOST_FRAMES = 1000;

  private SchemeRemarks() {}

  /** On the step that led to the present state: one line of about {@code width}, or none. */
  static List<String> of(Replay replay, int width) {
    Vm vm = replay.vm();
    Instruction instruction = replay.transition().instruction();
    int cell = replay.transition().overwritten();
    if (instruction == SchemeOp.SAVE) {
      return List.of("SAVE put the dump on the stack: that is the continuation");
    } else if (instruction == SchemeOp.RESTORE) {
      int value = vm.memory().car(vm.get(Register.S));
      return remark("RESTORE returned to the saved dump with ", vm, value, width);
    } else if (instruction == null || cell < 0) {
      return List.of();
    }
    if (instruction == SchemeOp.ST) {
      return remark("ST set " + variable(vm, cell) + " to ", vm, vm.memory().car(cell), width);
    }
    return instruction.effects().contains(Effect.DATA_CHANGE)
        ? remark(instruction.mnemonic() + " changed cell " + cell + " to ", vm, cell, width)
        : List.of();
  }

  /** The name of the variable whose value is the car of {@code link}. */
  private static String variable(Vm vm, int link) {
    return FrameView.of(vm, MOST_FRAMES, 0).stream()
        .flatMap(frame -> frame.variables().stream())
        .filter(variable -> variable.link() == link)
        .map(variable -> Diagnostic.cut(variable.name()))
        .findFirst()
        .orElse("the car of cell " + link);
  }

  private static List<String> remark(String start, Vm vm, int value, int width) {
    return List.of(start + LegibleGraph.value(vm, value, Math.max(10, width - start.length())));
  }
}

package secd.replay;

import java.util.function.Predicate;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.isa.SourceInfo;
import secd.vm.Register;
import secd.vm.Vm;

/** The kinds of state that the debugger and the page jump between. */
public enum Landmark implements Predicate<Replay> {
  /** A function is about to be applied. The AP of a LET does not count. */
  CALL {
    @Override
    public boolean test(Replay replay) {
      Vm vm = replay.vm();
      if (vm.next() != Op.AP) {
        return false;
      }
      SourceInfo after = vm.debugInfo().of(vm.memory(), vm.memory().cdr(vm.get(Register.C)));
      return after == null || !after.endsLet();
    }
  },

  /** The next instruction is RAP. */
  RAP {
    @Override
    public boolean test(Replay replay) {
      return replay.vm().next() == Op.RAP;
    }
  },

  /** The next instruction changes a variable or a pair. */
  ASSIGNMENT {
    @Override
    public boolean test(Replay replay) {
      Instruction next = replay.vm().next();
      return next == SchemeOp.ST || next == SchemeOp.SET_CAR || next == SchemeOp.SET_CDR;
    }
  },

  /** The next instruction saves the dump as a continuation, or restores one. */
  CONTINUATION {
    @Override
    public boolean test(Replay replay) {
      Instruction next = replay.vm().next();
      return next == SchemeOp.SAVE || next == SchemeOp.RESTORE;
    }
  },

  /** The last step ran the garbage collector. */
  COLLECTION {
    @Override
    public boolean test(Replay replay) {
      return replay.transition().collections() > 0;
    }
  },

  /** The next instruction faults. A forward search learns that only by ending here. */
  FAULT {
    @Override
    public boolean test(Replay replay) {
      return replay.fault() != null;
    }
  }
}

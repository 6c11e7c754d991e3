package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import secd.isa.Comparison;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Stepper;
import secd.vm.Vm;

/**
 * A mistake that is often made in writing the machine. Each is the stepper with one change, so that
 * it can be tried against someone's answers.
 */
public enum Slip {
  WHOLE_STACK("prints the whole stack, not its top", Op.STOP::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      m.s = m.cons(m.s, Cells.NIL);
      vm.step();
    }
  },
  SWAPPED_CONS(
      "has the operands of CONS swapped: the top of the stack is to be the car", Op.CONS::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      swapOperands(m);
      vm.step();
    }
  },
  SWAPPED_OPERANDS(
      "has the operands swapped",
      instruction -> instruction instanceof Primitive || instruction instanceof Comparison) {
    @Override
    void make(Vm vm, Stepper m) {
      swapOperands(m);
      vm.step();
    }
  },
  NIL_IS_NO_ATOM("does not count NIL as an atom", Op.ATOM::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      answerIf(m.memory.isNil(m.first(m.s)), Memory.F, vm, m);
    }
  },
  NUMBER_IS_NO_ATOM("does not count a number as an atom", Op.ATOM::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      answerIf(m.memory.isInt(m.first(m.s)), Memory.F, vm, m);
    }
  },
  LESS_THAN("takes LEQ as less-than", Comparison.LEQ::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      answerIf(m.memory.isSameAtom(m.first(m.s), m.second(m.s)), Memory.F, vm, m);
    }
  },
  EQ_BY_ADDRESS("lets EQ hold of one pair given twice", Op.EQ::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      answerIf(m.first(m.s) == m.second(m.s), Memory.T, vm, m);
    }
  },
  EQ_BY_CONTENTS("lets EQ compare the contents of pairs", Op.EQ::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      answerIf(
          m.operations.show(m.first(m.s)).equals(m.operations.show(m.second(m.s))),
          Memory.T,
          vm,
          m);
    }
  },
  FLOORING(
      "rounds a quotient down, as Python's // and % do, and not toward zero",
      instruction -> instruction == Primitive.DIV || instruction == Primitive.REM) {
    @Override
    void make(Vm vm, Stepper m) {
      boolean topIsLeft = vm.language().notation().topIsLeft();
      long a = m.memory.word(topIsLeft ? m.first(m.s) : m.second(m.s));
      long b = m.memory.word(topIsLeft ? m.second(m.s) : m.first(m.s));
      boolean isQuotient = vm.next() == Primitive.DIV;
      vm.step();
      m.s =
          m.cons(
              m.memory.number(isQuotient ? Math.floorDiv(a, b) : Math.floorMod(a, b)), m.cdr(m.s));
    }
  },
  SWAPPED_BRANCHES("has the branches of SEL swapped", Op.SEL::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      select(!vm.language().notation().isTrue(m.memory, m.first(m.s)), vm, m);
    }
  },
  ONLY_F_IS_FALSE("takes all but F as true", Op.SEL::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      select(m.first(m.s) != Memory.F, vm, m);
    }
  },
  ONLY_F_AND_NIL_ARE_FALSE("takes all but F and NIL as true", Op.SEL::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      select(m.first(m.s) != Memory.F && !m.memory.isNil(m.first(m.s)), vm, m);
    }
  },
  SWAPPED_INDEX("reads LD's operand as (item . frame)", Op.LD::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      Index index = requireNonNull(vm.code().index(m.second(m.c)));
      int first = vm.language().notation().firstIndex();
      int swapped =
          m.cons(m.memory.number(first + index.slot()), m.memory.number(first + index.frame()));
      m.c = m.cons(m.first(m.c), m.cons(swapped, m.cddr(m.c)));
      vm.step();
    }
  },
  DYNAMIC_SCOPE(
      "has dynamic scope: its AP extends the caller's environment, not the closure's",
      Op.AP::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      int caller = m.e;
      vm.step();
      m.e = m.cons(m.car(m.e), caller);
    }
  },
  RTN_KEEPS_E("does not restore E in RTN", Op.RTN::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      int callee = m.e;
      vm.step();
      m.e = callee;
    }
  },
  RAP_COPIES(
      "makes a new frame in RAP, and leaves the closures with the dummy one", Op.RAP::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      m.e = m.memory.cons(Tag.DUMMY, Cells.NIL, m.cdr(m.e));
      m.s = m.cons(m.memory.cons(Tag.CLOSURE, m.car(m.first(m.s)), m.e), m.cdr(m.s));
      vm.step();
    }
  },
  RAP_SAVES_THE_DUMMY("saves E with its dummy frame in RAP", Op.RAP::equals) {
    @Override
    void make(Vm vm, Stepper m) {
      vm.step();
      m.memory.rewrite(m.cdr(m.d), Tag.CONS, m.e, m.cddr(m.d));
    }
  };

  /** Completes the phrase "a machine that". */
  public final String description;

  @SuppressWarnings("ImmutableEnumChecker") // No predicate here has state.
  private final Predicate<Instruction> isAffected;

  Slip(String description, Predicate<Instruction> isAffected) {
    this.description = description;
    this.isAffected = isAffected;
  }

  /**
   * Makes the next step of {@code vm}, whose stepper is {@code m}, with this slip. If {@code only}
   * is given, the other instructions run rightly.
   */
  public final void step(Vm vm, Stepper m, @Nullable Instruction only) {
    Instruction next = vm.next();
    if (next != null
        && isAffected.test(next)
        && (only == null || only.equals(next))
        && vm.nextCourseRule() == null) {
      m.memory
          .heap()
          .withoutCollecting(
              () -> {
                make(vm, m);
                return vm;
              });
    } else {
      vm.step();
    }
  }

  final boolean affects(Instruction instruction) {
    return isAffected.test(instruction);
  }

  abstract void make(Vm vm, Stepper m);

  private static void swapOperands(Stepper m) {
    m.s = m.cons(m.second(m.s), m.cons(m.first(m.s), m.cddr(m.s)));
  }

  private static void answerIf(boolean condition, int answer, Vm vm, Stepper m) {
    vm.step();
    if (condition) {
      m.s = m.cons(answer, m.cdr(m.s));
    }
  }

  private static void select(boolean takesFirst, Vm vm, Stepper m) {
    m.s = m.cons(takesFirst ? Memory.T : Memory.F, m.cdr(m.s));
    vm.step();
  }
}

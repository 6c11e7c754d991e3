package secd.jit.emit;

import static org.objectweb.asm.Opcodes.IFEQ;
import static org.objectweb.asm.Opcodes.LCMP;
import static org.objectweb.asm.Opcodes.LCONST_0;

import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import secd.isa.Op;
import secd.jit.front.Liveness;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Constant;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Place;
import secd.jit.ir.Statement;

/**
 * Writes the statements of one method. Branches and calls are written here and not in {@link
 * Support}, so that HotSpot profiles each of them apart.
 */
final class Emitter {
  private final ClassEmitter owner;
  private final Liveness liveness;
  private final MethodFrame method;
  private final Bytecode code;
  private final Calls calls;
  private final Allocations allocations;

  /**
   * Where the value of a branch goes if the method goes on after it.
   *
   * @param waiting the locals that are needed from there on
   */
  private record Join(Local result, Label label, BitSet waiting) {}

  Emitter(ClassEmitter owner, Liveness liveness, MethodFrame method) {
    this.owner = owner;
    this.liveness = liveness;
    this.method = method;
    this.code = method.code;
    this.calls = new Calls(method);
    this.allocations = new Allocations(method);
  }

  void unit(List<Statement> block) {
    calls.enter(block, owner);
    part(block);
  }

  private void part(List<Statement> block) {
    block(block, null);
    calls.finish();
  }

  private void block(List<Statement> block, @Nullable Join join) {
    int firstSlot = method.nextSlot;
    for (Statement statement : block) {
      if (statement instanceof Statement.Yield last) {
        method.load(last.value());
        deliver(join);
      } else if (statement instanceof Statement.Outlined outlined) {
        outlined(outlined, join);
      } else {
        BitSet live = liveness.after(statement);
        if (join != null) {
          live.or(join.waiting());
        }
        statement(statement, live, join);
      }
    }
    method.nextSlot = firstSlot;
  }

  private void statement(Statement statement, BitSet live, @Nullable Join join) {
    if (statement instanceof Statement.Walk walk) {
      walk(walk);
    } else if (statement instanceof Statement.Checked checked) {
      method.checked(checked.name(), checked.value(), checked.place());
      method.store(checked.result());
    } else if (statement instanceof Statement.Arithmetic arithmetic) {
      arithmetic(arithmetic, live);
    } else if (statement instanceof Statement.Allocate allocate) {
      live.or(Liveness.localsIn(allocate.operands()));
      allocations.make(allocate, liveness.operands(live));
    } else if (statement instanceof Statement.Tie tie) {
      code.support();
      allocations.loadCells(tie.operands()).call("tie", "(II)V");
    } else if (statement instanceof Statement.Force force) {
      force(force, live);
    } else if (statement instanceof Statement.Branch branch) {
      branch(branch, live, join);
    } else {
      calls.call((Statement.Call) statement, liveness.operands(live), join != null);
    }
  }

  private void walk(Statement.Walk walk) {
    for (int i = 0; i < walk.path().length(); i++) {
      code.support();
    }
    method.load(walk.from());
    for (int i = 0; i < walk.path().length(); i++) {
      code.call(walk.path().substring(i, i + 1), "(J)J");
    }
    method.store(walk.result());
  }

  private void arithmetic(Statement.Arithmetic arithmetic, BitSet live) {
    var done = new Label();
    code.support().primitive(arithmetic.primitive());
    method.load(arithmetic.operands()).call("small", "(Lsecd/isa/Primitive;JJ)J");
    method.store(arithmetic.result());
    method.load(arithmetic.result()).op(LCONST_0).op(LCMP).jump(Opcodes.IFLT, done);
    int size = pushFrame(arithmetic.place(), live);
    code.support().primitive(arithmetic.primitive());
    method.load(arithmetic.operands());
    method.top(size).call("exact", "(Lsecd/isa/Primitive;JJI)J");
    method.store(arithmetic.result());
    code.mark(done);
  }

  private void force(Statement.Force force, BitSet live) {
    var done = new Label();
    method.load(force.value());
    method.store(force.result());
    method.supportWith(force.value()).call("isRecipe", "(J)Z").jump(IFEQ, done);
    live.set(force.result().number());
    int size = pushFrame(force.place(), live);
    method.supportWith(force.value());
    method.supportWith(force.value());
    method.top(size).call("startForcing", "(JI)L" + Bytecode.ENTRY + ";");
    method.load(force.value());
    method.top(size).invokeEntry(0);
    code.call("update", "(JJ)J");
    method.store(force.result());
    code.mark(done);
  }

  private void branch(Statement.Branch branch, BitSet live, @Nullable Join outer) {
    var no = new Label();
    var after = new Label();
    test(branch, no);
    Local result = branch.result();
    if (result != null) {
      method.declare(result);
    }
    Join join = result == null ? outer : new Join(result, after, live);
    block(branch.yes(), join);
    code.mark(no);
    block(branch.no(), join);
    if (result != null) {
      code.mark(after);
    }
  }

  private void test(Statement.Branch branch, Label no) {
    List<Operand> operands = branch.operands();
    if (branch.test() == Op.EQ && operands.get(0) instanceof Constant) {
      operands = List.of(operands.get(1), operands.get(0));
    }
    code.support();
    method.load(operands);
    if (branch.test() == Op.ATOM) {
      code.call("isAtom", "(J)Z").jump(IFEQ, no);
    } else if (branch.test() == Op.LEQ) {
      method
          .faultSite(branch.place())
          .call("difference", "(JJII)J")
          .op(LCONST_0)
          .op(LCMP)
          .jump(Opcodes.IFGT, no);
    } else {
      code.call(equality(operands.get(1)), "(JJ)Z").jump(IFEQ, no);
    }
  }

  private String equality(Operand right) {
    if (right instanceof Constant constant && method.isSymbol(constant)) {
      return "isSymbol";
    }
    return right instanceof Constant && !right.isAddress() ? "isSmallInteger" : "isSame";
  }

  private void outlined(Statement.Outlined outlined, @Nullable Join join) {
    String name = owner.newMethodName();
    List<Operand> operands = outlined.operands();
    int size = join == null ? 0 : pushFrame(Place.NOWHERE, join.waiting());
    new Emitter(
            owner, liveness, method.part(owner.staticMethod(name, operands.size()), operands, size))
        .part(outlined.block());
    method.load(operands);
    (join == null ? calls.depth() : method.top(size))
        .invokeStatic(method.unit.className(), name, operands.size());
    deliver(join);
  }

  private void deliver(@Nullable Join join) {
    if (join == null) {
      calls.leave();
    } else {
      method.store(join.result());
      code.jump(Opcodes.GOTO, join.label());
    }
  }

  private int pushFrame(Place place, BitSet live) {
    return method.pushFrame(place, liveness.operands(live)).size();
  }
}

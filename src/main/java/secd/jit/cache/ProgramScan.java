package secd.jit.cache;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Builtin;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.memory.Marker;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * What one pass over the whole of a Scheme program finds out: above all, which variables are ever
 * assigned. All the others are as cheap as in LispKit.
 *
 * <p>The scan gives each instruction the {@link Scope} that it runs in, and then looks up the
 * variable of each LD and ST. It starts from C, and from each closure, promise and saved dump in
 * the memory, since a REPL keeps those from one run to the next. Where one instruction is met in
 * two scopes, they are merged.
 *
 * <p>Instructions are known by their opcode's cell, which the copy in an entry cell shares.
 */
public final class ProgramScan {
  /** No environment is deeper than this, unless merged scopes have formed a cycle. */
  private static final int DEEPEST = 100_000;

  private final BitSet loadsOfAssigned = new BitSet();
  private final BitSet functionsWithAssigned = new BitSet();
  private boolean usesFloats;
  private boolean changesPairs;
  private boolean isStateful;
  private boolean isRegular = true;

  /** The frames that one function, LET or LETREC makes. */
  private static final class Scope {
    @Nullable Scope outer;
    @Nullable Scope mergedInto;
    final Set<Integer> assigned = new HashSet<>();

    /** The first item that REST hands over as a list. No LD or ST may reach into that. */
    long restFrom = Long.MAX_VALUE;

    /** Whether its item is a dump, from {@code NIL SAVE CONS LDF (…) AP}. */
    boolean holdsDump;

    Scope(@Nullable Scope outer) {
      this.outer = outer;
    }

    Scope merged() {
      Scope scope = this;
      while (scope.mergedInto != null) {
        scope = scope.mergedInto;
      }
      return scope;
    }
  }

  /** Some code, and the scope in which it starts. */
  private record Visit(int code, Scope scope) {}

  /** The scan of a program that is not Scheme, and so has nothing to find. */
  ProgramScan() {}

  /** The scan of the program that {@code start} is about to run. */
  static ProgramScan of(Vm start) {
    var scan = new ProgramScan();
    scan.new Walk(start).run();
    scan.isRegular &= !scan.isStateful || new Verifier(start).acceptsProgram(start.get(Register.C));
    return scan;
  }

  /** Whether the LD with this opcode cell reads a variable that some ST assigns. */
  public boolean isAssigned(int opcode) {
    return loadsOfAssigned.get(opcode);
  }

  /** Whether the function whose first opcode cell this is has a parameter that is assigned. */
  public boolean hasAssignedVariable(int opcode) {
    return functionsWithAssigned.get(opcode);
  }

  /** Whether floats are likely. It only decides which fast paths are worth their bytecode. */
  public boolean usesFloats() {
    return usesFloats;
  }

  public boolean changesPairs() {
    return changesPairs;
  }

  /** Whether the program could tell a frame, or a dump, from a copy of it. */
  public boolean isStateful() {
    return isStateful;
  }

  /** Whether frames and dumps are reached only in the ways that the scan has followed. */
  public boolean isRegular() {
    return isRegular || !isStateful;
  }

  private final class Walk {
    private static final Set<Instruction> MAKE_FLOATS =
        Set.of(
            Builtin.INEXACT,
            Builtin.SQRT,
            Builtin.EXP,
            Builtin.LOG,
            Builtin.SIN,
            Builtin.COS,
            Builtin.TAN,
            Builtin.ASIN,
            Builtin.ACOS,
            Builtin.ATAN,
            Builtin.ATAN2);

    private final Vm vm;
    private final Memory memory;
    private final CodeReader reader;
    private final Deque<Visit> waiting = new ArrayDeque<>();
    private final Map<Integer, Scope> scopeOfCode = new HashMap<>();
    private final Map<Integer, Scope> scopeOfEnvironment = new HashMap<>();
    private final List<Visit> functions = new ArrayList<>();
    private final List<Visit> loads = new ArrayList<>();
    private final List<Visit> changes = new ArrayList<>();

    Walk(Vm vm) {
      this.vm = vm;
      this.memory = vm.memory();
      this.reader = vm.code();
    }

    void run() {
      waiting.push(new Visit(vm.get(Register.C), scopeOf(vm.get(Register.E))));
      var marker = new Marker(memory);
      vm.markRoots(marker::markFrom);
      for (int cell = 0; cell < memory.size(); cell++) {
        if (marker.marks().isMarked(cell)) {
          visitCell(cell);
        }
      }
      while (!waiting.isEmpty()) {
        visitCode(waiting.pop());
      }
      changes.forEach(this::noteChange);
      loads.forEach(this::noteLoad);
      for (Visit function : functions) {
        if (!function.scope().merged().assigned.isEmpty() && memory.isPair(function.code())) {
          functionsWithAssigned.set(memory.car(function.code()));
        }
      }
    }

    private void visitCell(int cell) {
      usesFloats |= memory.tag(cell) == Tag.FLOAT;
      if (memory.isClosure(cell)) {
        visitFunction(memory.car(cell), new Scope(scopeOf(memory.cdr(cell))));
      } else if (memory.isRecipe(cell) && memory.tag(cell) != Tag.FORCED) {
        waiting.push(new Visit(memory.car(cell), scopeOf(memory.cdr(cell))));
      } else if (Dumps.startsWithCall(memory, cell)) {
        Scope scope = scopeOf(memory.car(memory.cdr(cell)));
        int entry = cell;
        do {
          waiting.push(new Visit(Dumps.code(memory, entry), scope));
          entry = Dumps.rest(memory, entry);
        } while (Dumps.startsWithBranch(memory, entry));
      }
    }

    private Scope scopeOf(int environment) {
      var first = new Scope(null);
      Scope last = first;
      for (int frames = environment; memory.isPair(frames); frames = memory.cdr(frames)) {
        Scope known = scopeOfEnvironment.putIfAbsent(frames, last);
        if (known != null) {
          last.mergedInto = known;
          break;
        }
        last.outer = new Scope(null);
        last = last.outer;
      }
      return first;
    }

    private void visitFunction(int code, Scope scope) {
      functions.add(new Visit(code, scope));
      waiting.push(new Visit(code, scope));
    }

    private void visitCode(Visit visit) {
      Scope scope = visit.scope();
      int openKnots = 0;
      for (Decoded next = reader.decode(visit.code());
          next != null;
          next = reader.decode(next.next())) {
        Scope known = scopeOfCode.putIfAbsent(next.address(), scope);
        if (known != null) {
          merge(known, scope);
          return;
        }
        visitInstruction(next, scope);
        if (next.instruction() == Op.DUM) {
          openKnots++;
          scope = new Scope(scope);
        } else if (next.instruction() == Op.RAP) {
          openKnots--;
          scope = Objects.requireNonNullElse(scope.merged().outer, scope);
        }
      }
      isRegular &= openKnots <= 0;
    }

    private void visitInstruction(Decoded decoded, Scope scope) {
      Instruction instruction = decoded.instruction();
      Instruction following = reader.instructionAt(decoded.next());
      usesFloats |= MAKE_FLOATS.contains(instruction);
      changesPairs |= instruction == SchemeOp.SET_CAR || instruction == SchemeOp.SET_CDR;
      isStateful |=
          instruction instanceof SchemeOp op && (op == SchemeOp.REST || !op.effects().isEmpty());
      isRegular &= following != Op.RAP || instruction == Op.LDF;
      if (instruction == Op.LD) {
        loads.add(new Visit(decoded.address(), scope));
      } else if (instruction == SchemeOp.ST
          || instruction == SchemeOp.REST
          || instruction == SchemeOp.SAVE) {
        changes.add(new Visit(decoded.address(), scope));
      } else if (instruction == Op.LDF) {
        visitFunction(decoded.operand(0), following == Op.RAP ? scope : new Scope(scope));
      } else if (instruction.operands().areCode()) {
        decoded.operands().forEach(code -> waiting.push(new Visit(code, scope)));
      }
    }

    private static void merge(Scope first, Scope second) {
      Scope a = first.merged();
      Scope b = second.merged();
      while (a != b) {
        b.mergedInto = a;
        if (a.outer == null || b.outer == null) {
          a.outer = a.outer == null ? b.outer : a.outer;
          return;
        }
        a = a.outer.merged();
        b = b.outer.merged();
      }
    }

    private void noteChange(Visit change) {
      Decoded decoded = requireNonNull(reader.decode(change.code()));
      if (decoded.instruction() == SchemeOp.REST) {
        Scope scope = change.scope().merged();
        isRegular &= scope.restFrom == Long.MAX_VALUE && !scope.holdsDump;
        scope.restFrom = memory.word(decoded.operand(0));
        isRegular &= scope.assigned.stream().allMatch(slot -> slot < scope.restFrom);
      } else if (decoded.instruction() == SchemeOp.SAVE) {
        noteSave(decoded);
      } else {
        Index index = reader.index(decoded.operand(0));
        if (index != null) {
          Scope scope = scopeAt(change.scope(), index);
          scope.assigned.add(index.slot());
          isRegular &= index.slot() < scope.restFrom;
        }
      }
    }

    /** A dump may hold spilled frames, so the program must have no way to look into one. */
    private void noteSave(Decoded save) {
      Decoded let =
          reader.instructionAt(save.next()) == Op.CONS
              ? reader.decode(memory.cdr(save.next()))
              : null;
      Scope scope =
          let != null && let.instruction() == Op.LDF && reader.instructionAt(let.next()) == Op.AP
              ? scopeOfCode.get(let.operand(0))
              : null;
      // In a course's notation, a closure that has no name prints with its environment.
      boolean mayPrintIt =
          !reader.notation().keepsSymbols()
              && vm.debugInfo().namesAt(memory, save.address()) == null;
      if (scope == null || mayPrintIt || scope.merged().restFrom != Long.MAX_VALUE) {
        isRegular = false;
      } else {
        scope.merged().holdsDump = true;
      }
    }

    private void noteLoad(Visit load) {
      Decoded decoded = requireNonNull(reader.decode(load.code()));
      Index index = reader.index(decoded.operand(0));
      if (index == null) {
        return;
      }
      Scope scope = scopeAt(load.scope(), index);
      if (scope.assigned.contains(index.slot())) {
        loadsOfAssigned.set(memory.car(load.code()));
      }
      boolean isDump = scope.holdsDump && index.slot() == 0;
      isRegular &=
          index.slot() < scope.restFrom
              && (!isDump || reader.instructionAt(decoded.next()) == SchemeOp.RESTORE);
    }

    /** The scope of a variable; a new one if the environment has too few frames. */
    private Scope scopeAt(Scope innermost, Index index) {
      isRegular &= index.frame() <= DEEPEST;
      Scope scope = innermost.merged();
      for (int i = 0; i < Math.min(index.frame(), DEEPEST); i++) {
        if (scope.outer == null) {
          return new Scope(null);
        }
        scope = scope.outer.merged();
      }
      return scope;
    }
  }
}

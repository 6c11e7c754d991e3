package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import secd.isa.Builtin;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Lifted;
import secd.jit.runtime.ShadowStack;
import secd.memory.Cells;

/**
 * Finds each LETREC whose functions need no closures, such as a named let or a do loop. Its values
 * are all functions, and they are only ever called, by the LETREC's own body or by one another.
 *
 * <p>Nothing within it may need a frame in cells, as a closure or an assigned variable does. That
 * frame would lead to the outer ones, which a {@link Lifted} function does not have.
 */
final class LocalFunctions {
  private static final int MOST_INSTRUCTIONS = 1500;
  private static final int MOST_FREE_VARIABLES = 16;

  /** A code list with more could have a list of arguments that is not passed item by item. */
  private static final int MOST_CONSES = ShadowStack.MAX_ARGUMENTS / 2;

  private final CodeCache cache;
  private final CodeReader reader;
  private final Map<Integer, Optional<Letrec>> found = new HashMap<>();

  /**
   * A LETREC of local functions.
   *
   * @param functions their code, in the order of the frame
   * @param body the LDF before the RAP
   * @param free the outer variables that the functions use; frame 0 is the LETREC's
   */
  record Letrec(List<Integer> functions, Decoded body, Set<Lifted.Variable> free) {}

  LocalFunctions(CodeCache cache) {
    this.cache = cache;
    this.reader = cache.vm.code();
  }

  /** The LETREC that starts with {@code dum}, if its functions need no closures. */
  Optional<Letrec> at(Decoded dum) {
    Optional<Letrec> letrec = found.get(dum.address());
    if (letrec == null) {
      letrec = parse(dum).filter(candidate -> new Search(candidate).findsOnlyCalls());
      found.put(dum.address(), letrec);
    }
    return letrec;
  }

  /** Matches {@code DUM NIL LDF (…) CONS … LDF (…) RAP}. */
  private Optional<Letrec> parse(Decoded dum) {
    Decoded next = after(dum);
    if (next.instruction() != Op.NIL
        && (next.instruction() != Op.LDC || next.operand(0) != Cells.NIL)) {
      return Optional.empty();
    }
    var functions = new ArrayDeque<Integer>();
    for (next = after(next); next.instruction() == Op.LDF; next = after(after(next))) {
      Instruction following = after(next).instruction();
      if (following == Op.RAP) {
        return Optional.of(new Letrec(List.copyOf(functions), next, new LinkedHashSet<>()));
      } else if (following != Op.CONS || !cache.verifier.accepts(next.operand(0), false)) {
        break;
      }
      functions.push(next.operand(0));
    }
    return Optional.empty();
  }

  private Decoded after(Decoded decoded) {
    return requireNonNull(reader.decode(decoded.next()));
  }

  /**
   * Goes through all the code within one LETREC, and collects the free variables of its functions.
   */
  private final class Search {
    private final Letrec letrec;
    private int instructionsLeft = MOST_INSTRUCTIONS;
    private boolean isInFunction;

    Search(Letrec letrec) {
      this.letrec = letrec;
    }

    boolean findsOnlyCalls() {
      boolean holds = onlyCalls(letrec.body().operand(0), 0);
      isInFunction = true;
      return holds && functionsOnlyCall(letrec, 1) && letrec.free().size() <= MOST_FREE_VARIABLES;
    }

    private boolean functionsOnlyCall(Letrec functions, int depth) {
      for (int function : functions.functions()) {
        if (!onlyCalls(function, depth)) {
          return false;
        }
      }
      return true;
    }

    /** The LETREC's frame is {@code depth} frames out from {@code code}. */
    private boolean onlyCalls(int code, int depth) {
      int conses = 0;
      for (Decoded next = reader.decode(code); next != null; next = reader.decode(next.next())) {
        conses += next.instruction() == Op.CONS ? 1 : 0;
        if (--instructionsLeft < 0 || conses > MOST_CONSES) {
          return false;
        } else if (next.instruction() == Op.DUM) {
          Letrec inner = at(next).orElse(null);
          if (inner == null
              || !onlyCalls(inner.body().operand(0), depth + 1)
              || !functionsOnlyCall(inner, depth + 2)) {
            return false;
          }
          next = after(inner.body());
        } else if (next.instruction() == Op.RTN || next.instruction() == Op.JOIN) {
          return true;
        } else if (!allows(next, depth)) {
          return false;
        }
      }
      return false;
    }

    private boolean allows(Decoded decoded, int depth) {
      Instruction instruction = decoded.instruction();
      boolean isApplied = reader.instructionAt(decoded.next()) == Op.AP;
      if (instruction.operands() == Instruction.Operands.INDEX) {
        Index index = requireNonNull(reader.index(decoded.operand(0)));
        if (index.frame() <= depth) {
          boolean isCall = isApplied && index.slot() < letrec.functions().size();
          return instruction == Op.LD && (index.frame() < depth || isCall);
        } else if (isInFunction) {
          letrec.free().add(new Lifted.Variable(index.frame() - depth, index.slot()));
        }
        return true;
      } else if (instruction == Op.SEL) {
        return onlyCalls(decoded.operand(0), depth) && onlyCalls(decoded.operand(1), depth);
      } else if (instruction == Op.LDF && isApplied) {
        return onlyCalls(decoded.operand(0), depth + 1);
      }
      return !instruction.operands().areCode()
          && !(instruction instanceof Builtin builtin && builtin == Builtin.COPY_LIST);
    }
  }
}

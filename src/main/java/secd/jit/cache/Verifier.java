package secd.jit.cache;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import secd.isa.Builtin;
import secd.isa.CodeReader;
import secd.isa.Decoded;
import secd.isa.Effect;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.memory.Addresses;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Vm;

/**
 * Decides which code the second tier may handle. Code is translated, inlined or called directly
 * only if it is verified, wherever it came from. All other code stays on the stepper. The passes
 * rely on these facts about verified code, and check none of them again:
 *
 * <ol>
 *   <li>It never changes, so a copy of one of its cells serves as well as the cell.
 *   <li>Each instruction is the language's, with sound operands. None reads input, makes a choice
 *       or stops the machine.
 *   <li>It takes from S only what it has put there, and each code list leaves just one value.
 *   <li>The arguments of each call are a new list, made by NIL and some CONSes, or by COPY-LIST.
 *   <li>Each DUM has its {@code LDF … RAP} later in the same code list. The code between them makes
 *       the list that becomes the frame, and leaves the rest of S alone.
 *   <li>Code that is by need cannot observe whether a value is still a recipe. It stores recipes
 *       only in pairs, forces each value that it fetches, has no instruction that prints unforced
 *       data, and makes only recipes between DUM and RAP.
 * </ol>
 *
 * <p>Branches and the bodies of LET and LETREC are judged with the code that holds them. Other
 * functions and recipes are judged separately, when they are first entered.
 */
public final class Verifier {
  private static final int DEEPEST = 10_000;

  private final CodeReader reader;
  private final Memory memory;
  private final boolean isLazy;
  private final PlainData plainData;

  /** For each instruction that ends a code list, the verdicts on such lists by address. */
  private final Map<Op, Map<Integer, Verdict>> verdicts = new EnumMap<>(Op.class);

  /** The commonest verdict again, since the stepper asks at every call. */
  private final BitSet verifiedFunctions = new BitSet();

  private final BitSet letBodies = new BitSet();

  /** What is known of an item of S. */
  private enum Item {
    VALUE,

    /** A list that NIL and some CONSes have just made, so its length is known. */
    NEW_LIST,
    /** A new list of any length, for {@code apply}. */
    COPIED_LIST,
    /** No value, but the place of a DUM that waits for its RAP. */
    KNOT
  }

  public Verifier(Vm vm) {
    this(vm.code(), vm.language().isByNeed());
  }

  public Verifier(CodeReader reader, boolean isLazy) {
    this.reader = reader;
    this.memory = reader.memory();
    this.isLazy = isLazy;
    this.plainData = new PlainData(memory);
    for (Op end : List.of(Op.RTN, Op.UPD, Op.JOIN)) {
      verdicts.put(end, new HashMap<>());
    }
  }

  public boolean accepts(int code, boolean isRecipe) {
    return verdict(code, isRecipe) == Verdict.VERIFIED;
  }

  /** The verdict on the code of a function or a recipe. */
  public Verdict verdict(int code, boolean isRecipe) {
    if (!isRecipe && verifiedFunctions.get(code)) {
      return Verdict.VERIFIED;
    }
    Verdict verdict = judge(code, isRecipe ? Op.UPD : Op.RTN, 0);
    if (!isRecipe && verdict == Verdict.VERIFIED) {
      verifiedFunctions.set(code);
    }
    return verdict;
  }

  /** Whether {@code code} has been met as the body of a LET within a function. */
  boolean isLetBody(int code) {
    return letBodies.get(code);
  }

  /** Whether a whole program, which ends in STOP, keeps the rules. Its arguments may be on S. */
  public boolean acceptsProgram(int code) {
    var program = new CodeList(Op.STOP, 0);
    program.stack.push(Item.NEW_LIST);
    return neverChanges(code) && program.judge(code).isRegular();
  }

  private Verdict judge(int code, Op end, int depth) {
    Map<Integer, Verdict> known = requireNonNull(verdicts.get(end));
    Verdict verdict = known.get(code);
    if (verdict == null) {
      verdict =
          depth > DEEPEST
              ? Verdict.TOO_DEEP
              : neverChanges(code) ? new CodeList(end, depth).judge(code) : Verdict.NOT_PLAIN_DATA;
      known.put(code, verdict);
    }
    return verdict;
  }

  /** Scheme may change a constant, but cannot get at its own code. */
  private boolean neverChanges(int code) {
    return reader.notation().hasSchemeSource() || plainData.holds(code);
  }

  void forgetDead(IntPredicate isLive) {
    plainData.forgetDead(isLive);
    Addresses.forgetDead(letBodies, isLive);
    Addresses.forgetDead(verifiedFunctions, isLive);
    for (Map<Integer, Verdict> known : verdicts.values()) {
      known.keySet().removeIf(code -> !isLive.test(code));
    }
  }

  /** Runs one code list on a stack of {@link Item}s. */
  private final class CodeList {
    private final Deque<Item> stack = new ArrayDeque<>();
    private final Op end;
    private final int depth;
    private int openKnots;
    private Instruction previous = Op.JOIN;

    CodeList(Op end, int depth) {
      this.end = end;
      this.depth = depth;
    }

    Verdict judge(int code) {
      Verdict verdict = Verdict.VERIFIED;
      for (Decoded next = reader.decode(code); next != null; next = reader.decode(next.next())) {
        verdict = verdict.and(isLazy && !isRegular(next) ? Verdict.IRREGULAR_LAZY_CODE : run(next));
        if (!verdict.isRegular() || next.instruction() == end) {
          return verdict;
        }
        previous = next.instruction();
      }
      return Verdict.BAD_CODE;
    }

    private boolean isRegular(Decoded decoded) {
      Instruction instruction = decoded.instruction();
      boolean hasFetched = previous == Op.LD || previous == Op.CAR || previous == Op.CDR;
      boolean belongsInKnot =
          instruction == Op.LDE
              || instruction == Op.LDF
              || instruction == Op.RAP
              || ((instruction == Op.LDC || instruction == Op.NIL) && previous == Op.DUM);
      if (previous == Op.LDE) {
        // A recipe is an item of a list at once, or else the cdr of a pair of two recipes.
        return instruction == Op.CONS
            || (instruction == Op.LDE && reader.instructionAt(decoded.next()) == Op.CONS);
      }
      // ERROR may look into data, since a run that has left out recipes starts again at any fault.
      return hasFetched == (instruction == Op.AP0)
          && (instruction == Op.ERROR || !instruction.effects().contains(Effect.INSPECTION))
          && (openKnots == 0 || belongsInKnot);
    }

    /** Does to the stack what the instruction would, and judges it there. */
    private Verdict run(Decoded decoded) {
      Instruction instruction = decoded.instruction();
      if (instruction == Op.STOP) {
        return end == Op.STOP ? Verdict.VERIFIED : Verdict.STOPS;
      } else if (instruction.effects().contains(Effect.INPUT)) {
        return Verdict.READS;
      }
      Item top = stack.peek();
      Item deepest = Item.VALUE;
      for (int i = 0; i < (instruction == Op.JOIN ? 1 : instruction.inputs()); i++) {
        if (stack.isEmpty() || stack.peek() == Item.KNOT) {
          return Verdict.STACK_UNDERFLOW;
        }
        deepest = stack.pop();
      }
      if (instruction == Op.RTN || instruction == Op.UPD || instruction == Op.JOIN) {
        return instruction == end && stack.isEmpty() ? Verdict.VERIFIED : Verdict.NOT_ONE_VALUE;
      } else if (instruction == Op.AP
          ? deepest == Item.VALUE
          : instruction == Op.RAP && deepest != Item.NEW_LIST) {
        return Verdict.COMPUTED_ARGUMENTS;
      } else if (instruction == Op.RAP && (previous != Op.LDF || stack.poll() != Item.KNOT)) {
        return Verdict.BAD_KNOT;
      }
      openKnots += instruction == Op.DUM ? 1 : instruction == Op.RAP ? -1 : 0;
      if (instruction == SchemeOp.SWAP) {
        stack.push(requireNonNull(top));
        stack.push(deepest);
      } else if (instruction != SchemeOp.POP && instruction != SchemeOp.ARGS) {
        stack.push(result(decoded, deepest));
      }
      Verdict operands = judgeOperands(decoded);
      return instruction.effects().contains(Effect.CHOICE)
          ? operands.and(Verdict.CHOOSES)
          : operands;
    }

    private Item result(Decoded decoded, Item deepestInput) {
      Instruction instruction = decoded.instruction();
      boolean isNewList =
          instruction == Op.NIL
              || (instruction == Op.LDC && decoded.operand(0) == Cells.NIL)
              || (instruction == Op.CONS && deepestInput == Item.NEW_LIST);
      // The first test spares a LispKit run from loading the table of builtins.
      if (instruction instanceof Builtin && instruction == Builtin.COPY_LIST) {
        return Item.COPIED_LIST;
      }
      return instruction == Op.DUM ? Item.KNOT : isNewList ? Item.NEW_LIST : Item.VALUE;
    }

    private Verdict judgeOperands(Decoded decoded) {
      Instruction instruction = decoded.instruction();
      Instruction following = reader.instructionAt(decoded.next());
      if (instruction.operands() == Instruction.Operands.INDEX) {
        return reader.index(decoded.operand(0)) == null ? Verdict.BAD_CODE : Verdict.VERIFIED;
      } else if (instruction.operands() == Instruction.Operands.TWO_CODES) {
        Verdict first = Verifier.this.judge(decoded.operand(0), Op.JOIN, depth + 1);
        return first.isRegular()
            ? first.and(Verifier.this.judge(decoded.operand(1), Op.JOIN, depth + 1))
            : first;
      } else if (instruction == Op.LDF && (following == Op.AP || following == Op.RAP)) {
        letBodies.set(decoded.operand(0));
        return Verifier.this.judge(decoded.operand(0), Op.RTN, depth + 1);
      }
      return instruction.operands().areCode() && !memory.isPair(decoded.operand(0))
          ? Verdict.BAD_CODE
          : Verdict.VERIFIED;
    }
  }
}

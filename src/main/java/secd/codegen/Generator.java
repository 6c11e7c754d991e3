package secd.codegen;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.isa.Comparison;
import secd.isa.Data;
import secd.isa.DebugInfo;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Language;
import secd.isa.Names;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Emits code lists. As in the book, each method takes the code that is to follow and conses its own
 * on the front. This class is call by value; the other strategies override the places where they
 * differ.
 */
public class Generator {
  private static final int NIL = Cells.NIL;

  final Memory memory;
  private final DebugInfo debugInfo;
  private final Notation notation;
  private final Map<Binding, Index> places = new HashMap<>();
  private final FormCode forms = new FormCode(this);
  private @Nullable Names names;
  private int frames;

  /** The generator for the strategy of {@code language}. */
  public static Generator of(Language language, Memory memory, DebugInfo debugInfo) {
    if (!language.isLazy()) {
      return new Generator(memory, debugInfo, language.notation());
    }
    return language.isByNeed()
        ? new LazyGenerator(memory, debugInfo, language)
        : new ByNameGenerator(memory, debugInfo, language);
  }

  public Generator(Memory memory, DebugInfo debugInfo, Notation notation) {
    this.memory = memory;
    this.notation = notation;
    this.debugInfo = debugInfo;
  }

  /** {@code [e] AP STOP}, without the AP unless the value is to be {@code applied}. */
  public int program(Expr program, boolean applied) {
    int stop = emit(Op.STOP, program, NIL);
    debugInfo.setCall(memory, stop, program.at(), true);
    return code(program, applied ? emit(Op.AP, program, stop) : stop);
  }

  /**
   * {@code LDC NIL LDC (([e] RTN) . environment) AP STOP}; the {@code outer} frames name the
   * environment.
   */
  public final int inEnvironment(Expr expr, List<List<Binding>> outer, int environment) {
    outer.forEach(frame -> enter(Names.TOP_LEVEL, false, frame));
    enter(Names.TOP_LEVEL, false, List.of());
    int closure = memory.cons(Tag.CLOSURE, block(expr, Op.RTN), environment);
    return constant(
        NIL, expr, constant(closure, expr, emit(Op.AP, expr, emit(Op.STOP, expr, NIL))));
  }

  /** The code that pushes what goes into a pair or a frame. */
  int stored(Expr expr, int rest) {
    return code(expr, rest);
  }

  /** The code that follows taking a value out of a pair or a frame. */
  int fetched(Expr expr, int rest) {
    return rest;
  }

  /** The code that pushes what goes into a frame: an argument, or a value of a LET or LETREC. */
  int bound(Expr expr, int rest) {
    return stored(expr, rest);
  }

  /** The code that pushes the value of a name. */
  int variable(Expr.Variable variable, int rest) {
    return load(variable, fetched(variable, rest));
  }

  /** {@code LD (i . j)} */
  final int load(Expr.Variable variable, int rest) {
    return emit(Op.LD, variable, rest, indexOf(variable.binding()));
  }

  /** {@code AP}, as a call that a backtrace shows. */
  final int call(Expr source, int rest) {
    debugInfo.setCall(memory, rest, source.at(), false);
    return emit(Op.AP, source, rest);
  }

  int code(Expr expr, int rest) {
    if (expr instanceof Expr.Variable variable) {
      return variable(variable, rest);
    } else if (expr instanceof Expr.Constant constant) {
      return constant(Data.load(memory, constant.value()), expr, rest);
    } else if (expr instanceof Expr.Operation operation) {
      return notation.has(operation.instruction())
          ? operation(operation, rest)
          : code(substitute(operation), rest);
    } else if (expr instanceof Expr.Cons cons) {
      return stored(cons.cdr(), stored(cons.car(), emit(Op.CONS, expr, rest)));
    } else if (expr instanceof Expr.If test) {
      return code(
          test.test(),
          emit(Op.SEL, expr, rest, block(test.yes(), Op.JOIN), block(test.no(), Op.JOIN)));
    } else if (expr instanceof Expr.Lambda lambda) {
      return lambda(lambda, rest);
    } else if (expr instanceof Expr.Call call) {
      return list(call.arguments(), expr, code(call.function(), call(expr, rest)));
    } else if (expr instanceof Expr.Let let) {
      debugInfo.setCall(memory, rest, expr.at(), true);
      return let.recursive() ? letrec(let, rest) : let(let, rest);
    } else if (expr instanceof Expr.Delay delay) {
      return emit(Op.LDE, expr, rest, block(delay.body(), Op.UPD));
    } else if (expr instanceof Expr.FormUse use) {
      return forms.code(use, rest);
    } else if (expr instanceof Expr.Choice choice) {
      return emit(
          Op.SOR, expr, rest, block(choice.first(), Op.JOIN), block(choice.second(), Op.JOIN));
    }
    return new SchemeCode(this).code(expr, rest);
  }

  /** {@code LDC x}; or {@code NIL} for the empty list, in a notation that has that instruction. */
  final int constant(int value, Expr source, int rest) {
    return value == NIL && notation.has(Op.NIL)
        ? emit(Op.NIL, source, rest)
        : emit(Op.LDC, source, rest, value);
  }

  /** {@code [a] [b] op}, or {@code [b] [a] op} where the top of the stack is the left operand. */
  private int operation(Expr.Operation operation, int rest) {
    Instruction instruction = operation.instruction();
    boolean fetches = instruction == Op.CAR || instruction == Op.CDR;
    int code = emit(instruction, operation, fetches ? fetched(operation, rest) : rest);
    List<Expr> operands = operation.operands();
    boolean isReversed = notation.topIsLeft() && instruction.isBinaryOperator();
    for (int i = operands.size() - 1; i >= 0; i--) {
      code = code(operands.get(isReversed ? 1 - i : i), code);
    }
    return code;
  }

  /** A test that the notation lacks, put in terms of the book's EQ and LEQ. */
  private Expr substitute(Expr.Operation test) {
    Position at = test.at();
    Expr a = test.operands().get(0);
    if (test.instruction() == Op.NULL) {
      return new Expr.Operation(Op.EQ, List.of(a, Expr.nil(at)), at);
    }
    Expr b = test.operands().get(1);
    Expr leq =
        new Expr.Operation(
            Comparison.LEQ,
            test.instruction() == Comparison.GT ? List.of(a, b) : List.of(b, a),
            at);
    return test.instruction() == Comparison.GEQ
        ? leq
        : new Expr.If(
            leq, Expr.atom(notation.falseValue(), at), Expr.atom(notation.trueValue(), at), at);
  }

  /** {@code LDF ([body] RTN)} */
  private int lambda(Expr.Lambda lambda, int rest) {
    enter(lambda.name(), true, lambda.parameters());
    int body = block(lambda.body(), Op.RTN);
    leave();
    return emit(Op.LDF, lambda, rest, body);
  }

  /** {@code LDC NIL [ek] CONS .. [e1] CONS LDF ([body] RTN) AP} */
  private int let(Expr.Let let, int rest) {
    return list(values(let), let, letBody(let, rest));
  }

  /** {@code LDF ([body] RTN) AP} */
  final int letBody(Expr.Let let, int rest) {
    debugInfo.setCall(memory, rest, let.at(), true);
    enter(function(), false, let.bindings());
    int body = block(let.body(), Op.RTN);
    leave();
    return emit(Op.LDF, let, emit(Op.AP, let, rest), body);
  }

  /** {@code DUM LDC NIL [ek] CONS .. [e1] CONS LDF ([body] RTN) RAP} */
  private int letrec(Expr.Let let, int rest) {
    enter(function(), false, let.bindings());
    int code =
        list(
            values(let),
            let,
            emit(Op.LDF, let, emit(Op.RAP, let, rest), block(let.body(), Op.RTN)));
    leave();
    return emit(Op.DUM, let, code);
  }

  /** {@code LDC NIL [ek] CONS .. [e1] CONS} */
  private int list(List<Expr> items, Expr owner, int rest) {
    int code = rest;
    for (Expr item : items) {
      code = bound(item, emit(Op.CONS, owner, code));
    }
    return constant(NIL, owner, code);
  }

  /** {@code ([e] end)} */
  final int block(Expr expr, Op end) {
    return code(expr, emit(end, expr, NIL));
  }

  final int emit(Instruction instruction, Expr source, int rest, int... operands) {
    int code = rest;
    for (int i = operands.length - 1; i >= 0; i--) {
      code = memory.cons(operands[i], code);
    }
    int opcode = opcodeCell(instruction, notation, memory);
    debugInfo.put(opcode, new SourceInfo(source.at(), names));
    if (instruction == Op.AP0) {
      debugInfo.setCall(memory, rest, source.at(), false);
    }
    return memory.cons(opcode, code);
  }

  /** A new cell that stands for {@code instruction} in code. */
  public static int opcodeCell(Instruction instruction, Notation notation, Memory memory) {
    return notation.hasNumberedOpcodes()
        ? memory.number(instruction.opcode())
        : memory.symbolCopy(notation.nameOf(instruction));
  }

  private static List<Expr> values(Expr.Let let) {
    var values = new ArrayList<Expr>();
    for (Binding binding : let.bindings()) {
      values.add(requireNonNull(binding.value));
    }
    return values;
  }

  /** The cell of an instruction that a course's form calls {@code name}. */
  final int opcode(String name, Expr source) {
    int opcode = memory.symbolCopy(name);
    debugInfo.put(opcode, new SourceInfo(source.at(), names));
    return opcode;
  }

  /** Any instruction of a course's form may be a call, which returns to {@code code}. */
  final void mayReturnTo(int code, Expr form) {
    debugInfo.setCall(memory, code, form.at(), false);
  }

  final int indexOf(Binding binding) {
    Index place = requireNonNull(places.get(binding));
    int first = notation.firstIndex();
    int frame = memory.number(first + frames - place.frame());
    int item = memory.number(first + place.slot());
    return memory.cons(frame, notation.writesIndexAsList() ? memory.cons(item, NIL) : item);
  }

  final String function() {
    return names == null ? Names.TOP_LEVEL : names.function();
  }

  final void enter(String function, boolean areParameters, List<Binding> frame) {
    frames++;
    var variables = new ArrayList<String>();
    for (Binding binding : frame) {
      places.put(binding, new Index(frames, variables.size()));
      variables.add(binding.name);
    }
    names = new Names(function, areParameters, variables, names);
  }

  final void leave() {
    frames--;
    names = requireNonNull(names).outer();
  }
}

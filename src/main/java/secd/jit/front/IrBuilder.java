package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instructions;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Shape;
import secd.jit.cache.Unit;
import secd.jit.ir.Bailout;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Constant;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Place;
import secd.jit.ir.Statement;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/**
 * Turns the object code of a unit into statements, by running it on a stack of operands.
 *
 * <p>{@code LDC NIL … CONS} is kept as a list of operands, so that a following AP passes them as
 * JVM arguments. {@code LDF … AP} is a LET, and is inlined.
 */
public final class IrBuilder {
  private static final int MOST_INSTRUCTIONS = 20_000;

  private final Memory memory;
  private final CodeCache catalog;
  private final Variables variables;
  private int instructions;

  /** While a call is being inlined, what runs instead of some branches, by their addresses. */
  private Map<Integer, List<Statement>> standIns = Map.of();

  /**
   * A decoded unit. Its parameters are the environment, unless that is fixed, and the arguments.
   */
  public record Body(List<Operand> parameters, List<Statement> block, List<Local> locals) {}

  /** An entry of S: an operand or, if that is null, a list that is not in cells yet. */
  private record Item(@Nullable Operand operand, List<Operand> list) {}

  /**
   * How a code list ends.
   *
   * @param returns whether the stepper goes from {@code end} straight to an RTN
   * @param isTail whether the unit returns there too, and not just an inlined LET
   */
  private record Exit(Op end, boolean returns, boolean isTail, List<Integer> enclosing) {
    /** The exit of a function that is inlined at {@code call}. */
    static Exit of(Place call, boolean isTail) {
      var enclosing = new ArrayList<>(List.of(call.returnTo()));
      enclosing.addAll(call.enclosing());
      return new Exit(Op.RTN, true, isTail, enclosing);
    }
  }

  public IrBuilder(CodeCache catalog) {
    this.memory = catalog.vm.memory();
    this.catalog = catalog;
    this.variables = new Variables(memory, catalog);
  }

  public Body decode(Unit unit) {
    var out = new BlockBuilder();
    var parameters = new ArrayList<Operand>();
    Operand outer = new Constant(unit.code.shape.fixedTail);
    if (unit.takesEnvironment()) {
      outer = out.local(Local.Kind.ADDRESS);
      parameters.add(outer);
    }
    var arguments = new ArrayList<Operand>();
    for (int i = 0; i < unit.arguments; i++) {
      arguments.add(out.local(Local.Kind.ANY));
    }
    parameters.addAll(arguments);
    Frame frame = Frame.inCells(unit.code.shape, outer);
    Pass pass =
        unit.code.isRecipe
            ? new Pass(frame, new Exit(Op.UPD, false, false, List.of()), out)
            : new Pass(frame.extend(arguments), new Exit(Op.RTN, true, true, List.of()), out);
    List<Statement> block = pass.block(unit.code.address);
    return new Body(parameters, new Inliner(memory, this, unit, out).apply(block), out.locals());
  }

  /**
   * The code of a known function in place of {@code call}, which waits for its value.
   *
   * @param blocks what to run instead of some of its branches, by their addresses
   */
  List<Statement> inlined(
      Statement.Call call, Map<Integer, List<Statement>> blocks, BlockBuilder out) {
    Unit target = requireNonNull(call.target());
    Code code = target.code;
    Frame frame =
        Frame.inCells(code.shape, target.environment(call.callee())).extend(call.arguments());
    standIns = blocks;
    Operand value = new Pass(frame, Exit.of(call.place(), false), out).valueOf(code.address);
    out.add(new Statement.Walk(requireNonNull(call.result()), requireNonNull(value), ""));
    return out.statements;
  }

  /** The decoding of one code list. */
  private final class Pass {
    private final Deque<Item> stack = new ArrayDeque<>();
    private final Deque<Integer> callsAtDum = new ArrayDeque<>();
    private final Exit exit;
    private final BlockBuilder out;
    private Frame environment;
    private Place place = Place.NOWHERE;
    private int next;
    private boolean hasEnded;

    Pass(Frame environment, Exit exit, BlockBuilder out) {
      this.environment = environment;
      this.exit = exit;
      this.out = out;
    }

    List<Statement> block(int code) {
      List<Statement> standIn = standIns.get(code);
      if (standIn != null) {
        return standIn;
      }
      Operand value = valueOf(code);
      if (value != null) {
        out.add(new Statement.Yield(value));
      }
      return out.statements;
    }

    /** The value of {@code code}, or null if it ends in a tail call or a branch that returns. */
    private @Nullable Operand valueOf(int code) {
      next = code;
      while (!hasEnded && !isNext(exit.end())) {
        translate(fetch());
      }
      if (!hasEnded && exit.end() == Op.JOIN && (stack.size() != 1 || !callsAtDum.isEmpty())) {
        throw new Bailout("a branch that does not leave just one value");
      }
      return hasEnded ? null : pop();
    }

    private Decoded fetch() {
      Decoded decoded = Decoded.at(memory, next);
      if (decoded == null || ++instructions > MOST_INSTRUCTIONS) {
        throw new Bailout(decoded == null ? "bad object code" : "too long");
      }
      next = decoded.next();
      place = new Place(decoded.address(), returnsNext() ? Cells.NIL : next, exit.enclosing());
      return decoded;
    }

    private void translate(Decoded decoded) {
      if (decoded.instruction() instanceof Primitive primitive) {
        List<Operand> operands = popTwo();
        Local result = out.local(Local.Kind.COMPUTED);
        out.add(new Statement.Arithmetic(result, primitive, operands, place));
        push(result);
        return;
      }
      var op = (Op) decoded.instruction();
      switch (op) {
        case LD -> load(decoded.operand(0));
        case LDC -> constant(decoded.operand(0));
        case LDF -> function(decoded.operand(0));
        case LDE -> capture(decoded.operand(0), true);
        case AP -> call(null, pop());
        case AP0 -> push(force(pop()));
        case DUM -> dum();
        case SEL -> select(decoded, Op.EQ, List.of(pop(), new Constant(Memory.T)), place);
        case ATOM -> test(op, List.of(pop()));
        case EQ, LEQ -> test(op, popTwo());
        case CAR, CDR -> push(out.checked(op == Op.CAR ? "car" : "cdr", pop(), place));
        case CONS -> cons(pop());
        default -> throw new Bailout(op.mnemonic());
      }
    }

    private void load(int operand) {
      if (!Index.isWellFormed(memory, operand)) {
        throw new Bailout("bad object code");
      }
      Index index = Index.of(memory, operand);
      boolean isForced = isNext(Op.AP0);
      int call = isForced ? memory.cdr(next) : next;
      boolean isCalled = Instructions.at(memory, call) == Op.AP;
      Variables.Callee callee =
          isCalled ? variables.callee(environment, index, isForced, out, place) : null;
      if (callee == null) {
        push(variables.load(environment, index, out, place));
        return;
      }
      if (isForced) {
        // The call needs no closure, but a program can tell whether a recipe has been forced.
        Operand function = variables.load(environment, index, out, place);
        fetch();
        force(function);
      }
      fetch();
      call(callee.code(), callee.environment());
    }

    private void constant(int value) {
      stack.push(
          value == Cells.NIL
              ? new Item(null, List.of())
              : new Item(new Constant(Values.unbox(memory, value)), List.of()));
    }

    private void cons(Operand car) {
      Item cdr = stack.peek();
      if (cdr != null && cdr.operand() == null && cdr.list().size() < Unit.MAX_ARGUMENTS) {
        var longer = new ArrayList<>(List.of(car));
        longer.addAll(stack.pop().list());
        stack.push(new Item(null, longer));
      } else {
        push(out.allocate(Tag.CONS, car, pop(), null, place));
      }
    }

    private void function(int code) {
      if (isNext(Op.AP)) {
        fetch();
        inline(code, environment.extend(popList()));
      } else if (isNext(Op.RAP) && !callsAtDum.isEmpty()) {
        fetch();
        Frame knot = environment;
        List<Operand> values = popList();
        out.add(new Statement.Tie(List.of(knot.cell(out, place), out.list(values, place))));
        knot.fill(values);
        knot.shape.mayBeDummy = out.calls() > callsAtDum.pop();
        environment = requireNonNull(knot.outer());
        inline(code, knot);
      } else {
        capture(code, false);
      }
    }

    private void dum() {
      environment = environment.extendWithDummy(out, place);
      callsAtDum.push(out.calls());
    }

    private void inline(int body, Frame frame) {
      finish(new Pass(frame, Exit.of(place, isTailNext()), out).valueOf(body));
    }

    /** LDF or LDE. Code that has no entry cell is captured as the stepper would. */
    private void capture(int address, boolean isRecipe) {
      Operand cell = environment.cell(out, place);
      int entry =
          memory.isPair(address)
              ? catalog.entryCell(catalog.code(address, environment.shape, isRecipe))
              : Cells.NIL;
      if (entry == Cells.NIL) {
        push(
            out.allocate(
                isRecipe ? Tag.RECIPE : Tag.CLOSURE, new Constant(address), cell, null, place));
        return;
      }
      int function = isRecipe ? catalog.shapes.functionMadeBy(address) : address;
      Shape.Known known =
          function == Cells.NIL
              ? null
              : new Shape.Known(catalog.code(function, environment.shape, false), isRecipe);
      push(
          out.allocate(
              isRecipe ? Tag.TRANSLATED_RECIPE : Tag.TRANSLATED_CLOSURE,
              new Constant(entry),
              cell,
              known,
              place));
    }

    private void call(@Nullable Code known, Operand callee) {
      List<Operand> arguments = popList();
      Local result = isTailNext() ? null : out.local(Local.Kind.ANY);
      Unit target = known == null ? null : catalog.unit(known, arguments.size());
      out.add(new Statement.Call(result, target, callee, arguments, place));
      finish(result);
    }

    private Operand force(Operand value) {
      boolean mayBeRecipe =
          value instanceof Constant constant
              ? constant.isAddress() && memory.isRecipe((int) constant.value())
              : ((Local) value).kind() != Local.Kind.COMPUTED;
      return mayBeRecipe
          ? out.force(value, new Place(place.instruction(), next, exit.enclosing()))
          : value;
    }

    /** A test that SEL follows is a branch; any other chooses between T and F. */
    private void test(Op test, List<Operand> operands) {
      Place at = place;
      if (isNext(Op.SEL)) {
        select(fetch(), test, operands, at);
      } else {
        Local result = out.local(Local.Kind.ADDRESS);
        out.add(
            new Statement.Branch(
                result, test, operands, yielding(Memory.T), yielding(Memory.F), at));
        push(result);
      }
    }

    private void select(Decoded sel, Op test, List<Operand> operands, Place at) {
      var inBranch = new Exit(Op.JOIN, returnsNext(), isTailNext(), exit.enclosing());
      List<Statement> yes =
          new Pass(environment, inBranch, new BlockBuilder(out)).block(sel.operand(0));
      List<Statement> no =
          new Pass(environment, inBranch, new BlockBuilder(out)).block(sel.operand(1));
      Local result = isTailNext() ? null : out.local(Local.Kind.ANY);
      out.add(new Statement.Branch(result, test, operands, yes, no, at));
      finish(result);
    }

    private static List<Statement> yielding(int value) {
      return List.of(new Statement.Yield(new Constant(value)));
    }

    private void finish(@Nullable Operand value) {
      if (value == null) {
        hasEnded = true;
      } else {
        push(value);
      }
    }

    private boolean isNext(Op op) {
      return Instructions.at(memory, next) == op;
    }

    private boolean returnsNext() {
      return exit.returns() && isNext(exit.end());
    }

    private boolean isTailNext() {
      return exit.isTail() && isNext(exit.end());
    }

    private void push(Operand operand) {
      stack.push(new Item(operand, List.of()));
    }

    private Item popItem() {
      if (stack.isEmpty()) {
        throw new Bailout("code that takes more from the stack than it has put there");
      }
      return stack.pop();
    }

    private Operand pop() {
      Item item = popItem();
      return item.operand() != null ? item.operand() : out.list(item.list(), place);
    }

    /** The left operand, which lies deeper, and then the right. */
    private List<Operand> popTwo() {
      Operand right = pop();
      return List.of(pop(), right);
    }

    private List<Operand> popList() {
      Item item = popItem();
      if (item.operand() != null) {
        throw new Bailout("a computed or very long argument list");
      }
      return item.list();
    }
  }
}

package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.Builtin;
import secd.isa.CodeReader;
import secd.isa.Comparison;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.isa.SchemeOp;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Lifted;
import secd.jit.cache.Shape;
import secd.jit.cache.Unit;
import secd.jit.ir.Bailout;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Constant;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.ir.Statement.Check;
import secd.jit.ir.Statement.Test;
import secd.jit.runtime.Place;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Warnings;

/** Runs one code list on a stack of operands, for an {@link IrBuilder}. */
final class CodeListBuilder {
  /** Deeper frames are built at once, or each closure in a branch could have to build them all. */
  private static final int DEEPEST_UNBUILT_FRAME = 32;

  private final IrBuilder unit;
  private final CodeCache cache;
  private final Memory memory;
  private final CodeReader reader;
  private final Variables variables;
  private final Locals locals;
  private final OperandStack stack;
  private final Deque<OpenKnot> knots = new ArrayDeque<>();
  private final Exit exit;
  private final BlockBuilder out;
  private Environment environment;
  private Place place = Place.NOWHERE;
  private int next;
  private boolean hasEnded;

  /** A DUM whose RAP has not come yet, and the count of calls before it. */
  private record OpenKnot(Environment outer, int calls) {}

  /**
   * How a code list ends.
   *
   * @param returns whether the stepper goes from {@code end} straight to an RTN
   * @param isTail whether the unit returns there too, and not just a LET or an inlined function
   * @param enclosing as in {@link Place}
   */
  record Exit(Op end, boolean returns, boolean isTail, List<Integer> enclosing) {}

  CodeListBuilder(IrBuilder unit, Environment environment, Exit exit, BlockBuilder out) {
    this.unit = unit;
    this.cache = unit.cache;
    this.memory = cache.vm.memory();
    this.reader = cache.vm.code();
    this.variables = new Variables(memory, cache);
    this.locals = out.locals;
    this.environment = environment;
    this.exit = exit;
    this.out = out;
    this.stack = new OperandStack(out);
  }

  List<Statement> block(int code) {
    Operand value = valueOf(code);
    if (value != null) {
      boolean isPromise = cache.isScheme && exit.end() == Op.UPD;
      Operand result = isPromise ? operation(Op.UPD, List.of(value)) : value;
      out.statements.add(new Statement.Yield(result));
    }
    return out.statements;
  }

  /** The value of {@code code}, or null if it ends in a tail call or a branch that returns. */
  private @Nullable Operand valueOf(int code) {
    next = code;
    while (!hasEnded && !isNext(exit.end())) {
      translate(fetch());
    }

    return hasEnded ? null : pop();
  }

  private Decoded fetch() {
    Decoded decoded = requireNonNull(reader.decode(next));
    unit.countInstruction();
    next = decoded.next();
    place = new Place(decoded.address(), returnsNext() ? Cells.NIL : next, exit.enclosing());
    return decoded;
  }

  private void translate(Decoded decoded) {
    Instruction instruction = decoded.instruction();
    if (instruction instanceof Op op) {
      translate(op, decoded);
    } else if (instruction instanceof SchemeOp op) {
      translate(op, decoded);
    } else if (instruction instanceof Primitive primitive) {
      Local result = locals.fresh(Local.Kind.NUMBER);
      push(out.define(new Statement.Arithmetic(result, primitive, popOperands(), place)));
    } else if (instruction instanceof Comparison comparison) {
      test(Test.valueOf(comparison.name()), popOperands());
    } else if (instruction == Builtin.NUM_EQ) {
      test(Test.NUM_EQ, stack.pop(2, place));
    } else if (instruction instanceof Builtin) {
      operate(instruction);
    } else {
      throw new Bailout(instruction.mnemonic());
    }
  }

  private void translate(Op op, Decoded decoded) {
    switch (op) {
      case LD -> load(decoded.operand(0));
      case LDC -> constant(decoded.operand(0));
      case NIL -> constant(Cells.NIL);
      case LDF -> function(decoded.operand(0));
      case LDE -> capture(decoded.operand(0), true);
      case AP -> apply(pop());
      case AP0 -> push(force(pop()));
      case DUM -> unit.localFunctions.at(decoded).ifPresentOrElse(this::lift, this::dum);
      case SEL -> select(decoded, pop());
      case ATOM, NUMBER, SYMBOL -> test(Test.valueOf(op.name()), List.of(pop()));
      case NULL -> test(Test.EQ, List.of(pop(), Operand.NIL));
      case EQ -> test(Test.EQ, popOperands());
      case CAR, CDR -> push(half(op, pop()));
      case ERROR -> push(out.checked(Check.ERROR, pop(), place));
      case CONS -> stack.cons(place);
      case TRACE -> operate(op);
      default -> throw new Bailout(op.mnemonic());
    }
  }

  private void translate(SchemeOp op, Decoded decoded) {
    switch (op) {
      case ST -> store(requireNonNull(reader.index(decoded.operand(0))), pop());
      case SET_CAR, SET_CDR -> operate(op);
      case POP -> stack.drop();
      case SWAP -> stack.swap();
      case ARGS -> furtherArguments(decoded.operand(0), false);
      case REST -> stack.pushList(furtherArguments(decoded.operand(0), true));
      case SAVE -> save();
      case RESTORE -> transfer(op, stack.pop(2, place), isTailNext());
      default -> throw new Bailout(op.mnemonic());
    }
  }

  /** A pair that this unit has made need not be read, unless the program may have changed it. */
  private Operand half(Op op, Operand pair) {
    if (locals.makerOf(pair) instanceof Statement.MakeCons cons && !cache.scan().changesPairs()) {
      return cons.operands().get(op == Op.CAR ? 0 : 1);
    }
    return out.checked(Check.valueOf(op.name()), pair, place);
  }

  private void operate(Instruction instruction) {
    push(operation(instruction, stack.pop(instruction.inputs(), place)));
  }

  private Operand operation(Instruction instruction, List<Operand> operands) {
    return out.define(
        new Statement.Operation(locals.fresh(Local.Kind.ANY), instruction, operands, place));
  }

  private void store(Index index, Operand value) {
    Operand slot = variables.slot(environment, index, out, place);
    push(operation(SchemeOp.SET_CAR, List.of(slot, value)));
  }

  /** A unit knows how many arguments it has. If that is wrong, the stepper makes the fault. */
  private List<Operand> furtherArguments(int count, boolean takesMore) {
    long wanted = memory.tag(count) == Tag.INT ? memory.word(count) : -1;
    if (environment.value() instanceof Operand.Frame frame
        && wanted >= 0
        && (takesMore ? wanted <= frame.items().size() : wanted == frame.items().size())) {
      return frame.items().subList((int) wanted, frame.items().size());
    }
    throw new Bailout("a wrong number of arguments");
  }

  /** Within a branch or an inner LET, the dump would have an entry that no frame stands for. */
  private void save() {
    if (exit.end() != Op.RTN || !exit.isTail()) {
      throw new Bailout("SAVE within an expression");
    }
    transfer(SchemeOp.SAVE, List.of(), false);
  }

  private void transfer(Instruction instruction, List<Operand> operands, boolean isTail) {
    Local result = isTail ? null : locals.fresh(Local.Kind.ANY);
    out.statements.add(new Statement.Transfer(result, instruction, operands, place));
    unit.calls++;
    finish(result);
  }

  private void load(int operand) {
    Index index = requireNonNull(reader.index(operand));
    if (cache.scan().isAssigned(memory.car(place.instruction()))) {
      Operand slot = variables.slot(environment, index, out, place);
      push(out.define(new Statement.Fetch(locals.fresh(Local.Kind.ADDRESS), slot)));
      return;
    }
    boolean isForced = isNext(Op.AP0) && !cache.isScheme;
    boolean isCalled =
        reader.instructionAt(isForced ? memory.cdr(next) : next) == Op.AP && stack.hasItems();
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
    if (value == Cells.NIL) {
      stack.pushList(List.of());
    } else {
      push(new Constant(Values.of(cache.vm.operations(), value)));
    }
  }

  private void function(int code) {
    if (isNext(Op.AP) && stack.hasItems()) {
      fetch();
      List<Operand> values = stack.popItems();
      locals.name(values, unit.namesAt(code));
      letBody(code, unit.enter(code, environment, values, out));
    } else if (isNext(Op.RAP)) {
      fetch();
      Environment knot = environment;
      List<Operand> values = stack.popItems();
      out.statements.add(new Statement.Tie(List.of(knot.value(), out.list(values, place))));
      knot.shape().items = Environment.knownOf(values);
      knot.shape().mayBeDummy = unit.calls > knots.element().calls();
      environment = knots.pop().outer();

      letBody(code, knot);
    } else {
      capture(code, false);
    }
  }

  /** Goes straight to the body of a LETREC whose functions need no closures. */
  private void lift(LocalFunctions.Letrec letrec) {
    next = letrec.body().next();
    fetch();
    letBody(letrec.body().operand(0), Lifting.enter(cache, letrec, environment, unit::isBuilt));
  }

  private void dum() {
    knots.push(new OpenKnot(environment, unit.calls));

    environment =
        new Environment(
            out.cons(Tag.DUMMY, Operand.NIL, environment.value(), place),
            new Shape(environment.shape()));
  }

  private void letBody(int body, Environment inner) {
    if (exit.enclosing().size() >= DEEPEST_UNBUILT_FRAME) {
      unit.build(inner, out);
    }
    finish(
        new CodeListBuilder(unit, inner, new Exit(Op.RTN, true, isTailNext(), place.returns()), out)
            .valueOf(body));
  }

  /** LDF or LDE. */
  private void capture(int address, boolean isRecipe) {

    Code code = cache.code(address, environment.shape(), isRecipe);
    int function = isRecipe ? cache.shapes.functionMadeBy(address) : cache.shapes.function(address);
    Local result =
        locals.fresh(
            Local.Kind.ADDRESS,
            function == Cells.NIL
                ? null
                : new Shape.Known(cache.code(function, environment.shape(), false), isRecipe));

    push(
        out.define(
            isRecipe
                ? new Statement.MakeRecipe(result, code, environment.value(), place)
                : new Statement.MakeClosure(result, code, environment.value(), place)));
  }

  /** A closure that an inlined function has just given is known too. */
  private void apply(Operand function) {
    if (locals.makerOf(function) instanceof Statement.MakeClosure closure
        && stack.hasItems()
        && closure.result().known() != null) {
      call(closure.code(), closure.value());
    } else {
      call(null, function);
    }
  }

  private void call(@Nullable Code known, Operand callee) {
    boolean mayEnterPrelude =
        known == null
            ? cache.vm.tailCalls().hasPrelude()
            : cache.vm.tailCalls().isPrelude(known.address);
    if (returnsNext() && mayEnterPrelude) {
      int number = cache.vm.tailCalls().numberOf(place.instruction());
      place = new Place(place.instruction(), -number, place.enclosing());
    }
    if (!stack.hasItems()) {
      transfer(Op.AP, List.of(callee, pop()), isTailNext());
      return;
    }
    List<Operand> arguments = stack.popItems();
    Lifted lifted = known == null ? null : known.lifted;
    int count = arguments.size() + (lifted == null ? 0 : lifted.variables().size());
    Unit target = known == null ? null : cache.unit(known, count);
    if (target != null && unit.startInlining(target)) {
      int code = target.code.address;
      letBody(code, unit.enter(code, new Environment(callee, target.code.shape), arguments, out));
      unit.endInlining();
      return;
    }
    Lifting.Passed passed =
        lifted == null
            ? new Lifting.Passed(callee, arguments)
            : Lifting.pass(lifted, callee, arguments, out);
    Local result = isTailNext() ? null : locals.fresh(Local.Kind.ANY);
    Unit chosen = target == null ? null : unit.callee(target, arguments);
    out.statements.add(
        new Statement.Call(result, chosen, passed.environment(), passed.arguments(), place));
    unit.calls++;
    finish(result);
  }

  private Operand force(Operand value) {
    unit.calls++;
    return out.force(value, new Place(place.instruction(), next, exit.enclosing()), memory);
  }

  /** A test that SEL follows is a branch; any other chooses between T and F. */
  private void test(Test test, List<Operand> operands) {
    Place at = place;
    if (isNext(Op.SEL)) {
      branch(fetch(), test, operands, at);
    } else {
      push(
          out.define(
              new Statement.Branch(
                  locals.fresh(Local.Kind.ADDRESS),
                  test,
                  operands,
                  List.of(new Statement.Yield(Operand.TRUE)),
                  List.of(new Statement.Yield(Operand.FALSE)),
                  at)));
    }
  }

  private void select(Decoded sel, Operand value) {
    if (Warnings.doubtsTests(cache.vm.language())) {
      out.statements.add(new Statement.Review(value, place));
    }
    if (reader.notation().takesOnlyTrueAsTrue()) {
      branch(sel, Test.EQ, List.of(value, Operand.TRUE), place);
    } else {
      branch(sel, Test.TRUE, List.of(value), place);
    }
  }

  private void branch(Decoded sel, Test test, List<Operand> operands, Place at) {
    var inBranch = new Exit(Op.JOIN, returnsNext(), isTailNext(), exit.enclosing());
    if (test == Test.EQ && operands.equals(List.of(Operand.NIL, Operand.NIL))) {
      // A function that has no optional arguments needs only its first branch.
      finish(new CodeListBuilder(unit, environment, inBranch, out).valueOf(sel.operand(0)));
      return;
    }
    List<Statement> yes =
        new CodeListBuilder(unit, environment, inBranch, new BlockBuilder(locals))
            .block(sel.operand(0));
    List<Statement> no =
        new CodeListBuilder(unit, environment, inBranch, new BlockBuilder(locals))
            .block(sel.operand(1));
    Local result = isTailNext() ? null : locals.fresh(Local.Kind.ANY);
    out.statements.add(new Statement.Branch(result, test, operands, yes, no, at));
    finish(result);
  }

  private void finish(@Nullable Operand value) {
    if (value == null) {
      hasEnded = true;
    } else {
      push(value);
    }
  }

  private boolean isNext(Op op) {
    return reader.instructionAt(next) == op;
  }

  private boolean returnsNext() {
    return exit.returns() && isNext(exit.end());
  }

  private boolean isTailNext() {
    return exit.isTail() && isNext(exit.end());
  }

  private void push(Operand operand) {
    stack.push(operand);
  }

  private Operand pop() {
    return stack.pop(place);
  }

  /** The left operand, and then the right. */
  private List<Operand> popOperands() {
    Operand top = pop();
    return reader.notation().topIsLeft() ? List.of(top, pop()) : List.of(pop(), top);
  }
}

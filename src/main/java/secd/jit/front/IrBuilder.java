package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.isa.CodeReader;
import secd.isa.Comparison;
import secd.isa.Decoded;
import secd.isa.Index;
import secd.isa.Names;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Shape;
import secd.jit.cache.Unit;
import secd.jit.cache.Verdict;
import secd.jit.cache.Verifier;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;
import secd.jit.ir.Locals;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Constant;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.jit.ir.Statement.Check;
import secd.jit.ir.Statement.Test;
import secd.jit.runtime.Place;
import secd.jit.runtime.ShadowStack;
import secd.jit.runtime.Values;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.vm.Warnings;

/**
 * Turns the object code of a unit into statements, by running it on a stack of operands.
 *
 * <p>{@code LDC NIL … CONS} is kept as a list of operands, so that a following AP passes them as
 * JVM arguments. {@code LDF … AP} is a LET, and its body is put in its place.
 *
 * <p>It assumes all that the {@link Verifier} says of the code, and asks it first.
 */
public final class IrBuilder {
  /** Deeper frames are built at once, or each closure in a branch could have to build them all. */
  private static final int DEEPEST_UNBUILT_FRAME = 32;

  private final Memory memory;
  private final CodeReader reader;
  private final CodeCache cache;
  private final Variables variables;
  private final Locals locals = new Locals();

  private int instructionsLeft;

  /** How many calls and forces there have been, any of which could run other code. */
  private int calls;

  /** An entry of S: an operand or, if that is null, a list that is not in cells yet. */
  private record Entry(@Nullable Operand operand, List<Operand> list) {}

  /** A DUM whose RAP has not come yet. */
  private record OpenKnot(Environment outer, int calls) {}

  /**
   * How a code list ends.
   *
   * @param returns whether the stepper goes from {@code end} straight to an RTN
   * @param isTail whether the unit returns there too, and not just the body of a LET
   */
  private record Exit(Op end, boolean returns, boolean isTail, List<Integer> enclosing) {}

  /** A builder for one unit, which bails out after {@code mostInstructions}. */
  public IrBuilder(CodeCache cache, int mostInstructions) {
    this.memory = cache.vm.memory();
    this.reader = cache.vm.code();
    this.cache = cache;
    this.variables = new Variables(memory, cache);
    this.instructionsLeft = mostInstructions;
  }

  public Body build(Unit unit) {
    Verdict verdict = cache.verifier.verdict(unit.code.address, unit.code.isRecipe);
    if (verdict != Verdict.VERIFIED) {
      throw new Bailout(verdict.reason());
    }
    var parameters = new ArrayList<Local>();
    Operand outer = new Constant(unit.code.shape.fixedTail);
    if (unit.takesEnvironment()) {
      parameters.add(locals.fresh(Local.Kind.ADDRESS));
      outer = parameters.get(0);
    }
    var arguments = new ArrayList<Local>();
    for (int i = 0; i < unit.arguments; i++) {
      arguments.add(locals.fresh(Local.Kind.ANY));
    }
    parameters.addAll(arguments);
    locals.name(arguments, namesAt(unit.code.address));
    var environment = new Environment(outer, unit.code.shape);
    CodeList list =
        unit.code.isRecipe
            ? new CodeList(
                environment, new Exit(Op.UPD, false, false, List.of()), new BlockBuilder(locals))
            : new CodeList(
                environment.extend(List.copyOf(arguments)),
                new Exit(Op.RTN, true, true, List.of()),
                new BlockBuilder(locals));
    return new Body(unit, parameters, list.block(unit.code.address), locals);
  }

  private @Nullable Names namesAt(int code) {
    return cache.vm.debugInfo().namesAt(memory, code);
  }

  /** The translation of one code list. */
  private final class CodeList {
    private final Deque<Entry> stack = new ArrayDeque<>();
    private final Deque<OpenKnot> knots = new ArrayDeque<>();
    private final Exit exit;
    private final BlockBuilder out;
    private Environment environment;
    private Place place = Place.NOWHERE;
    private int next;
    private boolean hasEnded;

    CodeList(Environment environment, Exit exit, BlockBuilder out) {
      this.environment = environment;
      this.exit = exit;
      this.out = out;
    }

    List<Statement> block(int code) {
      Operand value = valueOf(code);
      if (value != null) {
        out.statements.add(new Statement.Yield(value));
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
      if (--instructionsLeft < 0) {
        throw Bailout.forSize("too long");
      }
      next = decoded.next();
      place = new Place(decoded.address(), returnsNext() ? Cells.NIL : next, exit.enclosing());
      return decoded;
    }

    private void translate(Decoded decoded) {
      if (decoded.instruction() instanceof Primitive primitive) {
        List<Operand> operands = popOperands();
        push(
            out.define(
                new Statement.Arithmetic(
                    locals.fresh(Local.Kind.COMPUTED), primitive, operands, place)));
        return;
      } else if (decoded.instruction() instanceof Comparison comparison) {
        test(Test.valueOf(comparison.name()), popOperands());
        return;
      }
      var op = (Op) decoded.instruction();
      switch (op) {
        case LD -> load(decoded.operand(0));
        case LDC -> constant(decoded.operand(0));
        case NIL -> constant(Cells.NIL);
        case LDF -> function(decoded.operand(0));
        case LDE -> capture(decoded.operand(0), true);
        case AP -> call(null, pop());
        case AP0 -> push(force(pop()));
        case DUM -> dum();
        case SEL -> select(decoded, pop());
        case ATOM -> atom(pop());
        case NUMBER, SYMBOL -> test(Test.valueOf(op.name()), List.of(pop()));
        case NULL -> test(Test.EQ, List.of(pop(), Operand.NIL));
        case EQ -> eq(popOperands());
        case CAR, CDR, ERROR -> push(out.checked(Check.valueOf(op.name()), pop(), place));
        case CONS -> cons(pop());
        case TRACE -> trace(pop());
        default -> throw new Bailout(op.mnemonic());
      }
    }

    private void load(int operand) {
      Index index = requireNonNull(reader.index(operand));
      boolean isForced = isNext(Op.AP0);
      boolean isCalled = reader.instructionAt(isForced ? memory.cdr(next) : next) == Op.AP;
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
          new Entry(
              value == Cells.NIL ? null : new Constant(Values.of(cache.vm.operations(), value)),
              List.of()));
    }

    private void cons(Operand car) {
      Entry cdr = stack.peek();
      if (cdr != null && cdr.operand() == null && cdr.list().size() < ShadowStack.MAX_ARGUMENTS) {
        var longer = new ArrayList<>(List.of(car));
        longer.addAll(stack.pop().list());
        stack.push(new Entry(null, longer));
      } else {
        push(out.cons(Tag.CONS, car, pop(), place));
      }
    }

    private void trace(Operand value) {
      out.statements.add(new Statement.Trace(List.of(pop(), value)));
      push(value);
    }

    private void function(int code) {
      if (isNext(Op.AP)) {
        fetch();
        List<Operand> values = popList();
        locals.name(values, namesAt(code));
        letBody(code, environment.extend(values));
      } else if (isNext(Op.RAP)) {
        fetch();
        Environment knot = environment;
        List<Operand> values = popList();
        out.statements.add(new Statement.Tie(List.of(knot.value(), out.list(values, place))));
        knot.shape().items = Environment.knownOf(values);
        knot.shape().mayBeDummy = calls > knots.element().calls();
        environment = knots.pop().outer();

        letBody(code, knot);
      } else {
        capture(code, false);
      }
    }

    private void dum() {
      knots.push(new OpenKnot(environment, calls));

      environment =
          new Environment(
              out.cons(Tag.DUMMY, Operand.NIL, environment.value(), place),
              new Shape(environment.shape()));
    }

    private void letBody(int body, Environment inner) {
      if (exit.enclosing().size() >= DEEPEST_UNBUILT_FRAME) {
        out.build(inner.value());
      }
      finish(
          new CodeList(inner, new Exit(Op.RTN, true, isTailNext(), place.returns()), out)
              .valueOf(body));
    }

    /** LDF or LDE. */
    private void capture(int address, boolean isRecipe) {

      Code code = cache.code(address, environment.shape(), isRecipe);
      int function =
          isRecipe ? cache.shapes.functionMadeBy(address) : cache.shapes.function(address);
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

    private void call(@Nullable Code known, Operand callee) {
      List<Operand> arguments = popList();
      Local result = isTailNext() ? null : locals.fresh(Local.Kind.ANY);
      if (returnsNext()
          && (known == null ? cache.hasPrelude() : cache.vm.tailCalls().isPrelude(known.address))) {
        int number = cache.vm.tailCalls().numberOf(place.instruction());
        place = new Place(place.instruction(), -number, place.enclosing());
      }
      out.statements.add(
          new Statement.Call(
              result,
              known == null ? null : cache.unit(known, arguments.size()),
              callee,
              arguments,
              place));
      calls++;
      finish(result);
    }

    private Operand force(Operand value) {
      calls++;
      return out.force(value, new Place(place.instruction(), next, exit.enclosing()), memory);
    }

    private void atom(Operand value) {
      test(Test.ATOM, List.of(value));
    }

    private void eq(List<Operand> operands) {
      test(Test.EQ, operands);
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
                    yielding(Memory.T),
                    yielding(Memory.F),
                    at)));
      }
    }

    private void select(Decoded sel, Operand value) {
      if (Warnings.doubtsTests(cache.vm.language())) {
        out.statements.add(
            new Statement.Review(Statement.Review.Subject.TEST, List.of(value), place));
      }
      if (reader.notation().takesOnlyTrueAsTrue()) {
        branch(sel, Test.EQ, List.of(value, new Constant(Memory.T)), place);
      } else {
        branch(sel, Test.TRUE, List.of(value), place);
      }
    }

    private void branch(Decoded sel, Test test, List<Operand> operands, Place at) {
      var inBranch = new Exit(Op.JOIN, returnsNext(), isTailNext(), exit.enclosing());
      List<Statement> yes =
          new CodeList(environment, inBranch, new BlockBuilder(locals)).block(sel.operand(0));
      List<Statement> no =
          new CodeList(environment, inBranch, new BlockBuilder(locals)).block(sel.operand(1));
      Local result = isTailNext() ? null : locals.fresh(Local.Kind.ANY);
      out.statements.add(new Statement.Branch(result, test, operands, yes, no, at));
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
      return reader.instructionAt(next) == op;
    }

    private boolean returnsNext() {
      return exit.returns() && isNext(exit.end());
    }

    private boolean isTailNext() {
      return exit.isTail() && isNext(exit.end());
    }

    private void push(Operand operand) {
      stack.push(new Entry(operand, List.of()));
    }

    private Operand pop() {
      Entry entry = stack.pop();
      return entry.operand() != null ? entry.operand() : out.list(entry.list(), place);
    }

    /** The left operand, and then the right. */
    private List<Operand> popOperands() {
      Operand top = pop();
      return reader.notation().topIsLeft() ? List.of(top, pop()) : List.of(pop(), top);
    }

    private List<Operand> popList() {
      Entry entry = stack.pop();
      if (entry.operand() != null) {
        throw new Bailout("a very long argument list");
      }
      return entry.list();
    }
  }
}

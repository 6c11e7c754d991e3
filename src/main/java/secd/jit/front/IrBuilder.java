package secd.jit.front;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.isa.Names;
import secd.isa.Op;
import secd.jit.cache.Code;
import secd.jit.cache.CodeCache;
import secd.jit.cache.Lifted;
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

/**
 * Turns the object code of a unit into statements. The body of a LET, which is {@code LDF … AP}, is
 * put in its place, and so is that of a short known function. Then the closures and frames that
 * such a function makes or is given are known too, and often need not be made.
 *
 * <p>It assumes all that the {@link Verifier} says of the code, and asks it first.
 */
public final class IrBuilder {
  final CodeCache cache;
  final LocalFunctions localFunctions;

  /** How many calls and forces there have been, any of which could run other code. */
  int calls;

  private final Callees callees;
  private final Locals locals = new Locals();

  /** The unit, and the functions that are being inlined into it. */
  private final Deque<Unit> open = new ArrayDeque<>();

  private final Set<Operand> builtFrames = Collections.newSetFromMap(new IdentityHashMap<>());
  private final boolean specialises;
  private int instructionsLeft;
  private int inlinedLeft;

  /**
   * A builder for one unit, which bails out after {@code mostInstructions}, and inlines at most
   * {@code mostInlined} statements. If that is 0, it looks at no other unit.
   */
  public IrBuilder(Callees callees, int mostInstructions, int mostInlined) {
    this.callees = callees;
    this.cache = callees.cache;
    this.localFunctions = callees.localFunctions;
    this.instructionsLeft = mostInstructions;
    this.inlinedLeft = mostInlined;
    this.specialises = mostInlined > 0 && !callees.mayOmitRecipes();
  }

  public Body build(Unit unit) {
    Verdict verdict = cache.verifier.verdict(unit.code.address, unit.code.isRecipe);
    if (verdict != Verdict.VERIFIED) {
      throw new Bailout(verdict.reason());
    }
    open.push(unit);
    locals.fixedEnvironments.add(unit.code.shape.fixedTail);
    var parameters = new ArrayList<Local>();
    Operand outer = new Constant(unit.code.shape.fixedTail);
    if (unit.takesEnvironment()) {
      parameters.add(locals.fresh(Local.Kind.ADDRESS));
      outer = parameters.get(0);
    }
    var arguments = new ArrayList<Local>();
    for (int i = 0; i < unit.arguments; i++) {
      Code given = unit.givenFunctions.isEmpty() ? null : unit.givenFunctions.get(i).orElse(null);
      arguments.add(
          given == null
              ? locals.fresh(Local.Kind.ANY)
              : locals.fresh(Local.Kind.ADDRESS, new Shape.Known(given, false)));
    }
    parameters.addAll(arguments);
    Lifted lifted = unit.code.lifted;
    if (lifted != null) {
      outer = Lifting.receive(lifted, outer, arguments);
      arguments.subList(0, lifted.variables().size()).clear();
    }
    locals.name(arguments, namesAt(unit.code.address));
    var environment = new Environment(outer, unit.code.shape);
    var out = new BlockBuilder(locals);
    CodeListBuilder list =
        unit.code.isRecipe
            ? new CodeListBuilder(
                this, environment, new CodeListBuilder.Exit(Op.UPD, false, false, List.of()), out)
            : new CodeListBuilder(
                this,
                enter(unit.code.address, environment, List.copyOf(arguments), out),
                new CodeListBuilder.Exit(Op.RTN, true, true, List.of()),
                out);
    return new Body(unit, parameters, list.block(unit.code.address), locals);
  }

  /**
   * The environment within a function or a LET. A frame with an assigned variable is built at once,
   * so that a continuation which is entered twice finds the same frame.
   */
  Environment enter(int code, Environment outer, List<Operand> values, BlockBuilder out) {
    Environment inner = outer.extend(values);
    if (cache.scan().hasAssignedVariable(cache.vm.memory().car(code))) {
      build(inner, out);
    }
    return inner;
  }

  /** Has a frame built in cells here, whether or not anything captures it. */
  void build(Environment environment, BlockBuilder out) {
    out.define(new Statement.Copy(locals.fresh(Local.Kind.ADDRESS), environment.value()));
    builtFrames.add(environment.value());
  }

  boolean isBuilt(Operand frame) {
    return builtFrames.contains(frame);
  }

  @Nullable Names namesAt(int code) {
    return cache.vm.debugInfo().namesAt(cache.vm.memory(), code);
  }

  void countInstruction() {
    if (--instructionsLeft < 0) {
      throw Bailout.forSize("too long");
    }
  }

  /**
   * Says whether to inline a call of {@code callee}. If so, {@link #endInlining} must follow. Code
   * by need is left to the {@link Inliner}, since {@link StrictArguments} must see its calls first.
   */
  boolean startInlining(Unit callee) {
    if (inlinedLeft == 0 || callees.mayOmitRecipes() || open.contains(callee)) {
      return false;
    }
    int size = callees.sizeToInline(callee);
    if (size > inlinedLeft) {
      return false;
    }
    inlinedLeft -= size;
    open.push(callee);
    return true;
  }

  void endInlining() {
    open.pop();
  }

  /** The unit to call: {@code general}, or a {@link Specialisation} of it. */
  Unit callee(Unit general, List<Operand> arguments) {
    return specialises && general.code.lifted == null
        ? new Specialisation(callees, cache).of(general, arguments)
        : general;
  }
}

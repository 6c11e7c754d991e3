package secd.jit;

import secd.jit.cache.CodeCache;
import secd.jit.cache.Unit;
import secd.jit.emit.ClassEmitter;
import secd.jit.front.AllocationLowering;
import secd.jit.front.Callees;
import secd.jit.front.CheapEagerness;
import secd.jit.front.DeadAllocations;
import secd.jit.front.Inliner;
import secd.jit.front.IrBuilder;
import secd.jit.front.Liveness;
import secd.jit.front.LoopInvariants;
import secd.jit.front.MethodSplitter;
import secd.jit.front.PairChecks;
import secd.jit.front.StrictArguments;
import secd.jit.front.TailConses;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;

/** Translates the object code of a unit to a JVM class. */
record Translator(CodeCache cache, ClassEmitter.Context context, Listener listener) {
  private static final int MOST_INSTRUCTIONS = 20_000;

  /**
   * A longer unit takes as long to translate, and to warm up, as thousands of calls on the stepper.
   */
  private static final int MOST_INSTRUCTIONS_AT_ONCE = 1500;

  private static final int MOST_INLINED_STATEMENTS = 150;
  private static final int CALLS_BEFORE_A_LONG_UNIT = 20_000;

  /** Sees the work of the translator, for listings and tests. */
  interface Listener {
    Listener NONE = new Listener() {};

    default void afterPass(String pass, Body body) {}

    default void emitted(Unit unit, byte[] classFile) {}
  }

  /**
   * The passes, in order. Each takes a body and gives a new one. Those that put one body within
   * another get it from {@link Callees}, as the builder made it.
   */
  private byte[] translate(Unit unit, int mostInstructions) {
    var callees = new Callees(cache);
    Body body =
        after(
            "build", new IrBuilder(callees, mostInstructions, MOST_INLINED_STATEMENTS).build(unit));

    body = after("strict arguments", StrictArguments.apply(body, callees));
    body = after("inline", Inliner.apply(body, callees));
    body = after("cheap eagerness", CheapEagerness.apply(body, callees));
    body = after("dead allocations", DeadAllocations.apply(body));
    var pairChecks = new PairChecks(cache.isScheme);
    Body whole = after("loop invariants", LoopInvariants.apply(body));
    whole = after("pair checks", pairChecks.apply(whole));
    whole = after("tail conses", TailConses.apply(whole, cache.scan().changesPairs()));
    whole = after("lower", AllocationLowering.apply(whole, cache));
    // A body that fits stays whole, since only then can its calls of itself be loops.
    if (MethodSplitter.mayFit(whole)) {
      ClassEmitter.Emitted emitted = ClassEmitter.emit(whole, Liveness.of(whole), context);
      if (emitted.runBytes() < MethodSplitter.HOTSPOT_LIMIT) {
        listener.emitted(unit, emitted.classFile());
        return emitted.classFile();
      }
    }
    body = AllocationLowering.apply(pairChecks.apply(body), cache);
    return emit(after("split", MethodSplitter.apply(body)));
  }

  private byte[] emit(Body body) {
    byte[] classFile = ClassEmitter.emit(body, Liveness.of(body), context).classFile();
    listener.emitted(body.unit(), classFile);
    return classFile;
  }

  /** The class of a unit: its translation or else a stub, which passes calls to the dispatcher. */
  byte[] classOf(Unit unit) {
    if (unit.isResumption) {
      return emit(context.resumptions().bodyOf(unit));
    }
    cache.countTranslation(unit);
    boolean mayPostpone = cache.mayPostpone(unit);
    try {
      return translate(unit, mayPostpone ? MOST_INSTRUCTIONS_AT_ONCE : MOST_INSTRUCTIONS);
    } catch (Bailout bailout) {
      if (bailout.isForSize() && mayPostpone) {
        cache.postpone(unit, CALLS_BEFORE_A_LONG_UNIT);
      } else {
        unit.bailout = bailout.getMessage();
      }
      return ClassEmitter.emitStub(unit);
    }
  }

  private Body after(String pass, Body body) {
    listener.afterPass(pass, body);
    return body;
  }
}

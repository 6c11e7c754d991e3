package secd.jit;

import secd.jit.cache.CodeCache;
import secd.jit.cache.Extent;
import secd.jit.cache.Unit;
import secd.jit.emit.ClassEmitter;
import secd.jit.front.AllocationLowering;
import secd.jit.front.Callees;
import secd.jit.front.CheapEagerness;
import secd.jit.front.Inliner;
import secd.jit.front.IrBuilder;
import secd.jit.front.Liveness;
import secd.jit.front.MethodSplitter;
import secd.jit.front.StrictArguments;
import secd.jit.ir.Bailout;
import secd.jit.ir.Body;

/** Translates the object code of a unit to a JVM class. */
record Translator(CodeCache cache, ClassEmitter.Context context, Listener listener) {
  private static final int MOST_INSTRUCTIONS = 20_000;

  /**
   * A longer unit takes as long to translate, and to warm up, as thousands of calls on the stepper.
   */
  private static final int MOST_INSTRUCTIONS_AT_ONCE = 1500;

  private static final int CALLS_BEFORE_A_LONG_UNIT = 10_000;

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
  private byte[] translate(Unit unit) {
    var callees = new Callees(cache);
    Body body = after("build", new IrBuilder(cache, MOST_INSTRUCTIONS).build(unit));

    body = after("strict arguments", StrictArguments.apply(body, callees));
    body = after("inline", Inliner.apply(body, callees));
    body = after("cheap eagerness", CheapEagerness.apply(body, callees));
    body = after("lower", AllocationLowering.apply(body, cache));
    body = after("split", MethodSplitter.apply(body));
    return emit(body);
  }

  private byte[] emit(Body body) {
    byte[] classFile = ClassEmitter.emit(body, Liveness.of(body), context);
    listener.emitted(body.unit(), classFile);
    return classFile;
  }

  /** The class of a unit: its translation or else a stub, which passes calls to the dispatcher. */
  byte[] classOf(Unit unit) {
    if (unit.isResumption) {
      return emit(context.resumptions().bodyOf(unit));
    }
    cache.countTranslation(unit);
    Extent extent = Extent.of(cache.vm.code(), unit.code.address, MOST_INSTRUCTIONS);
    try {
      if (extent.instructions() <= MOST_INSTRUCTIONS_AT_ONCE || !cache.mayPostpone(unit)) {
        return translate(unit);
      }
      cache.postpone(unit, CALLS_BEFORE_A_LONG_UNIT);
    } catch (Bailout bailout) {
      unit.bailout = bailout.getMessage();
      if (!bailout.isForSize()) {
        return ClassEmitter.emitStub(unit);
      }
      cache.leaveToStepper(unit.code.address);
    }
    // The stepper enters each LET as a function, and each would be translated in its turn.
    extent.letBodies().forEach(cache::leaveToStepper);
    return ClassEmitter.emitStub(unit);
  }

  private Body after(String pass, Body body) {
    listener.afterPass(pass, body);
    return body;
  }
}

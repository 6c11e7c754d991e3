package secd.jit;

import secd.jit.cache.CodeCache;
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
  private byte[] translate(Unit unit, IrBuilder builder) {
    var callees = new Callees(cache);
    Body body = after("build", builder.build(unit));
    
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

  /** The class of a unit: its translation or, after a bailout, a stub that calls the stepper. */
  byte[] classOf(Unit unit) {
    if (unit.isResumption) {
      return emit(context.resumptions().bodyOf(unit));
    }
    var builder = new IrBuilder(cache, MOST_INSTRUCTIONS);
    cache.countTranslation(unit);
    try {
      return translate(unit, builder);
    } catch (Bailout bailout) {
      unit.bailout = bailout.getMessage();
      if (bailout.isForSize()) {
        // The stepper enters each LET as a function, and each would bail out in its turn.
        builder.letBodies().forEach(cache::leaveToStepper);
        cache.leaveToStepper(unit.code.address);
      }
      return ClassEmitter.emitStub(unit);
    }
  }

  private Body after(String pass, Body body) {
    listener.afterPass(pass, body);
    return body;
  }
}

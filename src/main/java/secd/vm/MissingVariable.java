package secd.vm;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Remedy;
import secd.isa.CodeReader;
import secd.isa.Index;
import secd.isa.Names;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** Explains why the LD {@code at} finds nothing in {@code environment}. */
record MissingVariable(Operations operations, int at, int environment) {
  Fault fault() {
    Memory memory = operations.memory();
    int frames = operations.drop(environment, index().frame());
    if (memory.tag(frames) == Tag.DUMMY) {
      return unfilled();
    } else if (!memory.isPair(frames)) {
      return Fault.atRunTime(
          instruction() + " reaches past the last frame of the environment", advice());
    }
    int frame = memory.car(frames);
    Names names = names();
    Names owner = names == null ? null : names.frame(index().frame());
    if (owner == null || index().slot() >= owner.variables().size()) {
      return Fault.atRunTime(
          instruction() + " reads a missing argument: the frame is only " + operations.show(frame),
          advice());
    }
    return Fault.atRunTime(
        Diagnostic.cut(owner.function())
            + " was given no argument for "
            + Diagnostic.cut(owner.variables().get(index().slot())),
        "it takes "
            + Diagnostic.count(owner.variables().size(), "argument")
            + " and was given "
            + (memory.isNil(frame) ? "none" : operations.show(frame)));
  }

  Fault unfilled() {
    Names names = names();
    String name = names == null ? null : names.variable(index());
    return name == null
        ? Fault.atRunTime(instruction() + " reads the dummy frame before RAP has filled it")
        : Fault.atRunTime(
            Diagnostic.cut(name) + " is read before its LETREC has set it",
            "the values of a LETREC can use each other only inside a LAMBDA or a DELAY; nest a LET"
                + " instead. A file's DEFINEs are one LETREC");
  }

  /** Names the notations in whose counting the index would find an item. */
  private List<Remedy> advice() {
    Memory memory = operations.memory();
    return operations.notationAdvice(
        other -> {
          Index index = new CodeReader(memory, other).index(operations.operandOf(at));
          int frames = index == null ? Cells.NIL : operations.drop(environment, index.frame());
          return index != null
              && memory.isPair(frames)
              && memory.isPair(operations.drop(memory.car(frames), index.slot()));
        });
  }

  private String instruction() {
    return operations.code().nameAt(at) + " " + operations.show(operations.operandOf(at));
  }

  private Index index() {
    return requireNonNull(operations.code().index(operations.operandOf(at)));
  }

  private @Nullable Names names() {
    return operations.debugInfo().namesAt(operations.memory(), at);
  }
}

package secd.vm;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.DebugInfo;
import secd.isa.Dialect;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.LabelledGraph;
import secd.isa.Names;
import secd.isa.Primitive;
import secd.isa.SourceInfo;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Printer;

/** The checks and meanings that both tiers share, so that they agree and speak in one voice. */
public final class Operations {
  private static final int LONGEST_VALUE = 80;

  private final Memory memory;
  private final DebugInfo notes;
  private final Dialect dialect;

  Operations(Memory memory, DebugInfo notes, Dialect dialect) {
    this.memory = memory;
    this.notes = notes;
    this.dialect = dialect;
  }

  /** A value as a message shows it. */
  public String show(int value) {
    return Printer.text(new LabelledGraph(memory, notes), value, LONGEST_VALUE);
  }

  /** The fault of giving {@code value} to an instruction that {@code needs} something else. */
  public Fault wrongOperand(Instruction instruction, String needs, int value) {
    String message = instruction.mnemonic() + " needs " + needs + ", not " + show(value);
    boolean needsForce = memory.isRecipe(value) && dialect == Dialect.BOOK;
    return needsForce
        ? Fault.atRunTime(message, "FORCE gives the value of a recipe")
        : Fault.atRunTime(message);
  }

  public int requirePair(Instruction instruction, int value) {
    if (!memory.isPair(value)) {
      throw wrongOperand(instruction, "a pair", value);
    }
    return value;
  }

  public int requireFunction(int value) {
    if (!isFunction(value)) {
      throw notAFunction(value);
    }
    return value;
  }

  /** Without arguments, a program's value is applied only if a LAMBDA made it. */
  boolean appliesProgram(int value, int arguments) {
    if (arguments != Cells.NIL && !isFunction(value)) {
      throw notAFunction(value, "this program takes no arguments; one that does is a LAMBDA");
    }
    return arguments != Cells.NIL || memory.isClosure(value);
  }

  /** Any pair whose car starts with a number may be applied, however it was made. */
  public boolean isFunction(int value) {
    return memory.isClosure(value) || (memory.isPair(value) && startsWithNumber(memory.car(value)));
  }

  private Fault notAFunction(int value, String... remedy) {
    return Fault.atRunTime("cannot apply " + show(value) + ": it is not a function", remedy);
  }

  private boolean startsWithNumber(int code) {
    return memory.isPair(code) && memory.isInt(memory.car(code));
  }

  public BigInteger requireNumber(Instruction instruction, int value) {
    if (!memory.isInt(value)) {
      throw wrongOperand(instruction, "a number", value);
    }
    return memory.integer(value);
  }

  /** The Oxford tape tests for a number by adding 0, so there a non-number plus 0 is 0. */
  public BigInteger leftOperand(Primitive primitive, int value, boolean rightIsZero) {
    boolean isProbe =
        dialect == Dialect.OXFORD
            && primitive == Primitive.ADD
            && rightIsZero
            && !memory.isInt(value);
    return isProbe ? BigInteger.ZERO : requireNumber(primitive, value);
  }

  /**
   * A forced recipe becomes its value. A value that is itself a recipe must still be forced apart.
   */
  public void overwriteRecipe(int recipe, int value) {
    if (memory.isRecipe(value)) {
      memory.rewrite(recipe, Tag.FORCED, value, Cells.NIL);
    } else {
      memory.overwrite(recipe, value);
    }
  }

  public Fault needsOwnValue() {
    return Fault.atRunTime(
        "this recipe needs its own value",
        "its definition depends on itself before giving anything");
  }

  /** What the LD at {@code code}, whose operand is well formed, loads from {@code environment}. */
  public int locate(int code, int environment) {
    int index = memory.car(memory.cdr(code));
    int frames = drop(environment, memory.word(memory.car(index)));
    if (!memory.isPair(frames) || memory.tag(frames) == Tag.DUMMY) {
      throw noFrame(code, frames);
    }
    int items = drop(memory.car(frames), memory.word(memory.cdr(index)));
    if (memory.isPair(items)) {
      return memory.car(items);
    } else if (dialect == Dialect.OXFORD && memory.isNil(items)) {
      return Cells.NIL; // The tape's logic interpreter loads past the end of a frame.
    }
    throw noItem(code, memory.car(frames));
  }

  /** {@code list} without its first {@code count} items, or its end if it has fewer. */
  public int drop(int list, long count) {
    int rest = list;
    for (long i = 0; i < count && memory.isPair(rest); i++) {
      rest = memory.cdr(rest);
    }
    return rest;
  }

  /** The fault of the LD at {@code code}, which has found {@code frames} missing or unfilled. */
  public Fault noFrame(int code, int frames) {
    Index index = indexAt(code);
    if (memory.tag(frames) != Tag.DUMMY) {
      return Fault.atRunTime("LD " + index + " reaches past the last frame of the environment");
    }
    Names names = namesAt(code);
    String name = names == null ? null : names.variable(index);
    return name == null
        ? Fault.atRunTime("LD " + index + " reads the dummy frame before RAP has filled it")
        : Fault.atRunTime(
            Diagnostic.cut(name) + " is read before its LETREC has set it",
            "the values of a LETREC can use each other only inside a LAMBDA or a DELAY; nest a LET"
                + " instead");
  }

  private Fault noItem(int code, int frame) {
    Index index = indexAt(code);
    Names names = namesAt(code);
    Names owner = names == null ? null : names.frame(index.frame());
    if (owner == null || index.slot() >= owner.variables().size()) {
      return Fault.atRunTime(
          "LD " + index + " reads a missing argument: the frame is only " + show(frame));
    }
    return Fault.atRunTime(
        Diagnostic.cut(owner.function())
            + " was given no argument for "
            + Diagnostic.cut(owner.variables().get(index.slot())),
        "it takes "
            + Diagnostic.count(owner.variables().size(), "argument")
            + " and was given "
            + (memory.isNil(frame) ? "none" : show(frame)));
  }

  private Index indexAt(int code) {
    return Index.of(memory, memory.car(memory.cdr(code)));
  }

  private @Nullable Names namesAt(int code) {
    SourceInfo note = notes.of(memory, code);
    return note == null ? null : note.names();
  }
}

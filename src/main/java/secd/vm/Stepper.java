package secd.vm;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Data;
import secd.isa.DebugInfo;
import secd.isa.Dialect;
import secd.isa.Index;
import secd.isa.Instruction;
import secd.isa.Instructions;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.Datum;

/**
 * The transitions, one method a rule. A rule checks and allocates before it changes S, E, C or D,
 * so a fault leaves the machine at the instruction that failed.
 */
final class Stepper extends Registers {
  final Dialect dialect;
  final Operations operations;
  private final boolean tailCalls;
  Port port = Port.NONE;
  Tier tier = Tier.NONE;

  /** What STOP does at the outermost level of a lazy program; null under {@code boot}. */
  @Nullable ResultForcer demand;

  /** How many recipes the dump is forcing. */
  int forcing;

  boolean halted;

  Stepper(Memory memory, DebugInfo notes, Dialect dialect, boolean tailCalls) {
    super(memory);
    this.dialect = dialect;
    this.operations = new Operations(memory, notes, dialect);
    this.tailCalls = tailCalls;
  }

  void step() {
    Instruction instruction = Instructions.at(memory, c);
    if (instruction instanceof Op op) {
      dispatch(op);
    } else if (instruction instanceof Primitive primitive) {
      arithmetic(primitive);
    } else {
      throw Fault.atRunTime(
          memory.isPair(c)
              ? operations.show(car(c)) + " is not an instruction"
              : "the code ends without RTN, JOIN or STOP");
    }
    w = NIL;
  }

  private void dispatch(Op op) {
    switch (op) {
      case LD -> ld();
      case LDC -> ldc();
      case LDF -> ldf();
      case AP -> ap();
      case RTN -> rtn();
      case DUM -> dum();
      case RAP -> rap();
      case SEL -> sel();
      case JOIN -> join();
      case CAR -> replaceTop(car(operations.requirePair(op, top())));
      case CDR -> replaceTop(cdr(operations.requirePair(op, top())));
      case ATOM -> replaceTop(memory.isAtom(top()) ? T : F);
      case CONS -> cons();
      case EQ -> replaceTwo(memory.isSameAtom(second(), top()) ? T : F);
      case LEQ -> leq();
      case STOP -> stop();
      case LDE -> lde();
      case UPD -> upd();
      case AP0 -> ap0();
      case READ -> read();
      case PRINT -> print();
      case IMPLODE -> implode();
      case EXPLODE -> explode();
      case SOR -> sor();
      case NON -> non();
    }
  }

  /** {@code s e (LD (i . j) . c) d -> (x . s) e c d}, where x is item j of frame i of e. */
  private void ld() {
    if (!Index.isWellFormed(memory, car(operands()))) {
      throw operations.wrongOperand(Op.LD, "an index (frame . item)", car(operands()));
    }
    s = cons(operations.locate(c, e), s);
    c = cdr(operands());
  }

  /** {@code s e (LDC x . c) d -> (x . s) e c d} */
  private void ldc() {
    s = cons(car(operands()), s);
    c = cdr(operands());
  }

  /** {@code s e (LDF c' . c) d -> ((c' . e) . s) e c d} */
  private void ldf() {
    w = memory.cons(Tag.CLOSURE, car(operands()), e);
    s = cons(w, s);
    c = cdr(operands());
  }

  /** {@code ((c' . e') v . s) e (AP . c) d -> NIL (v . e') c' (s e c . d)} */
  private void ap() {
    int arguments = second();
    if (isProgramCall() && !operations.appliesProgram(top(), arguments)) {
      c = cdr(c);
      return;
    }
    int closure = operations.requireFunction(top());
    buildDumpForCall(e);
    e = cons(arguments, cdr(closure));
    enter(car(closure));
    tier.called(closure);
  }

  /** Whether this AP is the one that applies the program's value to its arguments. */
  private boolean isProgramCall() {
    return d == NIL && cdr(cdr(s)) == NIL && Instructions.at(memory, cdr(c)) == Op.STOP;
  }

  /** {@code (x . s') e' (RTN . c') (s e c . d) -> (x . s) e c d} */
  private void rtn() {
    requireDump(Tag.CALL, "the entry of a call");
    popEntry(cons(top(), car(d)));
  }

  /** {@code s e (DUM . c) d -> s (Ω . e) c d} */
  private void dum() {
    e = memory.cons(Tag.DUMMY, NIL, e);
    c = cdr(c);
  }

  /** {@code ((c' . e') v . s) (Ω . e) (RAP . c) d -> NIL e' c' (s e c . d)}; v replaces Ω in e'. */
  private void rap() {
    int values = second();
    int closure = operations.requireFunction(top());
    int knot = cdr(closure);
    boolean isDummy = memory.tag(knot) == Tag.DUMMY;
    if (!memory.isPair(knot) || !memory.isPair(e) || (!isDummy && dialect == Dialect.OXFORD)) {
      throw Fault.atRunTime("RAP needs the dummy frame that DUM makes");
    } else if (!isDummy) {
      tier.retire();
    }
    buildDumpForCall(cdr(e));
    memory.rewrite(knot, Tag.CONS, values, cdr(knot));
    e = knot;
    enter(car(closure));
  }

  /** {@code (x . s) e (SEL ct cf . c) d -> s e cx (c . d)}; cx is ct if x is T, else cf. */
  private void sel() {
    int rest = secondOperands();
    int branch = memory.isSymbol(top(), T) ? car(operands()) : car(rest);
    d = cons(cdr(rest), d);
    s = cdr(s);
    c = branch;
  }

  /** {@code s e (JOIN . c') (c . d) -> s e c d} */
  private void join() {
    requireDump(Tag.CONS, "the entry of a branch");
    c = car(d);
    d = cdr(d);
  }

  /** {@code (a b . s) e (CONS . c) d -> ((a . b) . s) e c d} */
  private void cons() {
    w = cons(top(), second());
    replaceTwo(w);
  }

  /** {@code (b a . s) e (op . c) d -> (a op b . s) e c d} */
  private void arithmetic(Primitive primitive) {
    int a = second();
    int b = top();
    long result =
        isSmall(a) && isSmall(b)
            ? primitive.apply(memory.word(a), memory.word(b))
            : Primitive.NEEDS_EXACT;
    if (result != Primitive.NEEDS_EXACT) {
      w = memory.number(result);
    } else {
      BigInteger left = operations.leftOperand(primitive, a, isSmall(b) && memory.word(b) == 0);
      w = memory.number(primitive.apply(left, operations.requireNumber(primitive, b)));
    }
    replaceTwo(w);
  }

  /** {@code (b a . s) e (LEQ . c) d -> (a <= b . s) e c d} */
  private void leq() {
    int a = second();
    int b = top();
    boolean areSmall = isSmall(a) && isSmall(b);
    boolean holds =
        areSmall
            ? memory.word(a) <= memory.word(b)
            : operations.requireNumber(Op.LEQ, a).compareTo(operations.requireNumber(Op.LEQ, b))
                <= 0;
    replaceTwo(holds ? T : F);
  }

  /**
   * Halts with the top of S. But on the Oxford machine, {@code (((c' . e') . v) . s) e (STOP) d ->
   * NIL (v . e') c' (s e (STOP) . d)}.
   */
  private void stop() {
    int x = top();
    if (demand != null && d == NIL) {
      demand.proceed(this);
    } else if (dialect == Dialect.OXFORD && memory.isPair(x)) {
      int closure = operations.requireFunction(car(x));
      buildEntry(Tag.CALL, cdr(s), e, c);
      e = cons(cdr(x), cdr(closure));
      enter(car(closure));
      tier.called(closure);
    } else if (demand != null) {
      demand.halt(this, x);
    } else {
      halted = true;
    }
  }

  /** {@code s e (LDE c' . c) d -> ({c';e} . s) e c d} */
  private void lde() {
    w = memory.cons(Tag.RECIPE, car(operands()), e);
    s = cons(w, s);
    c = cdr(operands());
  }

  /** {@code (r . s) e (AP0 . c) d -> NIL e' c' ((r . s) e c . d)}, if r is {@code {c';e'}}. */
  private void ap0() {
    if (!memory.isRecipe(top())) {
      c = cdr(c);
    } else if (memory.tag(top()) == Tag.FORCED) {
      replaceTop(car(top()));
    } else {
      force(cdr(c));
    }
  }

  /** Starts on the recipe at the top of S, whose UPD is to go on with {@code next}. */
  void force(int next) {
    int recipe = top();
    byte tag = memory.tag(recipe);
    if (tag == Tag.FORCING) {
      throw operations.needsOwnValue();
    }
    buildEntry(Tag.UPDATE, s, e, next);
    memory.rewrite(recipe, Tag.FORCING, car(recipe), cdr(recipe));
    forcing++;
    e = cdr(recipe);
    enter(car(recipe));
    tier.forcing(recipe, tag);
  }

  /** {@code (x . s') e' (UPD . c') ((r . s) e c . d) -> (x . s) e c d}; x overwrites r. */
  private void upd() {
    requireDump(Tag.UPDATE, "the entry of a recipe");
    update(top());
  }

  void update(int value) {
    int stack = cons(value, cdr(car(d)));
    operations.overwriteRecipe(car(car(d)), value);
    forcing--;
    popEntry(stack);
  }

  /** {@code s e (READ . c) d -> (x . s) e c d}. The end of the input ends the run. */
  private void read() {
    requireDialect(Op.READ);
    Datum item = port.read();
    w = item == null ? NIL : Data.load(memory, item);
    s = cons(w, s);
    halted = item == null;
    c = cdr(c);
  }

  /** {@code (x . s) e (PRINT . c) d -> s e c d} */
  private void print() {
    requireDialect(Op.PRINT);
    Characters.print(memory, operations, top(), port);
    s = cdr(s);
    c = cdr(c);
  }

  /** {@code (codes . s) e (IMPLODE . c) d -> (symbol . s) e c d} */
  private void implode() {
    requireDialect(Op.IMPLODE);
    w = memory.symbol(Characters.implode(memory, operations, top()));
    replaceTop(w);
  }

  /** {@code (symbol . s) e (EXPLODE . c) d -> (codes . s) e c d} */
  private void explode() {
    requireDialect(Op.EXPLODE);
    int[] codes = Characters.explode(memory, operations, top());
    for (int i = codes.length - 1; i >= 0; i--) {
      w = cons(NIL, w); // The pair comes first, so that the number has something to hang from.
      memory.rewrite(w, Tag.CONS, memory.number(codes[i]), cdr(w));
    }
    replaceTop(w);
  }

  /** {@code s e (SOR c1 c2 . c) d r -> s e c1 (c . d) (s e c2 (c . d) . r)} */
  private void sor() {
    requireChoice(Op.SOR);
    int rest = secondOperands();
    w = cons(cdr(rest), d);
    int dump = w;
    w = cons(w, r);
    w = cons(car(rest), w);
    w = cons(e, w);
    r = cons(s, w);
    c = car(operands());
    d = dump;
  }

  /** {@code s' e' (NON . c') d' (s e c d . r) -> s e c d r} */
  private void non() {
    requireChoice(Op.NON);
    if (r == NIL) {
      throw Fault.atRunTime(
          "NONE has no choice left to go back to", "every alternative of every OR has failed");
    }
    s = car(r);
    e = car(cdr(r));
    c = car(cdr(cdr(r)));
    d = car(cdr(cdr(cdr(r))));
    r = cdr(cdr(cdr(cdr(r))));
  }

  /** A recipe is computed once, which going back on a choice could not undo. */
  private void requireChoice(Op op) {
    requireDialect(op);
    tier.retire();
    if (forcing > 0) {
      throw Fault.atRunTime(
          (op == Op.SOR ? "OR" : "NONE") + " cannot choose while a recipe is being forced",
          "make the choice outside the DELAY");
    }
  }

  /** Sets W to the dump for a call: with a new entry, unless the caller would only return. */
  private void buildDumpForCall(int environment) {
    int next = cdr(c);
    int dump = d;
    while (tailCalls && isBranch(dump) && Instructions.at(memory, next) == Op.JOIN) {
      next = car(dump);
      dump = cdr(dump);
    }
    if (tailCalls && memory.tag(dump) == Tag.CALL && Instructions.at(memory, next) == Op.RTN) {
      w = dump;
    } else {
      buildEntry(Tag.CALL, cdr(cdr(s)), environment, cdr(c));
    }
  }

  /** Starts on {@code code} with an empty stack and the dump that W holds. */
  void enter(int code) {
    s = NIL;
    c = code;
    d = w;
  }

  private void replaceTop(int value) {
    s = cons(value, cdr(s));
    c = cdr(c);
  }

  private void replaceTwo(int value) {
    s = cons(value, cdr(cdr(s)));
    c = cdr(c);
  }

  private int top() {
    return car(require(s, "a value on the stack"));
  }

  private int second() {
    String needs = "two values on the stack";
    return car(require(cdr(require(s, needs)), needs));
  }

  /** The code from the first operand on. */
  private int operands() {
    return require(cdr(c), "an operand in the code");
  }

  /** The code from the second operand on. */
  private int secondOperands() {
    return require(cdr(operands()), "two branches in the code");
  }

  private boolean isSmall(int value) {
    return memory.tag(value) == Tag.INT;
  }

  private int require(int list, String needs) {
    if (!memory.isPair(list)) {
      throw lacks(needs);
    }
    return list;
  }

  private void requireDump(byte tag, String entry) {
    if (memory.tag(d) != tag) {
      throw lacks(entry + " on top of the dump");
    }
  }

  private void requireDialect(Op op) {
    if (!op.belongsTo(dialect)) {
      throw Fault.atRunTime(
          op + " (" + op.opcode() + ") is not an instruction of the " + dialect + " dialect");
    }
  }

  private Fault lacks(String needs) {
    return Fault.atRunTime(
        requireNonNull(Instructions.at(memory, c)).mnemonic() + " needs " + needs);
  }
}

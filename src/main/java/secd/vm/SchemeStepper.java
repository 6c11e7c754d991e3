package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.isa.Builtin;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.SchemeOp;
import secd.isa.SchemeValues;
import secd.memory.Tag;

/**
 * The machine for Scheme source: the book's, with a few rules changed and a few added. Each comment
 * is the rule of {@link secd.isa.Rules}, in which u is the unspecified value. A rule makes its
 * cells before it changes anything, as in {@link Stepper}.
 */
public final class SchemeStepper extends Stepper {
  private final SchemeValues values;

  public SchemeStepper(Operations operations, Settings settings) {
    super(operations, settings);
    values = operations.schemeValues(devices);
  }

  @Override
  void execute(@Nullable Instruction instruction) {
    if (instruction instanceof Op op) {
      switch (op) {
        case CAR -> car();
        case CDR -> cdr();
        case ATOM -> atom();
        case EQ -> eq();
        default -> super.execute(op);
      }
    } else if (instruction instanceof SchemeOp op) {
      apply(op);
    } else if (instruction instanceof Builtin builtin) {
      builtin(builtin);
    } else {
      super.execute(instruction);
    }
  }

  private void apply(SchemeOp op) {
    switch (op) {
      case ST -> st();
      case SET_CAR -> setCar();
      case SET_CDR -> setCdr();
      case POP -> pop();
      case SWAP -> swap();
      case ARGS -> args();
      case REST -> rest();
      case SAVE -> save();
      case RESTORE -> restore();
    }
  }

  // The book's rules that differ

  /** {@code ((a . b) . s) e (CAR . c) d -> (a . s) e c d}, unless (a . b) is a closure. */
  private void car() {
    needValue();
    operations.requireDataPair(c, first(s));
    replaceTop(car(first(s)));
  }

  /** {@code ((a . b) . s) e (CDR . c) d -> (b . s) e c d}, unless (a . b) is a closure. */
  private void cdr() {
    needValue();
    operations.requireDataPair(c, first(s));
    replaceTop(cdr(first(s)));
  }

  /**
   * {@code (a . s) e (ATOM . c) d -> (x . s) e c d}, where x is F if a is a pair and no closure,
   * else T.
   */
  private void atom() {
    needValue();
    replaceTop(truth(!memory.isDataPair(first(s))));
  }

  /**
   * {@code (b a . s) e (EQ . c) d -> (x . s) e c d}, where x is T if a and b are one cell or the
   * same atom, else F.
   */
  private void eq() {
    needTwoValues();
    replaceTwo(truth(first(s) == second(s) || memory.isSameAtom(first(s), second(s))));
  }

  /** A promise may be entered again before it has a value, by itself or after an escape. */
  @Override
  void requireEnterable(int recipe) {}

  /** A copy of the value would not be {@code eq?} to it, so a promise only points to its value. */
  @Override
  void update(int x) {
    int promise = first(first(d));
    int value = memory.tag(promise) == Tag.FORCED ? car(promise) : x;
    int stack = cons(value, cdr(first(d)));
    memory.rewrite(promise, Tag.FORCED, value, NIL);
    forcing--;
    resume(stack);
  }

  // Scheme's own instructions

  /**
   * {@code (x . s) e (ST (i . j) . c) d -> (u . s) e c d}, and x becomes item j of frame i of e.
   */
  private void st() {
    needOperand();
    needValue();
    int items = operations.locateItems(c, e);
    int x = first(s);
    s = unspecifiedOn(cdr(s));
    memory.rewrite(items, memory.tag(items), x, cdr(items));
    c = cddr(c);
  }

  /** {@code (x p . s) e (SET-CAR . c) d -> (u . s) e c d}, and x becomes the car of p. */
  private void setCar() {
    needTwoValues();
    operations.requireDataPair(c, second(s));
    changePair(second(s), first(s), cdr(second(s)));
  }

  /** {@code (x p . s) e (SET-CDR . c) d -> (u . s) e c d}, and x becomes the cdr of p. */
  private void setCdr() {
    needTwoValues();
    operations.requireDataPair(c, second(s));
    changePair(second(s), car(second(s)), first(s));
  }

  /** {@code (x . s) e (POP . c) d -> s e c d} */
  private void pop() {
    needValue();
    s = cdr(s);
    c = cdr(c);
  }

  /** {@code (b a . s) e (SWAP . c) d -> (a b . s) e c d} */
  private void swap() {
    needTwoValues();
    w = cons(first(s), cddr(s));
    s = cons(second(s), w);
    c = cdr(c);
  }

  /** {@code s (v . e) (ARGS n . c) d -> s (v . e) c d}, if v has n items. */
  private void args() {
    needOperand();
    operations.furtherArguments(c, e, false);
    c = cddr(c);
  }

  /**
   * {@code s (v . e) (REST n . c) d -> (x . s) (v . e) c d}, where x is v without its first n
   * items.
   */
  private void rest() {
    needOperand();
    s = cons(operations.furtherArguments(c, e, true), s);
    c = cddr(c);
  }

  /** {@code s e (SAVE . c) d -> (d . s) e c d} */
  private void save() {
    if (Dumps.startsWithBranch(memory, d)) {
      throw Fault.atRunTime(code.nameAt(c) + " cannot stand inside a branch");
    }
    push(d);
  }

  /** {@code ((s e c . d) x . s') e' (RESTORE . c') d' -> (x . s) e c d} */
  private void restore() {
    needTwoValues();
    int dump = first(s);
    if (memory.tag(dump) != Tag.CALL) {
      throw operations.wrongOperand(c, "a dump that SAVE has given inside a function", dump);
    }
    int stack = cons(second(s), first(dump));
    d = dump;
    resume(stack);
  }

  /** {@code (k b a . s) e (OP . c) d -> (x . s) e c d}, for up to three operands. */
  private void builtin(Builtin builtin) {
    int count = builtin.inputs();
    needValues(count);
    w = builtin.apply(values, operand(count - 1), operand(count - 2), operand(count - 3));
    s = cons(w, operations.drop(s, count));
    c = cdr(c);
  }

  /** The value so far beneath the top of S; NIL for an operand that the builtin does not have. */
  private int operand(int depth) {
    return depth < 0 ? NIL : first(operations.drop(s, depth));
  }

  private void changePair(int pair, int car, int cdr) {
    s = unspecifiedOn(cddr(s));
    memory.rewrite(pair, memory.tag(pair), car, cdr);
    c = cdr(c);
  }

  private int unspecifiedOn(int stack) {
    w = memory.scheme().unspecified();
    return cons(w, stack);
  }

  @Override
  protected Stepper sameKind(Operations copy, Settings settings) {
    return new SchemeStepper(copy, settings);
  }
}

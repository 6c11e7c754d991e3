package secd.vm;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import secd.isa.CodeReader;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.isa.Rule;
import secd.memory.Tag;

/**
 * The transitions of the machine, one method a rule. This is the specification. Each comment is the
 * rule of {@link secd.isa.Rules}, in the book's notation, and a test holds it to that.
 *
 * <p>{@link Preconditions} has checked the registers before a rule runs. A rule makes all its cells
 * before it changes S, E, C or D, so running out of memory also leaves the machine where it was.
 * Any cons may collect, so a half-built result hangs from W.
 */
public class Stepper extends Registers {
  public final Operations operations;
  public final Devices devices = new Devices();
  protected final CodeReader code;
  private final Preconditions preconditions;
  private final SpecialCases specialCases;
  private final Warnings warnings;
  public boolean halted;

  /** How many recipes the dump is forcing. */
  int forcing;

  @SuppressWarnings("this-escape") // The three helpers only keep the reference.
  public Stepper(Operations operations, Settings settings) {
    super(operations.memory());
    this.operations = operations;
    code = operations.code();
    preconditions = new Preconditions(this);
    specialCases = new SpecialCases(this, settings.tailCalls());
    warnings = new Warnings(this);
  }

  final void step() {
    Instruction instruction = code.instructionAt(c);
    preconditions.check(instruction);
    warnings.review(instruction);
    Rule.Case special = specialCase(instruction);
    if (special != null) {
      apply(special);
    } else if (instruction instanceof Primitive primitive) {
      arithmetic(primitive);
    } else if (instruction instanceof Comparison comparison) {
      compare(comparison);
    } else {
      apply((Op) requireNonNull(instruction));
    }
    w = NIL;
  }

  /** The exception to the next instruction's rule that applies now, if any. */
  protected Rule.@Nullable Case specialCase(@Nullable Instruction instruction) {
    return specialCases.find(instruction);
  }

  protected void apply(Op op) {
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
      case CAR -> replaceTop(car(first(s)));
      case CDR -> replaceTop(cdr(first(s)));
      case ATOM, NULL, NUMBER, SYMBOL -> replaceTop(truth(operations.holds(op, first(s))));
      case CONS -> cons();
      case EQ -> replaceTwo(truth(memory.isSameAtom(first(s), second(s))));
      case STOP -> halted = true;
      case NIL -> push(NIL);
      case LDE -> lde();
      case AP0 -> force(cdr(c));
      case UPD -> update(first(s));
      case SOR -> sor();
      case NON -> non();
      case ERROR -> throw operations.error(first(s));
      case TRACE -> trace();
      default -> throw new IllegalStateException(op + " belongs to the Oxford machine");
    }
  }

  protected void apply(Rule.Case special) {
    switch (special) {
      case FINAL_AP, FORCE_VALUE -> c = cdr(c);
      case FORCE_AGAIN -> replaceTop(car(first(s)));
      case TAIL_AP -> call(first(s), second(s), specialCases.tailCallDump());
      case TAIL_RAP -> tieKnot(specialCases.tailCallDump());
      case END_OF_CODE -> halted = true;
      default -> throw new IllegalStateException(special + " belongs to the Oxford machine");
    }
  }

  /** {@code s e (LD (i . j) . c) d -> (x . s) e c d}, where x is item j of frame i of e. */
  private void ld() {
    s = cons(operations.locate(c, e), s);
    c = cddr(c);
  }

  /** {@code s e (LDC x . c) d -> (x . s) e c d} */
  private void ldc() {
    s = cons(second(c), s);
    c = cddr(c);
  }

  /** {@code s e (LDF c' . c) d -> ((c' . e) . s) e c d} */
  private void ldf() {
    w = memory.cons(Tag.CLOSURE, second(c), e);
    s = cons(w, s);
    c = cddr(c);
  }

  /** {@code ((c' . e') v . s) e (AP . c) d -> NIL (v . e') c' (s e c . d)} */
  private void ap() {
    w = cons(cdr(c), d); // (c . d)
    w = cons(e, w); // (e c . d)
    w = memory.cons(Tag.CALL, cddr(s), w); // (s e c . d)
    call(first(s), second(s), w);
  }

  /** Enters the closure {@code (c' . e')}: {@code NIL (arguments . e') c' dump}. */
  protected final void call(int closure, int arguments, int dump) {
    e = cons(arguments, cdr(closure));
    s = NIL;
    c = car(closure);
    d = dump;
  }

  /** {@code (x . s') e' (RTN . c') (s e c . d) -> (x . s) e c d} */
  private void rtn() {
    resume(cons(first(s), first(d)));
  }

  /** Goes on from the dump's entry {@code (s e c . d)}, but with {@code stack} for S. */
  final void resume(int stack) {
    s = stack;
    e = second(d);
    c = first(cddr(d));
    d = cdr(cddr(d));
  }

  /** {@code s e (DUM . c) d -> s (Ω . e) c d} */
  private void dum() {
    e = memory.cons(Tag.DUMMY, NIL, e);
    c = cdr(c);
  }

  /** {@code ((c' . e') v . s) (Ω . e) (RAP . c) d -> NIL e' c' (s e c . d)}; v replaces Ω in e'. */
  private void rap() {
    tieKnot(entry(Tag.CALL, cddr(s), cdr(e), cdr(c)));
  }

  private void tieKnot(int dump) {
    int closure = first(s);
    e = cdr(closure);
    memory.rewrite(e, Tag.CONS, second(s), cdr(e));
    s = NIL;
    c = car(closure);
    d = dump;
  }

  /** Builds {@code (stack environment code . d)} in W, as {@link #ap} does, and gives it. */
  protected final int entry(byte tag, int stack, int environment, int code) {
    w = cons(code, d);
    w = cons(environment, w);
    w = memory.cons(tag, stack, w);
    return w;
  }

  /** {@code (x . s) e (SEL ct cf . c) d -> s e cx (c . d)}; cx is ct if x is true, else cf. */
  private void sel() {
    int branches = cdr(c);
    d = cons(cddr(branches), d);
    c = code.notation().isTrue(memory, first(s)) ? first(branches) : second(branches);
    s = cdr(s);
  }

  /** {@code s e (JOIN . c') (c . d) -> s e c d} */
  private void join() {
    c = car(d);
    d = cdr(d);
  }

  /** {@code (a b . s) e (CONS . c) d -> ((a . b) . s) e c d} */
  private void cons() {
    w = cons(first(s), second(s));
    replaceTwo(w);
  }

  /** {@code (b a . s) e (ADD . c) d -> (x . s) e c d}, where x is a ADD b; the others are alike. */
  private void arithmetic(Primitive primitive) {
    w = operations.arithmetic(primitive, leftOperand(), rightOperand());
    replaceTwo(w);
  }

  /** {@code (b a . s) e (LEQ . c) d -> (x . s) e c d}, where x says whether a <= b. */
  private void compare(Comparison comparison) {
    replaceTwo(truth(comparison.holds(operations.order(leftOperand(), rightOperand()))));
  }

  /** {@code s e (LDE c' . c) d -> ({c';e} . s) e c d} */
  private void lde() {
    w = memory.cons(Tag.RECIPE, second(c), e);
    s = cons(w, s);
    c = cddr(c);
  }

  /**
   * {@code (r . s) e (AP0 . c) d -> NIL e' c' ((r . s) e c . d)}, where r is {@code {c';e'}} and c
   * is {@code next}.
   */
  public final void force(int next) {
    int recipe = first(s);
    operations.requireNotForcing(recipe);
    d = entry(Tag.UPDATE, s, e, next);
    memory.rewrite(recipe, Tag.FORCING, car(recipe), cdr(recipe));
    forcing++;
    s = NIL;
    e = cdr(recipe);
    c = car(recipe);
  }

  /** {@code (x . s') e' (UPD . c') ((r . s) e c . d) -> (x . s) e c d}; x overwrites r. */
  final void update(int x) {
    int stack = cons(x, cdr(first(d)));
    memory.updateRecipe(first(first(d)), x);
    forcing--;
    resume(stack);
  }

  /** {@code s e (SOR c1 c2 . c) d r -> s e c1 (c . d) (s e c2 (c . d) . r)} */
  private void sor() {
    int branches = cdr(c);
    w = cons(cddr(branches), d);
    int dump = w;
    w = cons(w, r);
    w = cons(second(branches), w);
    w = cons(e, w);
    r = cons(s, w);
    c = first(branches);
    d = dump;
  }

  /** {@code s' e' (NON . c') d' (s e c d . r) -> s e c d r} */
  private void non() {
    s = first(r);
    e = second(r);
    c = first(cddr(r));
    d = second(cddr(r));
    r = cddr(cddr(r));
  }

  /** {@code (x a . s) e (TRACE . c) d -> (x . s) e c d}, and a and x are written to the log. */
  private void trace() {
    String line = operations.showInFull(second(s)) + " " + operations.showInFull(first(s));
    replaceTwo(first(s));
    devices.log.trace(line);
  }

  protected final void push(int value) {
    s = cons(value, s);
    c = cdr(c);
  }

  protected final void replaceTop(int value) {
    s = cons(value, cdr(s));
    c = cdr(c);
  }

  private void replaceTwo(int value) {
    s = cons(value, cddr(s));
    c = cdr(c);
  }

  final int leftOperand() {
    return code.notation().topIsLeft() ? first(s) : second(s);
  }

  final int rightOperand() {
    return code.notation().topIsLeft() ? second(s) : first(s);
  }

  private static int truth(boolean holds) {
    return holds ? T : F;
  }

  /** A stepper of the same kind, for a copy of the memory. */
  protected Stepper sameKind(Operations copy, Settings settings) {
    return new Stepper(copy, settings);
  }
}

package secd.vm;

import org.jspecify.annotations.Nullable;
import secd.isa.Comparison;
import secd.isa.Instruction;
import secd.isa.Op;
import secd.isa.Primitive;
import secd.isa.Rule;
import secd.memory.Tag;

/**
 * The transitions of the machine, one method a rule. This is the specification. Each comment is the
 * rule of {@link secd.isa.Rules}, in the book's notation, and a test holds it to that. The Oxford
 * machine's own rules are in {@code OxfordStepper}, and Scheme's in {@link SchemeStepper}.
 *
 * <p>A rule first says which {@link Preconditions} it needs, and faults without them. It makes all
 * its cells before it changes S, E, C or D, so running out of memory also leaves the machine where
 * it was. Any cons may collect, so a half-built result is kept in the working register W, which is
 * a root. The register R holds the open choices.
 */
public class Stepper extends Preconditions {
  public final Devices devices = new Devices();
  final Warnings warnings;
  public boolean halted;

  /** Whether it has halted because READ found no more input, and so has no result. */
  public boolean hasRunOutOfInput;

  /** Tries a course's own rules first; null unless the notation has some. */
  final @Nullable CourseStepper course;

  @SuppressWarnings("this-escape") // It only keeps the reference, and reads the notation.
  public Stepper(Operations operations, Settings settings) {
    super(operations, settings);
    warnings = new Warnings(operations, devices);
    course = code.notation().hasRules() ? new CourseStepper(this) : null;
  }

  final void step() {
    if (course == null) {
      applyBuiltInRule();
    } else {
      course.step();
    }
    w = NIL;
  }

  final void applyBuiltInRule() {
    execute(code.instructionAt(c));
  }

  void execute(@Nullable Instruction instruction) {
    if (instruction instanceof Op op) {
      apply(op);
    } else if (instruction instanceof Primitive primitive) {
      arithmetic(primitive);
    } else if (instruction instanceof Comparison comparison) {
      compare(comparison);
    } else {
      endOfCode();
    }
  }

  private void apply(Op op) {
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
      case CAR -> car();
      case CDR -> cdr();
      case ATOM -> atom();
      case CONS -> cons();
      case EQ -> eq();
      case STOP -> stop();
      case LDE -> lde();
      case UPD -> upd();
      case AP0 -> ap0();
      case SOR -> sor();
      case NON -> non();
      case ERROR -> error();
      case TRACE -> trace();
      case NUMBER -> number();
      case SYMBOL -> symbol();
      case NIL -> nil();
      case NULL -> isNull();
      case READ, PRINT, IMPLODE, EXPLODE -> applyOxford(op);
    }
  }

  /** Only the Oxford machine's code has these instructions. */
  protected void applyOxford(Op op) {
    throw new IllegalStateException(op + " belongs to the Oxford machine");
  }

  // The book's instructions

  /** {@code s e (LD (i . j) . c) d -> (x . s) e c d}, where x is item j of frame i of e. */
  private void ld() {
    needOperand();
    s = cons(operations.locate(c, e), s);
    c = cddr(c);
  }

  /** {@code s e (LDC x . c) d -> (x . s) e c d} */
  private void ldc() {
    needOperand();
    s = cons(second(c), s);
    c = cddr(c);
  }

  /** {@code s e (LDF c' . c) d -> ((c' . e) . s) e c d} */
  private void ldf() {
    needOperand();
    w = memory.cons(Tag.CLOSURE, second(c), e);
    s = cons(w, s);
    c = cddr(c);
  }

  /** {@code ((c' . e') v . s) e (AP . c) d -> NIL (v . e') c' (s e c . d)} */
  private void ap() {
    needFunctionAndArguments();
    if (cases.isFinalApWithoutCall()) {
      finalAp();
    } else if (cases.isTailCall()) {
      tailAp();
    } else {
      w = cons(cdr(c), d); // (c . d)
      w = cons(e, w); // (e c . d)
      w = memory.cons(Tag.CALL, cddr(s), w); // (s e c . d)
      call(first(s), second(s), w);
    }
  }

  /** {@code (x . s') e' (RTN . c') (s e c . d) -> (x . s) e c d} */
  private void rtn() {
    needCallOnDump();
    needValue();
    resume(cons(first(s), first(d)));
  }

  /** {@code s e (DUM . c) d -> s (Ω . e) c d} */
  private void dum() {
    e = memory.cons(Tag.DUMMY, NIL, e);
    c = cdr(c);
  }

  /**
   * {@code ((c' . e') v . s) (Ω . e) (RAP . c) d -> NIL e' c' (s e c . d)}, where v replaces the Ω
   * of e'.
   */
  private void rap() {
    needFunctionInDummyFrame();
    if (cases.isTailCall()) {
      tailRap();
    } else {
      tieKnot(entry(Tag.CALL, cddr(s), cdr(e), cdr(c)));
    }
  }

  /** {@code (x . s) e (SEL ct cf . c) d -> s e cx (c . d)}, where cx is ct if x is T, else cf. */
  private void sel() {
    needBranches();
    needValue();
    warnings.reviewTest(c, first(s));
    int branches = cdr(c);
    d = cons(cddr(branches), d);
    c = code.notation().isTrue(memory, first(s)) ? first(branches) : second(branches);
    s = cdr(s);
  }

  /** {@code s e (JOIN . c') (c . d) -> s e c d} */
  private void join() {
    needBranchOnDump();
    c = car(d);
    d = cdr(d);
  }

  /** {@code ((a . b) . s) e (CAR . c) d -> (a . s) e c d} */
  private void car() {
    needPair();
    replaceTop(car(first(s)));
  }

  /** {@code ((a . b) . s) e (CDR . c) d -> (b . s) e c d} */
  private void cdr() {
    needPair();
    replaceTop(cdr(first(s)));
  }

  /**
   * {@code (a . s) e (ATOM . c) d -> (x . s) e c d}, where x is T if a is a number or a symbol,
   * else F.
   */
  private void atom() {
    needValue();
    replaceTop(truth(memory.isAtom(first(s))));
  }

  /** {@code (a b . s) e (CONS . c) d -> ((a . b) . s) e c d} */
  private void cons() {
    needTwoValues();
    w = cons(first(s), second(s));
    replaceTwo(w);
  }

  /**
   * {@code (b a . s) e (EQ . c) d -> (x . s) e c d}, where x is T if a and b are the same atom,
   * else F.
   */
  private void eq() {
    needTwoValues();
    replaceTwo(truth(memory.isSameAtom(first(s), second(s))));
  }

  /** {@code (b a . s) e (ADD . c) d -> (x . s) e c d}, where x is a ADD b. */
  private void arithmetic(Primitive primitive) {
    needTwoNumbers();
    w = operations.arithmetic(primitive, leftOperand(), rightOperand());
    replaceTwo(w);
  }

  /** {@code (b a . s) e (LEQ . c) d -> (x . s) e c d}, where x is T if a <= b, else F. */
  private void compare(Comparison comparison) {
    needTwoNumbers();
    replaceTwo(truth(comparison.holds(operations.order(leftOperand(), rightOperand()))));
  }

  /** {@code (x . s) e (STOP . c) d}: the machine halts with x. */
  protected void stop() {
    needValue();
    halted = true;
  }

  // Delay and choice

  /** {@code s e (LDE c' . c) d -> ({c';e} . s) e c d} */
  private void lde() {
    needOperand();
    w = memory.cons(Tag.RECIPE, second(c), e);
    s = cons(w, s);
    c = cddr(c);
  }

  /** {@code (r . s) e (AP0 . c) d -> NIL e' c' ((r . s) e c . d)}, where r is {c';e'}. */
  private void ap0() {
    needValue();
    if (!memory.isRecipe(first(s))) {
      forceValue();
    } else if (memory.tag(first(s)) == Tag.FORCED) {
      forceAgain();
    } else {
      force(cdr(c));
    }
  }

  /**
   * {@code (x . s') e' (UPD . c') ((r . s) e c . d) -> (x . s) e c d}, and x overwrites the recipe
   * r.
   */
  private void upd() {
    needRecipeOnDump();
    needValue();
    update(first(s));
  }

  /** {@code s e (SOR c1 c2 . c) d r -> s e c1 (c . d) (s e c2 (c . d) . r)} */
  private void sor() {
    needBranches();
    needFreedomToChoose("OR");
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
    needFreedomToChoose("NONE");
    needOpenChoice();
    s = first(r);
    e = second(r);
    c = first(cddr(r));
    d = second(cddr(r));
    r = cddr(cddr(r));
  }

  // Further instructions

  /** {@code (v . s) e (ERROR . c) d}: the run fails, with the items of v as its message. */
  private void error() {
    needValue();
    throw operations.error(first(s));
  }

  /** {@code (x a . s) e (TRACE . c) d -> (x . s) e c d}, and a and x are written to the log. */
  private void trace() {
    needTwoValues();
    int label = second(s);
    replaceTwo(first(s));
    operations.trace(label, first(s), devices.log);
  }

  /** {@code (a . s) e (NUMBER . c) d -> (x . s) e c d}, where x is T if a is a number, else F. */
  private void number() {
    needValue();
    replaceTop(truth(memory.isNumber(first(s))));
  }

  /** {@code (a . s) e (SYMBOL . c) d -> (x . s) e c d}, where x is T if a is a symbol, else F. */
  private void symbol() {
    needValue();
    replaceTop(truth(memory.isSymbol(first(s))));
  }

  /** {@code s e (NIL . c) d -> (NIL . s) e c d} */
  private void nil() {
    push(NIL);
  }

  /** {@code (a . s) e (NULL . c) d -> (x . s) e c d}, where x is T if a is NIL, else F. */
  private void isNull() {
    needValue();
    replaceTop(truth(memory.isNil(first(s))));
  }

  // Special cases

  /**
   * {@code (x NIL) e (AP STOP . c) NIL -> (x NIL) e (STOP . c) NIL}, as the program has no
   * arguments and its value x is no function.
   */
  private void finalAp() {
    c = cdr(c);
  }

  /**
   * {@code ((c' . e') v . s) e (AP . c) d -> NIL (v . e') c' d'}, a call in tail position, where d'
   * is d without the entries of its branches.
   */
  private void tailAp() {
    call(first(s), second(s), Dumps.innermostCall(memory, d));
  }

  /**
   * {@code ((c' . e') v . s) (Ω . e) (RAP . c) d -> NIL e' c' d'}, a call in tail position, where
   * d' is d without the entries of its branches and v replaces the Ω of e'.
   */
  private void tailRap() {
    tieKnot(Dumps.innermostCall(memory, d));
  }

  /** {@code (x . s) e (AP0 . c) d -> (x . s) e c d}, as x is no recipe. */
  private void forceValue() {
    c = cdr(c);
  }

  /**
   * {@code (r . s) e (AP0 . c) d -> (x . s) e c d}, where r has already been forced, and x is its
   * value.
   */
  private void forceAgain() {
    replaceTop(car(first(s)));
  }

  /** {@code (x . s) e NIL d}: the machine halts with x, as the code has ended. */
  protected void endOfCode() {
    needEndOfCode();
    warnings.reviewEnd(d);
    halted = true;
  }

  /** The exception to the next instruction's rule that applies now, if any. */
  protected Rule.@Nullable Case specialCase() {
    return course != null && course.nextRule() != null ? null : cases.find();
  }

  // What several rules share

  /** Enters the closure {@code (c' . e')}: {@code NIL (arguments . e') c' dump}. */
  protected final void call(int closure, int arguments, int dump) {
    e = cons(arguments, cdr(closure));
    s = NIL;
    c = car(closure);
    d = dump;
  }

  /** Enters the closure on S, once the list beneath it has become its first frame. */
  private void tieKnot(int dump) {
    int closure = first(s);
    e = cdr(closure);
    memory.rewrite(e, Tag.CONS, second(s), cdr(e));
    s = NIL;
    c = car(closure);
    d = dump;
  }

  /** Enters the recipe on S, which is to return to the code {@code next}. */
  public final void force(int next) {
    int recipe = first(s);
    requireEnterable(recipe);
    d = entry(Tag.UPDATE, s, e, next);
    memory.rewrite(recipe, Tag.FORCING, car(recipe), cdr(recipe));
    forcing++;
    s = NIL;
    e = cdr(recipe);
    c = car(recipe);
  }

  void requireEnterable(int recipe) {
    operations.requireNotForcing(recipe);
  }

  /** Overwrites the recipe that is being forced with {@code x}, and returns from it. */
  void update(int x) {
    int stack = cons(x, cdr(first(d)));
    memory.updateRecipe(first(first(d)), x);
    forcing--;
    resume(stack);
  }

  /** Builds {@code (stack environment code . d)} in W, as {@link #ap} does, and gives it. */
  protected final int entry(byte tag, int stack, int environment, int code) {
    w = cons(code, d);
    w = cons(environment, w);
    w = memory.cons(tag, stack, w);
    return w;
  }

  /** Goes on from the dump's entry {@code (s e c . d)}, but with {@code stack} for S. */
  final void resume(int stack) {
    s = stack;
    e = second(d);
    c = first(cddr(d));
    d = cdr(cddr(d));
  }

  protected final void push(int value) {
    s = cons(value, s);
    c = cdr(c);
  }

  protected final void replaceTop(int value) {
    s = cons(value, cdr(s));
    c = cdr(c);
  }

  final void replaceTwo(int value) {
    s = cons(value, cddr(s));
    c = cdr(c);
  }

  static int truth(boolean holds) {
    return holds ? T : F;
  }

  /** A stepper of the same kind, for a copy of the memory. */
  protected Stepper sameKind(Operations copy, Settings settings) {
    return new Stepper(copy, settings);
  }
}

package secd.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.host.InputFile;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notations;
import secd.isa.ObjectCode;
import secd.isa.Strategy;
import secd.loader.Loader;
import secd.snapshot.Snapshots;
import secd.vm.Settings;
import secd.vm.Vm;

/** Small programs that between them use every register, role, kind of value and language. */
public enum Samples {
  FACTORIAL(
      Dialect.BOOK,
      "(LETREC (FACT 25) (FACT LAMBDA (N) (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))"),
  PRELUDE(Dialect.BOOK, "(REVERSE (MAP (LAMBDA (X) (LET (CONS Y Y) (Y . X))) (RANGE 1 12)))"),
  CHOICE(
      Dialect.BOOK,
      "(LETREC (LET (IF (EQ (MUL N N) 81) N (NONE)) (N FROM 1)) (FROM LAMBDA (N) (OR N (FROM (ADD N"
          + " 1)))))"),
  RECIPES(
      Dialect.BOOK,
      "(LET (LIST (FORCE A) (EQ A 'X) (FORCE (FORCE B)) B (FORCE C) (EQ (FORCE C) NIL)) (A DELAY"
          + " 'X) (B DELAY (DELAY (LENGTH (RANGE 1 9)))) (C DELAY NIL))"),
  FAULT(
      Dialect.BOOK, "(LETREC (G 9)\n (G LAMBDA (N) (IF (EQ N 0) (CAR N) (ADD 1 (G (SUB N 1))))))"),
  EARLY_READ(Dialect.BOOK, "(LETREC A (A CONS B B) (B LENGTH (RANGE 1 5)))"),
  LAZY(
      Dialect.OXFORD,
      """
      (letrec (take (quote 6) (from (quote 1)))
        (from lambda (n) (cons n (from (add n (quote 1)))))
        (take lambda (n l)
          (if (eq n (quote 0)) (quote NIL) (cons (head l) (take (sub n (quote 1)) (tail l))))))\
      """),
  BY_NEED(Language.BOOK.by(Strategy.NEED), Texts.ENDLESS_LIST),
  BY_NAME(Language.BOOK.by(Strategy.NAME), Texts.ENDLESS_LIST),
  SCHEME_DATA(
      scheme(),
      """
      (define-record-type point (make-point x) point? (x point-x set-point-x!))
      (define v (vector 1.5 -1/3 #\\λ (string #\\a #\\") (make-point +inf.0) -0.0))
      (define (churn n) (when (> n 0) (make-vector 90 n) (churn (- n 1))))
      (string-set! (vector-ref v 3) 0 #\\newline)
      (set-point-x! (vector-ref v 4) v)
      (churn 12)
      (display "done")
      (vector-set! v 0 (* 2 (vector-ref v 0)))
      v
      """),
  SCHEME_CONTROL(
      scheme(),
      """
      (define again #f)
      (define seen '())
      (define p (delay (call/cc (lambda (k) (set! again k) 0))))
      (set! seen (cons (force p) seen))
      (if (< (length seen) 3) (again (length seen)))
      (call-with-values (lambda () (values seen 2)) list)
      """);

  private static final class Texts {
    static final String ENDLESS_LIST =
        "(LETREC (LIST (CAR (CDR (CDR (FROM 1)))) 'END) (FROM LAMBDA (N) (CONS N (FROM (ADD N"
            + " 1)))))";
  }

  private final ObjectCode program;

  Samples(Dialect dialect, String text) {
    program = compile(text, dialect);
  }

  Samples(Language language, String text) {
    program =
        new Compiler(language)
            .compile(new Source("sample", text), language.notation().hasFinalAp());
  }

  private static Language scheme() {
    return new Language(Dialect.BOOK, Notations.named("scheme"));
  }

  public static ObjectCode compile(String text, Dialect dialect) {
    return new Compiler(Language.of(dialect)).compile(new Source("sample", text), true);
  }

  /** A machine with so few cells that it collects often. */
  public Vm start(int spareCells, boolean stress, boolean tailCalls) {
    int cells = program.memory().inUse() + (int) program.memory().scheme().weight() + spareCells;
    return Loader.start(
        program,
        List.of(),
        Settings.ofCells(cells)
            .with(Settings.Option.GC_STRESS, stress)
            .with(Settings.Option.TAIL_CALLS, tailCalls));
  }

  public static Replay replay(Vm vm) {
    return new Replay(vm, Journal.silent(), Long.MAX_VALUE, Replay.DEFAULT_BUDGET);
  }

  public static String json(Vm vm) {
    var out = new StringWriter();
    try {
      Snapshots.write(vm, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toString();
  }

  public static Vm restore(String json) {
    return InputFile.parse(
        "saved.json", new ByteArrayInputStream(json.getBytes(UTF_8)), Snapshots::read);
  }
}

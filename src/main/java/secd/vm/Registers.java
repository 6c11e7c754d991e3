package secd.vm;

import java.util.function.Function;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.memory.Tag;

/** The state of the machine. Each register is the address of a cell; FF is the memory's own. */
abstract class Registers {
  static final int NIL = Cells.NIL;
  static final int T = Memory.T;
  static final int F = Memory.F;

  final Memory memory;

  /** The stack. */
  int s;

  /** The environment: a list of frames. */
  int e;

  /** The control: the code that is still to run. */
  int c;

  /** The dump: where to go on after a branch or a call. */
  int d;

  /** The working register. Any cons may collect, so a half-built result hangs from here. */
  int w;

  /** The resumption list: the choices that are still open. */
  int r;

  Registers(Memory memory) {
    this.memory = memory;
  }

  final int get(Register register) {
    return switch (register) {
      case S -> s;
      case E -> e;
      case C -> c;
      case D -> d;
      case NIL -> NIL;
      case T -> T;
      case F -> F;
      case W -> w;
      case FF -> memory.free();
      case R -> r;
    };
  }

  final void setAll(Function<Register, Integer> values) {
    s = values.apply(Register.S);
    e = values.apply(Register.E);
    c = values.apply(Register.C);
    d = values.apply(Register.D);
    w = values.apply(Register.W);
    r = values.apply(Register.R);
  }

  final int car(int pair) {
    return memory.car(pair);
  }

  final int cdr(int pair) {
    return memory.cdr(pair);
  }

  final int cons(int car, int cdr) {
    return memory.cons(car, cdr);
  }

  /** Sets W to the dump entry {@code (stack environment code . d)}. */
  final void buildEntry(byte tag, int stack, int environment, int code) {
    w = cons(code, d);
    w = cons(environment, w);
    w = memory.cons(tag, stack, w);
  }

  /** {@code d = (s e c . d') -> s e c d'}, but with {@code stack} for S. */
  final void popEntry(int stack) {
    s = stack;
    e = car(cdr(d));
    c = car(cdr(cdr(d)));
    d = cdr(cdr(cdr(d)));
  }

  /** Whether the top of the dump is the one item that SEL or SOR pushed. */
  final boolean isBranch(int dump) {
    return memory.tag(dump) == Tag.CONS;
  }
}

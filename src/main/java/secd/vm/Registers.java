package secd.vm;

import java.util.function.Function;
import secd.memory.Cells;
import secd.memory.Memory;

/** The state of the machine. Each register is the address of a cell; FF is the memory's own. */
public abstract class Registers {
  public static final int NIL = Cells.NIL;
  public static final int T = Memory.T;
  public static final int F = Memory.F;

  public final Memory memory;

  /** The stack. */
  public int s;

  /** The environment: a list of frames. */
  public int e;

  /** The control: the code that is still to run. */
  public int c;

  /** The dump: where to go on after a branch or a call. */
  public int d;

  /** The working register. Any cons may collect, so a half-built result hangs from here. */
  public int w;

  /** The resumption list: the choices that are still open. */
  public int r;

  Registers(Memory memory) {
    this.memory = memory;
  }

  public final int get(Register register) {
    return switch (register) {
      case S -> s;
      case E -> e;
      case C -> c;
      case D -> d;
      case NIL -> NIL;
      case T -> T;
      case F -> F;
      case W -> w;
      case FF -> memory.freeList().head();
      case R -> r;
    };
  }

  public final void setAll(Function<Register, Integer> values) {
    s = values.apply(Register.S);
    e = values.apply(Register.E);
    c = values.apply(Register.C);
    d = values.apply(Register.D);
    w = values.apply(Register.W);
    r = values.apply(Register.R);
  }

  public final int car(int pair) {
    return memory.car(pair);
  }

  public final int cdr(int pair) {
    return memory.cdr(pair);
  }

  public final int cons(int car, int cdr) {
    return memory.cons(car, cdr);
  }

  /** The first item of a list. */
  public final int first(int list) {
    return car(list);
  }

  public final int second(int list) {
    return car(cdr(list));
  }

  /** A list without its first two items. */
  public final int cddr(int list) {
    return cdr(cdr(list));
  }
}

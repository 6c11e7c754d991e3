package secd;

/** The nine registers of the machine, and the one that choice adds. Each holds an address. */
public enum Register {
  /** The stack, top first. */
  S,
  /** The environment: a list of frames, innermost first. */
  E,
  /** The control: the code that is still to run. */
  C,
  /** The dump: where to go on after a branch or a call. */
  D,
  /** The symbol NIL. */
  NIL,
  /** The symbol T. */
  T,
  /** The symbol F. */
  F,
  /**
   * The working register, which holds a half-built result within a step and is NIL between steps.
   */
  W,
  /** The head of the free list; 0 if no cell is free. */
  FF,
  /** The choices that OR has left open. */
  R;

  secd.vm.Register internal() {
    return secd.vm.Register.valueOf(name());
  }
}

package secd.check;

import java.util.Map;
import secd.syntax.LexicalSyntax;

/** Someone's machine or compiler. */
public interface Candidate {
  /** The name of the input that is the size of the heap. */
  String CELLS = "cells";

  /** Runs it once. {@code inputs} are its texts by name, in the order in which it reads them. */
  Reply ask(Map<String, String> inputs, LexicalSyntax syntax);

  /** Whether it is told how many cells its heap may have. */
  default boolean takesCells() {
    return false;
  }

  /** A whole system: source goes to the compiler, and all else to the machine. */
  static Candidate system(Candidate compiler, Candidate machine) {
    return new Candidate() {
      @Override
      public Reply ask(Map<String, String> inputs, LexicalSyntax syntax) {
        return (inputs.containsKey("source") ? compiler : machine).ask(inputs, syntax);
      }

      @Override
      public boolean takesCells() {
        return machine.takesCells();
      }
    };
  }
}

package secd.compiler;

import java.util.List;
import secd.syntax.Datum;

/** Turns source into checked {@link Expr}s, noting each mistake and going on after it. */
interface Frontend {
  /** A whole program, which is a file's S-expressions. */
  Expr parseProgram(List<Datum> forms);

  /** Parses the value of a binding. */
  void define(Binding binding, Datum value);
}

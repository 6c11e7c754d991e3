package secd.compiler;

import secd.codegen.Expr;
import secd.syntax.Datum;

/** Turns source into checked {@link Expr}s, noting each mistake and going on after it. */
interface Frontend {
  Expr parse(Datum expression);
}

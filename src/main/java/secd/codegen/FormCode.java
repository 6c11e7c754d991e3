package secd.codegen;

import java.util.List;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Data;
import secd.isa.SourceForm;
import secd.isa.SourceForm.Piece;
import secd.memory.Cells;
import secd.syntax.Datum;

/** Emits the code of a course's FORM, with its holes filled. */
final class FormCode {
  /** A form that uses an operand twice doubles the code at each level of nesting. */
  private static final int MOST_COPIES = 4096;

  private final Generator generator;

  /** How many times the forms around it make the present expression be compiled. */
  private int copies = 1;

  FormCode(Generator generator) {
    this.generator = generator;
  }

  /** The code of {@code use}, followed by {@code rest}. */
  int code(Expr.FormUse use, int rest) {
    SourceForm.Items code = use.form().code();
    return items(code.items(), use, isCode(code.tail()) ? splice(code.tail(), use, rest) : rest);
  }

  private int items(List<Piece> items, Expr.FormUse use, int rest) {
    int code = rest;
    for (int i = items.size() - 1; i >= 0; i--) {
      Piece item = items.get(i);
      if (isCode(item)) {
        code = splice(item, use, code);
      } else {
        generator.mayReturnTo(code, use);
        code = generator.memory.cons(cell(item, use), code);
      }
    }
    return code;
  }

  private int cell(Piece piece, Expr.FormUse use) {
    if (piece instanceof SourceForm.Opcode opcode) {
      return generator.opcode(opcode.name(), use);
    } else if (piece instanceof SourceForm.Atom atom) {
      return Data.load(generator.memory, Datum.atom(atom.text(), use.at()));
    } else if (piece instanceof SourceForm.Items list) {
      return items(list.items(), use, cell(list.tail(), use));
    }
    var hole = (SourceForm.Hole) piece;
    return switch (hole.use()) {
      case CODE -> splice(hole, use, Cells.NIL);
      case INDEX -> generator.indexOf(((Expr.Variable) filling(hole, use)).binding());
      case DATA -> Data.load(generator.memory, ((Expr.Constant) filling(hole, use)).value());
    };
  }

  private int splice(Piece hole, Expr.FormUse use, int rest) {
    int outer = copies;
    copies *= count(hole, use.form().code());
    if (copies > MOST_COPIES) {
      throw new Fault(
          Fault.Kind.COMPILE,
          use.at(),
          "the forms around this operand copy its code more than "
              + Diagnostic.count(MOST_COPIES, "time"),
          "bind the operand to a name, and give the form that name");
    }
    int code = generator.code(filling(hole, use), rest);
    copies = outer;
    return code;
  }

  private static int count(Piece hole, Piece within) {
    if (!(within instanceof SourceForm.Items list)) {
      return hole.equals(within) ? 1 : 0;
    }
    int count = count(hole, list.tail());
    for (Piece item : list.items()) {
      count += count(hole, item);
    }
    return count;
  }

  private static Expr filling(Piece hole, Expr.FormUse use) {
    return use.fillings().get(use.form().holes().indexOf(hole));
  }

  private static boolean isCode(Piece piece) {
    return piece instanceof SourceForm.Hole hole && hole.use() == SourceForm.Use.CODE;
  }
}

package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import secd.jit.ir.Body;
import secd.jit.ir.Operand;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;
import secd.memory.Tag;

/**
 * Tail recursion modulo cons. If all that a function does after calling itself is to cons something
 * onto the value, as APPEND does, it makes that pair before the call, and a later turn fills in the
 * cdr. Then it need not come back through its frames.
 *
 * <p>The frames are still pushed, and the code after the call is still there. So a fault shows the
 * same calls, and a call that is resumed makes a new pair: no continuation sees one being filled.
 */
public final class TailConses {
  private final Body body;
  private final boolean changesPairs;
  private boolean allQualify = true;

  private TailConses(Body body, boolean changesPairs) {
    this.body = body;
    this.changesPairs = changesPairs;
  }

  public static Body apply(Body body, boolean changesPairs) {
    if (!body.recursesInLoop()) {
      return body;
    }
    var pass = new TailConses(body, changesPairs);
    List<Statement> block = pass.rewrite(body.block());
    return pass.allQualify ? body.with(block) : body;
  }

  private List<Statement> rewrite(List<Statement> block) {
    var rewritten = new ArrayList<Statement>();
    for (int i = 0; i < block.size(); i++) {
      Statement statement = block.get(i);
      if (statement instanceof Statement.Branch branch && branch.result() == null) {
        rewritten.add(branch.with(rewrite(branch.yes()), rewrite(branch.no())));
      } else if (body.isRecursion(statement)) {
        rewritten.addAll(consFirst(statement, block.subList(i + 1, block.size())));
      } else {
        rewritten.add(statement);
      }
    }
    return rewritten;
  }

  /** A copy of what follows a call, with NIL for its value; then the call, and the link. */
  private List<Statement> consFirst(Statement call, List<Statement> rest) {
    Local value = requireNonNull(call.result());
    if (!onlyConses(rest, value)) {
      allQualify = false;
      return List.of(call);
    }
    var copying =
        new Substitution() {
          @Override
          public Local define(Local result) {
            Local fresh = body.locals().fresh(result.kind());
            replace(result, fresh);
            return fresh;
          }
        };
    copying.replace(value, Operand.NIL);
    var statements = new ArrayList<Statement>();
    for (Statement statement : rest.subList(0, rest.size() - 1)) {
      statements.add(statement.map(copying));
    }
    Local pair = requireNonNull(statements.get(statements.size() - 1).result());
    statements.add(call);
    statements.add(new Statement.Link(pair));
    return statements;
  }

  /**
   * Whether {@code rest} yields a new pair whose cdr is {@code value}, and may as well run first.
   * It may not if it uses {@code value} anywhere else, or reads a pair that the call could change.
   */
  private boolean onlyConses(List<Statement> rest, Local value) {
    int last = rest.size() - 2;
    if (!(last >= 0
        && rest.get(last) instanceof Statement.MakeCons cons
        && cons.tag() == Tag.CONS
        && cons.operands().indexOf(value) == 1
        && rest.get(last + 1) instanceof Statement.Yield yielded
        && yielded.value().equals(cons.result()))) {
      return false;
    }
    for (Statement statement : rest.subList(0, last)) {
      boolean isStable =
          statement instanceof Statement.Outer
              || statement instanceof Statement.Item
              || statement instanceof Statement.MakeCons
              || (statement instanceof Statement.Half && !changesPairs);
      if (!isStable || statement.operands().contains(value) || capturesFrame(statement)) {
        return false;
      }
    }
    return true;
  }

  private static boolean capturesFrame(Statement statement) {
    for (Operand operand : statement.operands()) {
      if (operand instanceof Operand.Frame) {
        return true;
      }
    }
    return false;
  }
}

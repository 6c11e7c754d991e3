package secd.jit.front;

import static java.util.Objects.requireNonNull;

import java.util.List;
import secd.jit.ir.Body;
import secd.jit.ir.Operand.Local;
import secd.jit.ir.Statement;

/**
 * Replaces calls of known functions by their bodies. A short function that calls nothing is inlined
 * whole. If a function starts by testing for a short base case, the test and that case are inlined:
 * half of all calls in a tree recursion end there.
 *
 * <p>It assumes only that a known function is the one that the call would reach, which {@link
 * Variables} establishes.
 */
public final class Inliner {
  private static final int MOST_STATEMENTS = 10;

  private final Body caller;
  private final Callees callees;

  private Inliner(Body caller, Callees callees) {
    this.caller = caller;
    this.callees = callees;
  }

  /** Recursion that is to be a loop is left as it is. */
  public static Body apply(Body body, Callees callees) {
    var inliner = new Inliner(body, callees);
    boolean loops = body.recursesInLoop();
    return body.replaceEach(
        statement ->
            statement instanceof Statement.Call call
                    && call.result() != null
                    && !(loops && body.isRecursion(call))
                ? callees
                    .of(call.target())
                    .map(callee -> inliner.inline(call, callee))
                    .orElse(List.of(call))
                : List.of(statement));
  }

  private List<Statement> inline(Statement.Call call, Body callee) {
    List<Statement> block = callee.block();
    var splicer =
        new Splicer(
            callees.vm().memory(), callee, call.passed(), caller.locals(), call.place().returns());
    if (isShort(block)) {
      return Splicer.assigning(requireNonNull(call.result()), splicer.copy(block));
    }
    List<Statement> test = block.subList(0, block.size() - 1);
    if (!(block.get(block.size() - 1) instanceof Statement.Branch branch)
        || !isRepeatable(test)
        || isShort(branch.yes()) == isShort(branch.no())) {
      return List.of(call);
    }
    List<Statement> inlined = splicer.copy(test);
    inlined.add(
        isShort(branch.yes())
            ? branch.map(splicer).with(splicer.copy(branch.yes()), making(call))
            : branch.map(splicer).with(making(call), splicer.copy(branch.no())));
    return Splicer.assigning(requireNonNull(call.result()), inlined);
  }

  /** A block whose value is that of {@code call}. */
  private List<Statement> making(Statement.Call call) {
    Local value = caller.locals().fresh(Local.Kind.ANY);
    return List.of(
        new Statement.Call(value, call.target(), call.callee(), call.arguments(), call.place()),
        new Statement.Yield(value));
  }

  private static boolean isShort(List<Statement> block) {
    List<Statement> all = Body.flatten(block);
    return all.size() <= MOST_STATEMENTS
        && all.stream()
            .noneMatch(
                each -> each instanceof Statement.Call || each instanceof Statement.Transfer);
  }

  /**
   * Whether a callee's test can run twice: here, and again in the call if it is not the base case.
   * A force can, unless the program could tell an updated recipe from its value.
   */
  private boolean isRepeatable(List<Statement> test) {
    return test.size() <= MOST_STATEMENTS
        && test.stream()
            .allMatch(
                statement ->
                    statement instanceof Statement.Outer
                        || statement instanceof Statement.Review
                        || statement instanceof Statement.Item
                        || statement instanceof Statement.Slot
                        || statement instanceof Statement.Fetch
                        || statement instanceof Statement.Checked
                        || (statement instanceof Statement.Force && callees.mayOmitRecipes()));
  }
}

package secd.view;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.PlainGraph;
import secd.syntax.Graph;
import secd.syntax.Printer;
import secd.vm.Dumps;
import secd.vm.Register;
import secd.vm.Vm;

/**
 * The result of a run as {@code secd run} prints it, or as much of a lazy one as has been forced.
 */
public final class ResultView {
  private static final int LONGEST = 1_000_000;
  private static final int LONGEST_SO_FAR = 20_000;
  private static final int LONGEST_NUMBER_IN_BITS = 200_000;

  private ResultView() {}

  /** Null while there is nothing to show. */
  public static @Nullable String of(Vm vm) {
    if (vm.isHalted()) {
      return vm.hasRunOutOfInput() ? null : text(vm, vm.result(), LONGEST);
    } else if (!vm.language().isLazy()) {
      return null;
    }
    // The last STOP keeps the value that it is forcing in the outermost environment.
    int environment =
        Dumps.outermostEnvironment(vm.memory(), vm.get(Register.E), vm.get(Register.D));
    return vm.memory().isPair(environment)
        ? text(vm, vm.memory().car(environment), LONGEST_SO_FAR)
        : null;
  }

  /** How a machine has halted, where {@code value} shows its result. */
  public static String ending(Vm vm, Supplier<String> value) {
    return "halted after "
        + Diagnostic.count(vm.steps(), "step")
        + (vm.hasRunOutOfInput() ? ", as the input has ended" : " with " + value.get());
  }

  private static String text(Vm vm, int value, int width) {
    Graph whole = vm.resultGraph();
    Graph graph =
        new PlainGraph(vm.memory()) {
          @Override
          public @Nullable String leaf(int node) {
            String size = LegibleGraph.sizeIfHuge(memory, node, LONGEST_NUMBER_IN_BITS);
            return size == null ? whole.leaf(node) : size;
          }
        };
    return Printer.text(graph, value, width);
  }
}

package secd.view;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.isa.PlainGraph;
import secd.memory.Kind;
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
      return hasValue(vm) ? values(vm, vm.result(), LONGEST, "\n") : null;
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
    return "halted after " + Diagnostic.count(vm.steps(), "step") + outcome(vm, value);
  }

  /** What follows "halted": " with 7", why there is no value, or nothing. */
  public static String outcome(Vm vm, Supplier<String> value) {
    if (vm.hasRunOutOfInput()) {
      return ", as the input has ended";
    }
    return hasValue(vm) ? " with " + value.get() : "";
  }

  /** A value as the source language writes it, on one line, with closures by name. */
  public static String value(Vm vm, int cell, int width) {
    if (!vm.language().notation().hasSchemeSource()) {
      return LegibleGraph.value(vm, cell, width);
    }
    boolean isSeveral = vm.memory().scheme().is(Kind.VALUES, cell);
    return Diagnostic.printable(
        isSeveral ? values(vm, cell, width, " ") : text(vm, cell, width), '·');
  }

  private static boolean hasValue(Vm vm) {
    return !vm.hasRunOutOfInput() && vm.operations().shownValues(vm.result()).length > 0;
  }

  private static String values(Vm vm, int result, int width, String separator) {
    return Arrays.stream(vm.operations().shownValues(result))
        .mapToObj(value -> text(vm, value, width))
        .collect(Collectors.joining(separator));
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

          @Override
          public int car(int pair) {
            return whole.car(pair);
          }

          @Override
          public int cdr(int pair) {
            return whole.cdr(pair);
          }
        };
    return Printer.text(graph, value, width);
  }
}

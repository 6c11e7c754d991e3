package secd.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import secd.console.Streams;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.figure.BoxFigure;
import secd.figure.HeapFigure;
import secd.memory.Cells;
import secd.replay.Replay;
import secd.view.Diagram;
import secd.vm.Register;
import secd.vm.Vm;

@Command(
    name = "draw",
    description = "Draw cells as boxes and pointers, or the heap as a grid, in Graphviz's DOT.",
    footerHeading = "%nExamples:%n",
    footer = {
      "  secd draw lisp-examples/knot.lsp --at 6 --from E | dot -Tpdf -o knot.pdf",
      "  secd draw lisp-examples/lost-cell.lsp --cells 38 --at 6 --heap | dot -Tsvg"
    })
final class DrawCommand implements Subcommand {
  private static final int MOST_BOXES = 200;
  private static final int MOST_CELLS = 5000;

  @Mixin StartOptions start = new StartOptions();
  @Mixin OutputOption output = new OutputOption();

  @Option(
      names = "--at",
      paramLabel = "STEP",
      description =
          "After this many steps (default: the saved state, or where the run ends or faults).")
  @Nullable Long at;

  @Option(
      names = "--from",
      paramLabel = "REGISTER|ADDRESS",
      description = "The cell to draw from (default: E, or S if E is empty).")
  @Nullable String from;

  @Option(names = "--heap", description = "Draw every cell, as live, garbage or free.")
  boolean drawsHeap;

  @Override
  public void run(Streams streams) throws IOException {
    UsageException.unless(
        !drawsHeap || from == null, "--heap draws every cell, so it takes no --from");
    Replay replay = start.replayTo(at, streams);
    String dot = drawsHeap ? heap(replay.vm()) : boxes(replay);
    output.write(streams, start.inputs(), out -> out.write(dot));
    replay.throwIfAtFault();
  }

  private static String heap(Vm vm) {
    if (vm.memory().size() > MOST_CELLS) {
      throw new Fault(
          Fault.Kind.OUT_OF_MEMORY,
          "the heap has "
              + Diagnostic.count(vm.memory().size(), "cell")
              + ", and a figure holds at most "
              + Diagnostic.grouped(MOST_CELLS),
          "set its size with --cells");
    }
    return HeapFigure.of(vm);
  }

  private String boxes(Replay replay) {
    Vm vm = replay.vm();
    String root = from != null ? from : vm.get(Register.E) == Cells.NIL ? "S" : "E";
    for (Register register : Register.values()) {
      if (register.name().equalsIgnoreCase(root)) {
        return BoxFigure.of(
            new Diagram(vm, vm.get(register), MOST_BOXES, replay::wasRecipe), register.name());
      }
    }
    UsageException.unless(
        root.matches("[0-9]{1,9}") && Integer.parseInt(root) < vm.memory().size(),
        "--from must be a register, or an address from 0 to "
            + (vm.memory().size() - 1)
            + ", not "
            + root);
    return BoxFigure.of(new Diagram(vm, Integer.parseInt(root), MOST_BOXES, replay::wasRecipe), "");
  }
}

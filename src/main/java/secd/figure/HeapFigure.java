package secd.figure;

import java.util.EnumMap;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import secd.diagnostic.Diagnostic;
import secd.view.CellView;
import secd.view.HeapView;
import secd.vm.Vm;

/** The heap as a grid, in which a cell is live, garbage or free. */
public final class HeapFigure {
  private static final int LEAST_COLUMNS = 10;

  private enum State {
    LIVE("border=\"2\""),
    GARBAGE("border=\"1\" bgcolor=\"gray75\""),
    FREE("border=\"1\" style=\"dotted\"");

    final String look;

    State(String look) {
      this.look = look;
    }
  }

  private HeapFigure() {}

  public static String of(Vm vm) {
    int size = vm.memory().size();
    HeapView heap = HeapView.between(vm, 0, size);
    int columns = LEAST_COLUMNS * (int) Math.max(1, Math.round(Math.sqrt(size) / LEAST_COLUMNS));
    var counts = new EnumMap<State, Integer>(State.class);
    var rows = new StringBuilder();
    for (int address = 0; address < size; address++) {
      CellView cell = heap.cells().get(address);
      State state =
          cell.kind() == CellView.Kind.FREE
              ? State.FREE
              : heap.reachability().keeper(address) == null ? State.GARBAGE : State.LIVE;
      counts.merge(state, 1, Integer::sum);
      rows.append(address % columns == 0 ? "    <tr>" : "")
          .append(square(state, address, HeapView.registersAt(vm, address), cell))
          .append((address + 1) % columns == 0 || address + 1 == size ? "</tr>\n" : "");
    }
    String legend =
        Stream.of(State.values())
            .map(
                state ->
                    "<td "
                        + state.look
                        + ">"
                        + counts.getOrDefault(state, 0)
                        + " "
                        + state.name().toLowerCase(Locale.ROOT)
                        + "</td>")
            .collect(Collectors.joining());
    return Dot.graph(
        "graph [ranksep=0.1]",
        "  heap [label=<<table border=\"0\" cellspacing=\"2\">\n"
            + rows
            + "  </table>>]\n"
            + "  legend [label=<<table border=\"0\" cellspacing=\"4\""
            + " cellpadding=\"3\"><tr><td>step "
            + Diagnostic.grouped(vm.steps())
            + "</td>"
            + legend
            + "</tr></table>>]\n"
            + "  heap -> legend [style=invis]\n");
  }

  private static String square(State state, int address, String registers, CellView cell) {
    return "<td width=\"42\" "
        + state.look
        + ">"
        + Dot.small(Integer.toString(address))
        + (registers.isEmpty() ? "" : " <b>" + registers + "</b>")
        + "<br/>"
        + Dot.text(contents(cell))
        + "</td>";
  }

  /** Pointers are shown as addresses, so that the marking can be done by hand. */
  private static String contents(CellView cell) {
    if (cell.kind() == CellView.Kind.VECTOR) {
      return cell.elements().stream()
          .map(String::valueOf)
          .collect(
              Collectors.joining(
                  " ", "[", cell.elements().size() < CellView.MOST_ELEMENTS ? "]" : " …"));
    }
    return cell.car() >= 0 ? cell.car() + "·" + cell.cdr() : cell.isAtom() ? cell.sign() : " ";
  }
}

package secd.figure;

import secd.view.Diagram;

/** The box-and-pointer diagram. A list runs to the right, and its items hang below it. */
public final class BoxFigure {
  private BoxFigure() {}

  /** {@code name} says what points to the first box. */
  public static String of(Diagram diagram, String name) {
    var body = new StringBuilder();
    diagram
        .boxes()
        .forEach(
            box ->
                body.append("  c")
                    .append(box.address())
                    .append(" [label=<")
                    .append(label(box))
                    .append(">]\n"));
    if (!name.isEmpty()) {
      body.append("  root [label=<<b>")
          .append(Dot.text(name))
          .append("</b> >]\n  root -> c")
          .append(diagram.boxes().iterator().next().address())
          .append(":car:nw\n");
    }
    diagram
        .pointers()
        .forEach(pointer -> body.append("  ").append(edge(pointer, diagram)).append('\n'));
    return Dot.graph("graph [nodesep=0.35, ranksep=0.25]\n  edge [arrowsize=0.6]", body);
  }

  private static String label(Diagram.Box box) {
    var slots = new StringBuilder();
    for (int index = 0; index < box.slots().size(); index++) {
      Diagram.Slot slot = box.slots().get(index);
      slots
          .append("<td border=\"1\" width=\"24\" height=\"22\" port=\"")
          .append(port(index))
          .append("\">")
          .append(slot.to() == Diagram.NOWHERE ? Dot.text(slot.text()) : "•")
          .append("</td>");
    }
    return "<table border=\"0\" cellspacing=\"0\"><tr><td align=\"right\" colspan=\""
        + box.slots().size()
        + "\">"
        + Dot.small(box.heading())
        + "</td></tr><tr>"
        + slots
        + "</tr></table>";
  }

  /** The name by which an edge finds a slot. */
  private static String port(int slot) {
    return slot == 0 ? "car" : slot == 1 ? "cdr" : "item" + slot;
  }

  /** Only the first pointer to a box places it. One that closes a cycle is dashed. */
  private static String edge(Diagram.Pointer pointer, Diagram diagram) {
    String from = "c" + pointer.from() + ":" + port(pointer.slot());
    String to = " -> c" + pointer.to();
    return switch (pointer.role()) {
      case TREE ->
          pointer.isCdr()
              ? "{rank=same; " + from + ":e" + to + ":car:w}"
              : from + ":s" + to + ":car:nw [weight=5]";
      case SHARED -> from + ":s" + to + ":car:nw [constraint=false]";
      case CYCLE ->
          from
              + (pointer.isCdr() ? ":e" : ":s")
              + to
              + ":"
              + port(diagram.target(pointer).slots().size() - 1)
              + ":ne [constraint=false, style=dashed]";
    };
  }
}

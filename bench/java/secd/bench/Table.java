package secd.bench;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Seconds by workload and system. Ratios are to the second system, or to the only one. */
final class Table {
  private static final List<String> COLOURS = List.of("#0b6bcb", "#555555", "#c9a227", "#b5482f");
  private static final int BAR = 11;
  private static final int LEFT = 100;
  private static final int WIDTH = 540;

  private final List<String> systems;
  private final Map<String, double[]> rows = new LinkedHashMap<>();
  private final int base;

  Table(List<String> systems) {
    this.systems = systems;
    this.base = Math.min(1, systems.size() - 1);
  }

  void add(String workload, double[] seconds) {
    rows.put(workload, seconds);
  }

  String markdown() {
    var text =
        new StringBuilder(
            "| Workload | "
                + String.join(" | ", systems)
                + " | secd ÷ "
                + systems.get(base)
                + " |\n");
    text.append("|---").append("|---:".repeat(systems.size() + 1)).append("|\n");
    rows.forEach(
        (name, seconds) ->
            text.append(row(name, seconds, format("%.2f", seconds[0] / seconds[base]))));
    double[] means = IntStream.range(0, systems.size()).mapToDouble(this::meanRatio).toArray();
    return text.append(row("Geometric mean of the ratios to " + systems.get(base), means, ""))
        .toString();
  }

  private double meanRatio(int system) {
    return Math.exp(
        rows.values().stream()
            .mapToDouble(row -> Math.log(row[system] / row[base]))
            .average()
            .orElseThrow());
  }

  private static String row(String name, double[] numbers, String last) {
    return "| "
        + name
        + " | "
        + Arrays.stream(numbers).mapToObj(n -> format("%.2f | ", n)).collect(Collectors.joining())
        + last
        + " |\n";
  }

  /** Bars of seconds, in the order of the legend. */
  String svg() {
    double longest = rows.values().stream().flatMapToDouble(Arrays::stream).max().orElseThrow();
    var body = new StringBuilder();
    for (int i = 0; i < systems.size(); i++) {
      body.append(
          bar(
              LEFT + 110 * i,
              12,
              24,
              i,
              systems.get(i).replace("&", "&amp;").replace("<", "&lt;")));
    }
    int y = 40;
    for (var row : rows.entrySet()) {
      body.append(
          format(
              "<text x=\"%d\" y=\"%d\" text-anchor=\"end\">%s</text>%n",
              LEFT - 8, y + BAR, row.getKey()));
      for (int i = 0; i < systems.size(); i++) {
        body.append(
            bar(
                LEFT,
                y,
                row.getValue()[i] / longest * WIDTH,
                i,
                format("%.2f s", row.getValue()[i])));
        y += BAR + 1;
      }
      y += BAR;
    }
    return format(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
            + " font-family=\"sans-serif\" font-size=\"11\">%n<title>Seconds for each workload;"
            + " shorter is faster</title>%n<rect width=\"100%%\" height=\"100%%\""
            + " fill=\"white\"/>%n%s</svg>%n",
        LEFT + WIDTH + 60, y, body);
  }

  private static String bar(int x, int y, double width, int system, String label) {
    return format(
        "<rect x=\"%d\" y=\"%d\" width=\"%.1f\" height=\"%d\" fill=\"%s\"/><text x=\"%.1f\""
            + " y=\"%d\">%s</text>%n",
        x, y, width, BAR, COLOURS.get(system % COLOURS.size()), x + width + 4, y + BAR - 2, label);
  }

  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}

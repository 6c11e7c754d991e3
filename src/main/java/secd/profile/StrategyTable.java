package secd.profile;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Strategy;
import secd.json.Json;
import secd.json.JsonObject;

/** The costs of one program under each strategy, side by side. */
public final class StrategyTable {
  private final List<Row> rows = new ArrayList<>();
  private final long maxSteps;

  /**
   * How one run went. It has either a result or a fault.
   *
   * @param costs null if the program does not compile by this strategy
   */
  private record Row(
      Strategy strategy, @Nullable Profile costs, @Nullable String result, @Nullable Fault fault) {
    boolean isCutOff() {
      return fault != null && fault.kind() == Fault.Kind.STEP_LIMIT;
    }
  }

  /** {@code maxSteps} is where a run that does not end is stopped. */
  public StrategyTable(long maxSteps) {
    this.maxSteps = maxSteps;
  }

  public void addResult(Strategy strategy, Profile costs, String result) {
    rows.add(new Row(strategy, costs, result, null));
  }

  public void addFault(Strategy strategy, @Nullable Profile costs, Fault fault) {
    rows.add(new Row(strategy, costs, null, fault));
  }

  public String text() {
    var text = new StringBuilder();
    text.append(line("strategy", "steps", "cells made", "most live", "deepest dump", "result"));
    for (Row row : rows) {
      Profile costs = row.costs();
      String outcome = Diagnostic.printable(outcome(row), '?');
      text.append(
          costs == null
              ? line(row.strategy(), "-", "-", "-", "-", outcome)
              : line(
                  row.strategy(),
                  Diagnostic.grouped(costs.steps()),
                  Diagnostic.grouped(costs.cellsAllocated()),
                  (costs.live().seen() == costs.live().atMost() ? "" : "~")
                      + Diagnostic.grouped(costs.live().seen()),
                  Diagnostic.grouped(costs.maxDumpDepth()),
                  outcome));
    }
    return text.toString();
  }

  private static String line(Object... columns) {
    return String.format(Locale.ROOT, "%-8s %11s %12s %11s %13s  %s\n", columns);
  }

  private String outcome(Row row) {
    if (row.fault() == null) {
      return String.valueOf(row.result());
    }
    return row.isCutOff()
        ? "does not end within the limit of " + Diagnostic.count(maxSteps, "step")
        : "error: " + Diagnostic.cut(row.fault().first().message());
  }

  public String json() {
    var table = new JsonObject().put("maxSteps", maxSteps);
    for (Row row : rows) {
      Fault fault = row.fault();
      JsonObject run = row.costs() == null ? new JsonObject() : row.costs().toJson();
      table.put(
          row.strategy().toString(),
          run.put("ends", !row.isCutOff())
              .put("result", row.result())
              .put("fault", fault == null ? null : fault.first().message()));
    }
    return Json.write(table) + "\n";
  }
}

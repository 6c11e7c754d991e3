package secd.profile;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.json.Json;
import secd.json.JsonObject;
import secd.vm.Holder;

/**
 * The costs of a run.
 *
 * @param maxDumpDepth in entries: one for each call, forced recipe and branch in progress
 * @param stacks the steps of each chain of calls
 */
public record Profile(
    long steps,
    long cellsAllocated,
    long collections,
    Peak live,
    int maxDumpDepth,
    Map<String, Long> instructions,
    List<FunctionCost> functions,
    Map<List<String>, Long> stacks) {
  /** A function's own steps and cells, without its callees'. */
  public record FunctionCost(String name, long calls, long steps, long cells) {}

  /**
   * The most live cells that were seen, and the most that there can have been.
   *
   * @param holder the variable that kept a good share of them alive, if one did
   */
  public record Peak(int seen, long atMost, @Nullable Holder holder) {}

  public String text() {
    var text = new StringBuilder();
    text.append(total("steps", steps, ""))
        .append(total("cells allocated", cellsAllocated, ""))
        .append(total("collections", collections, ""))
        .append(
            total(
                "most live cells",
                live.seen(),
                live.seen() == live.atMost()
                    ? "exact"
                    : "sampled; at most " + Diagnostic.grouped(live.atMost())))
        .append(total("deepest dump", maxDumpDepth, "entries"));
    if (live.holder() != null) {
      text.append("near the peak, ").append(live.holder()).append('\n');
    }
    text.append(
        String.format(
            Locale.ROOT, "\n%13s %13s %13s  %s\n", "calls", "steps", "cells", "function"));
    functions.forEach(
        cost ->
            text.append(
                String.format(
                    Locale.ROOT,
                    "%,13d %,13d %,13d  %s\n",
                    cost.calls(),
                    cost.steps(),
                    cost.cells(),
                    Diagnostic.printable(cost.name(), '?'))));
    text.append(String.format(Locale.ROOT, "\n%13s  %s\n", "steps", "instruction"));
    instructions.forEach(
        (name, count) -> text.append(String.format(Locale.ROOT, "%,13d  %s\n", count, name)));
    return text.toString();
  }

  private static String total(String label, long number, String remark) {
    return String.format(Locale.ROOT, "%-15s %,13d  %s", label, number, remark).stripTrailing()
        + "\n";
  }

  public String json() {
    return Json.write(toJson()) + "\n";
  }

  JsonObject toJson() {
    Holder holder = live.holder();
    return new JsonObject()
        .put("steps", steps)
        .put("cellsAllocated", cellsAllocated)
        .put("collections", collections)
        .put("maxLiveCells", live.seen())
        .put("maxLiveCellsAtMost", live.atMost())
        .put("maxDumpDepth", maxDumpDepth)
        .put(
            "holder",
            holder == null
                ? null
                : new JsonObject()
                    .put("variable", holder.variable())
                    .put("function", holder.function())
                    .put("cells", holder.cells())
                    .put("liveCells", holder.liveCells()))
        .putMap("instructions", instructions)
        .put(
            "functions",
            functions.stream()
                .map(
                    cost ->
                        new JsonObject()
                            .put("name", cost.name())
                            .put("calls", cost.calls())
                            .put("steps", cost.steps())
                            .put("cells", cost.cells()))
                .toList());
  }

  /** The input of flame-graph tools, in which a semicolon parts two functions. */
  public String folded() {
    var text = new StringBuilder();
    stacks.forEach(
        (chain, count) -> {
          if (count > 0) {
            text.append(
                    chain.stream()
                        .map(name -> Diagnostic.printable(name, '?').replace(';', ':'))
                        .collect(Collectors.joining(";")))
                .append(' ')
                .append(count)
                .append('\n');
          }
        });
    return text.toString();
  }
}

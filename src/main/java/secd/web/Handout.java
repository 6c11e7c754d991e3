package secd.web;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.stream.Collectors;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.ObjectCode;
import secd.syntax.Datum;
import secd.vm.Settings;

/** The page as one file that needs no server, since it carries every state of one run. */
public final class Handout {
  /** The most steps that a handout holds. */
  public static final int MAX_STEPS = 5000;

  /** The most cells that its heap may have. */
  public static final int MAX_CELLS = 10_000;

  /** Each state but the first has only the cells that differ from the one before. */
  record Data(
      String name,
      String arguments,
      Run.Outline outline,
      Run.Extent extent,
      long step,
      List<State> states) {}

  private Handout() {}

  /**
   * Writes a page that opens at {@code atStep}. It holds the whole run or, of one that is longer
   * than {@link #MAX_STEPS}, the start. A fault of the program is part of the page.
   *
   * @throws Fault if {@code atStep} or the program is beyond a handout's limits
   */
  public static void write(
      ObjectCode program, List<Datum> arguments, Settings settings, long atStep, Writer out)
      throws IOException {
    if (atStep > MAX_STEPS) {
      throw new Fault(
          Fault.Kind.STEP_LIMIT,
          "a handout holds at most the first " + Diagnostic.count(MAX_STEPS, "step"),
          "choose an earlier step, or watch the whole run with secd serve");
    } else if (program.memory().inUse() > MAX_CELLS) {
      throw new Fault(
          Fault.Kind.OUT_OF_MEMORY,
          "the program is larger than a handout's heap of " + Diagnostic.count(MAX_CELLS, "cell"),
          "watch it with secd serve");
    }
    var limited =
        new Settings(
            Math.min(settings.cells(), MAX_CELLS),
            settings.stress(),
            settings.tailCalls(),
            settings.withoutW());
    Run run = Run.start(program, arguments, limited, MAX_STEPS);
    List<State> states = run.everyState();
    String written =
        arguments.stream()
            .map(Datum::at)
            .map(at -> at.source().text().substring(at.start(), at.end()))
            .collect(Collectors.joining(" "));
    String name = program.source().name().replaceAll(".*[/\\\\]", "");
    var data = new Data(name, written, run.outline(), run.extent(), atStep, states);
    out.write(Page.with("handout", data));
  }
}

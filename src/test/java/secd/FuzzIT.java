package secd;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.ByteArrayInputStream;
import java.util.List;
import secd.compiler.Compiler;
import secd.compiler.FileKinds;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.host.InputFile;
import secd.isa.Language;
import secd.isa.ObjectCode;
import secd.jit.TieredRun;
import secd.loader.Loader;
import secd.paper.TableJudge;
import secd.replay.Journal;
import secd.replay.Replay;
import secd.snapshot.Snapshots;
import secd.syntax.Printer;
import secd.trace.TraceComparison;
import secd.vm.Settings;

/**
 * Whatever the input, each parser gives a result or a fault. This replays the inputs under {@code
 * FuzzITInputs}; with {@code JAZZER_FUZZ=1}, Jazzer searches for more.
 */
class FuzzIT {
  private static final Settings SMALL = Settings.ofCells(20_000).with(Settings.Option.TAIL_CALLS);
  private static final long STEPS = 3000;

  @FuzzTest(maxDuration = "3m")
  void source(byte[] input) {
    for (Language language : List.of(Language.BOOK, Language.OXFORD, Programs.in("kogge"))) {
      allowingFaults(
          () -> run(DeepStack.compile(() -> new Compiler(language).compile(text(input), true))));
    }
  }

  @FuzzTest(maxDuration = "3m")
  void objectCode(byte[] input) {
    allowingFaults(
        () ->
            run(
                DeepStack.compile(
                    () ->
                        new Compiler(FileKinds.languageOf(text(input), true, null, null))
                            .assemble(text(input)))));
  }

  @FuzzTest(maxDuration = "3m")
  void snapshots(byte[] input) {
    allowingFaults(
        () ->
            outcome(
                new TieredRun(
                    InputFile.parse(
                        "input",
                        new ByteArrayInputStream(input),
                        (name, in) -> Snapshots.read(name, in, 20_000)),
                    TieredRun.Mode.NEVER),
                STEPS));
  }

  @FuzzTest(maxDuration = "3m")
  void traces(byte[] input) {
    var program =
        new Compiler(Language.BOOK)
            .assemble(new Source("knot", "(6 2 NIL 3 (5) 13 3 (1 (0 . 0) 5) 7 21)"));
    var replay = new Replay(Loader.start(program, List.of(), SMALL), Journal.silent(), STEPS, 0);
    allowingFaults(
        () ->
            InputFile.parse(
                "input",
                new ByteArrayInputStream(input),
                (name, in) ->
                    TraceComparison.compare(
                        replay,
                        TableJudge.read(name, in, replay.vm().language()),
                        0,
                        Long.MAX_VALUE)));
  }

  private static Source text(byte[] input) {
    return InputFile.read("input", new ByteArrayInputStream(input));
  }

  /** What ends on the stepper must end alike in translation. */
  private static void run(ObjectCode program) {
    String expected =
        outcome(
            new TieredRun(Loader.start(program, List.of(), SMALL), TieredRun.Mode.NEVER), STEPS);
    if (!expected.contains("limit of 3,000 steps") && !expected.contains("out of memory")) {
      var translated =
          new TieredRun(Loader.start(program, List.of(), SMALL), TieredRun.Mode.ALWAYS);
      assertThat(outcome(translated, Long.MAX_VALUE)).isEqualTo(expected);
    }
  }

  private static String outcome(TieredRun run, long maxSteps) {
    try {
      run.finish(maxSteps);
      return Printer.text(run.vm().resultGraph(), run.vm().result(), 1000);
    } catch (Fault fault) {
      return fault.getMessage();
    }
  }

  private static void allowingFaults(Runnable work) {
    try {
      work.run();
    } catch (Fault fault) {
      assertThat(fault.getMessage()).contains("error: ");
    }
  }
}

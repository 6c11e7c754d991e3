package secd.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import secd.Machine;
import secd.Program;
import secd.Snapshot;
import secd.diagnostic.Source;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;

/** Each part at two sizes, ten times apart, so that the ratio shows how its cost grows. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(
    value = 1,
    jvmArgs = {"-XX:+UseSerialGC", "-Xms3g"})
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 10, time = 1)
public class Parts {
  private static final Program WORK =
      Program.compile(
          "work.lsp",
          "(LETREC (LAMBDA (N) (G N 0)) (G LAMBDA (N S) (IF (EQ N 0) S (G (SUB N 1) (ADD S (LENGTH"
              + " (RANGE 1 10)))))))");
  private static final Program NUMBERS = Program.compile("numbers.lsp", "(LAMBDA (N) (RANGE 1 N))");

  @Param({"50000", "500000"})
  public int size;

  private Source data;
  private String source;
  private Machine holdingList;
  private secd.Value list;
  private int live;

  @Setup
  public void prepare() {
    data = new Source("data", "(" + "(A . 1) ".repeat(size) + ")");
    source = "(LAMBDA (G X) (G" + " (ADD X 1)".repeat(size) + "))";
    holdingList = Machine.builder(NUMBERS).arguments(size).build();
    list = holdingList.run();
    holdingList.collect();
    live = holdingList.cellsInUse();
  }

  @Benchmark
  public void stepper() {
    check(
        Machine.builder(WORK).arguments(size).tailCalls(true).build().run().asInteger().intValue(),
        10 * size);
  }

  /** The same work as {@link #stepper}, translation and HotSpot's warming up included. */
  @Benchmark
  public void translated() {
    check(
        Machine.builder(WORK).arguments(size).jit(true).build().run().asInteger().intValue(),
        10 * size);
  }

  @Benchmark
  public void reader() {
    check(Reader.readOne(data, LexicalSyntax.BOOK, "").items().size(), size);
  }

  @Benchmark
  public void compiler() {
    check(
        Program.compile("calls.lsp", source).objectCode().cdr().car().asList().size(),
        6 * size + 6);
  }

  @Benchmark
  public void collector() {
    holdingList.collect();
    check(holdingList.cellsInUse(), live);
  }

  @Benchmark
  public void printer() {
    String text = list.toString();
    check(Integer.parseInt(text.substring(text.lastIndexOf(' ') + 1, text.length() - 1)), size);
  }

  /** Out to JSON and back, with two cells for each number. */
  @Benchmark
  public void snapshot() {
    check(Machine.restore(Snapshot.fromJson(holdingList.snapshot().toJson())).cellsInUse(), live);
  }

  private static void check(int actual, int expected) {
    if (actual != expected) {
      throw new IllegalStateException("expected " + expected + " but got " + actual);
    }
  }
}

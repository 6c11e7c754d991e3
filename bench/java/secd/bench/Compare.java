package secd.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "bench/run compare",
    mixinStandardHelpOptions = true,
    description = {
      "Times each workload as a whole process, checks every answer and prints a table.",
      "A COMMAND is run by sh, with $SOURCE, $OBJECT, $SCHEME, $ARGS and $COUNT (of arguments)"
          + " set.",
      "Chez Scheme, Guile and GHC take part if they are installed."
    })
final class Compare implements Callable<Integer> {
  @Option(
      names = "--strict",
      paramLabel = "NAME=COMMAND",
      description = "Another system for the strict workloads.")
  Map<String, String> strict = new LinkedHashMap<>();

  @Option(
      names = "--lazy",
      paramLabel = "NAME=COMMAND",
      description = "Another system for the lazy workloads.")
  Map<String, String> lazy = new LinkedHashMap<>();

  @Option(
      names = "--scheme",
      paramLabel = "NAME=COMMAND",
      description = "Another system for the Scheme workloads.")
  Map<String, String> scheme = new LinkedHashMap<>();

  @Option(names = "--rounds", description = "Runs of each, whose median counts (default: 5).")
  int rounds = 5;

  @Option(
      names = "--chart",
      paramLabel = "SVG",
      description = "Draw the strict table to this file.")
  Path chart;

  public static void main(String[] args) {
    System.exit(new CommandLine(new Compare()).execute(args));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    var schemes = new LinkedHashMap<String, String>();
    if (isInstalled("chezscheme")) {
      schemes.put("Chez", "chezscheme --optimize-level 2 --script \"$SCHEME\" $ARGS");
    }
    var schemeSystems = new LinkedHashMap<String, String>();
    if (isInstalled("guile")) {
      schemeSystems.put("Guile", "guile --use-srfi=9 \"$SOURCE\"");
      schemes.put("Guile", "guile \"$SCHEME\" $ARGS");
    }
    schemes.putAll(strict);
    schemeSystems.putAll(scheme);
    var lazySystems = new LinkedHashMap<String, String>();
    if (isInstalled("ghc")) {
      compileHaskellTwins();
      lazySystems.put("GHC", "\"$HASKELL\" $ARGS");
    }
    lazySystems.putAll(lazy);
    Table strictTable = measure(Workload.Kind.STRICT, schemes);
    System.out.println(strictTable.markdown());
    System.out.println(measure(Workload.Kind.LAZY, lazySystems).markdown());
    System.out.println(measure(Workload.Kind.SCHEME, schemeSystems).markdown());
    if (chart != null) {
      Files.writeString(chart, strictTable.svg());
    }
    return 0;
  }

  private static boolean isInstalled(String program) throws IOException, InterruptedException {
    return new ProcessBuilder("sh", "-c", "command -v " + program).start().waitFor() == 0;
  }

  /** Without full laziness, which would compute a repeated round only once. */
  private static void compileHaskellTwins() throws IOException, InterruptedException {
    for (Workload workload : Workload.of(Workload.Kind.LAZY)) {
      Path twin = workload.file().resolveSibling(workload.name() + ".hs");
      var ghc =
          new ProcessBuilder(
              "ghc",
              "-v0",
              "-O2",
              "-fno-full-laziness",
              "-outputdir",
              built(workload, ".ghc").toString(),
              "-o",
              built(workload, "").toString(),
              twin.toString());
      if (ghc.inheritIO().start().waitFor() != 0) {
        throw new IllegalStateException("ghc failed on " + twin);
      }
    }
  }

  private static Path built(Workload workload, String extension) throws IOException {
    return Files.createDirectories(Path.of("target", "bench", "programs"))
        .toAbsolutePath()
        .resolve(workload.name() + extension);
  }

  private Table measure(Workload.Kind kind, Map<String, String> others)
      throws IOException, InterruptedException {
    var systems = new LinkedHashMap<>(Map.of("secd", "bin/secd run \"$SOURCE\" $ARGS"));
    systems.putAll(others);
    var table = new Table(List.copyOf(systems.keySet()));
    for (Workload workload : Workload.of(kind)) {
      Map<String, String> variables = prepare(workload);
      List<String> commands = List.copyOf(systems.values());
      double[][] times = new double[commands.size()][rounds + 1];
      // The systems take turns, so that a busy spell slows all alike. Round 0 only warms up.
      for (int round = 0; round <= rounds; round++) {
        for (int i = 0; i < commands.size(); i++) {
          times[i][round] = seconds(commands.get(i), variables, workload.answer());
        }
      }
      table.add(
          workload.name(),
          Stream.of(times)
              .mapToDouble(row -> Arrays.stream(row).skip(1).sorted().toArray()[rounds / 2])
              .toArray());
    }
    return table;
  }

  private static Map<String, String> prepare(Workload workload) throws IOException {

    Path object =
        Files.writeString(
            built(workload, ".lob"), secd.Program.load(workload.file()).objectCode() + "\n");
    Path scheme =
        Files.writeString(
            built(workload, ".ss"),
            workload.kind() == Workload.Kind.STRICT ? workload.inScheme() : "");
    return Map.of(
        "SOURCE",
        workload.file().toString(),
        "OBJECT",
        object.toString(),
        "SCHEME",
        scheme.toString(),
        "HASKELL",
        built(workload, "").toString(),
        "ARGS",
        String.join(" ", workload.arguments()),
        "COUNT",
        "" + workload.arguments().size());
  }

  private static double seconds(String command, Map<String, String> variables, String answer)
      throws IOException, InterruptedException {
    var builder =
        new ProcessBuilder("sh", "-c", command).redirectError(ProcessBuilder.Redirect.INHERIT);
    builder.environment().putAll(variables);
    long start = System.nanoTime();
    Process process = builder.start();
    process.getOutputStream().close();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    process.waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (!List.of(output.split("\\s+")).contains(answer)) {
      throw new IllegalStateException(
          command
              + " on "
              + variables.get("SOURCE")
              + " did not print "
              + answer
              + " but "
              + output);
    }
    return seconds;
  }
}

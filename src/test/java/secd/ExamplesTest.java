package secd;

import static org.assertj.core.api.Assertions.assertThat;
import static secd.Cli.secd;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExamplesTest {
  private static final Path FOLDER = Path.of("lisp-examples");
  private static final Path COMPILER = FOLDER.resolve("compiler.lsp");
  private static final Path EVALUATOR = FOLDER.resolve("eval.lsp");

  static List<Path> bookExamples() throws IOException {
    return examples(".lsp", ".scm", ".secd");
  }

  @ParameterizedTest
  @MethodSource("bookExamples")
  void givesTheResultInItsHeader(Path example) throws IOException {
    var words = new ArrayList<>(ShellWords.split(headerLine(example, ";   secd run ")));
    words.set(words.indexOf(example.getFileName().toString()), example.toString());
    words.add(0, "run");

    String output =
        Files.readAllLines(example).stream()
            .filter(line -> line.startsWith("; => "))
            .map(line -> line.substring("; => ".length()) + "\n")
            .collect(Collectors.joining());

    assertThat(output).isNotEmpty();
    assertThat(secd(words.toArray())).isEqualTo(new Cli.Result(0, output, ""));
  }

  @Test
  void theReadmeListsEveryExample() throws IOException {
    String readme = Files.readString(FOLDER.resolve("README.md"));

    assertThat(examples(".lsp", ".lso", ".scm", ".secd"))
        .isNotEmpty()
        .allSatisfy(example -> assertThat(readme).contains("(" + example.getFileName() + ")"));
  }

  @Test
  void thePrimesGoOnUntilTheyAreStopped() {
    Cli.Result result = secd("run", "--max-steps", 100_000, FOLDER.resolve("primes.lso"));

    assertThat(result.out()).startsWith("(2 3 5 7 11 13 17 19 23 29 31 ");
    assertThat(result.err()).contains("stopped at the limit");
  }

  @Test
  void hammingNumbersHaveNoPrimeFactorAboveFive() {
    assertThat(output("run", FOLDER.resolve("hamming.lso"), 12))
        .isEqualTo("(1 2 3 4 5 6 8 9 10 12 15 16)\n");
  }

  @Test
  void theCompilerReachesAFixedPointOnItself(@TempDir Path folder) throws IOException {
    String first = output("run", COMPILER, "--args", COMPILER);
    Path object = Files.writeString(folder.resolve("compiler.secd"), first);

    assertThat(output("run", object, "--args", COMPILER)).isEqualTo(first);
  }

  @ParameterizedTest
  @ValueSource(strings = {"append", "closure", "compiler", "eval", "fact", "gcd", "hanoi"})
  void theCompilerAgreesWithTheJavaCompiler(String name) {
    Path source = FOLDER.resolve(name + ".lsp");

    assertThat(output("run", COMPILER, "--args", source)).isEqualTo(output("compile", source));
  }

  @Test
  void theEvaluatorRunsItselfRunningAProgram() throws IOException {
    String arguments = "(" + Files.readString(FOLDER.resolve("gcd.lsp")) + " (1071 462))";

    assertThat(output("run", EVALUATOR, Files.readString(EVALUATOR), arguments)).isEqualTo("21\n");
  }

  private static String output(Object... words) {
    Cli.Result result = secd(words);
    assertThat(result.err()).isEmpty();
    assertThat(result.status()).isZero();
    return result.out();
  }

  private static String headerLine(Path example, String start) throws IOException {
    return Files.readAllLines(example).stream()
        .filter(line -> line.startsWith(start))
        .findFirst()
        .orElseThrow(() -> new AssertionError(example + " has no line that starts " + start))
        .substring(start.length());
  }

  private static List<Path> examples(String... extensions) throws IOException {
    try (Stream<Path> files = Files.list(FOLDER)) {
      return files
          .filter(file -> Stream.of(extensions).anyMatch(file.toString()::endsWith))
          .sorted()
          .toList();
    }
  }
}

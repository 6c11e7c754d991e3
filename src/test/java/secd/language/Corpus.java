package secd.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Every language test: the files, and those that are too large or too exact to be stored. */
public final class Corpus {
  static final Path FOLDER = Path.of("src/test/resources/language");

  private Corpus() {}

  public static List<Case> all() throws IOException {
    var cases = new ArrayList<Case>();
    try (Stream<Path> files = Files.walk(FOLDER)) {
      for (Path file : files.filter(Corpus::isProgram).sorted().toList()) {
        cases.add(Case.parse(file, Files.readString(file)));
      }
    }
    cases.addAll(exactBytes());
    cases.addAll(giants());
    return cases;
  }

  private static boolean isProgram(Path file) {
    return Stream.of(".lsp", ".lso", ".secd", ".lob").anyMatch(file.toString()::endsWith);
  }

  private static List<Case> exactBytes() {
    return List.of(
        built("empty-file", "", "error: empty"),
        built("byte-order-mark", "\uFEFF(LAMBDA (N) (ADD N 1))\n", "args: 1", "result: 2"),
        built("non-breaking-space", "(ADD\u00A01\u00A02)", "result: 3"),
        built("decomposed-accent", "(EQ 'CAFE\u0301 'café)", "result: T"),
        built(
            "crlf-and-tabs",
            "(LAMBDA (X)\r\n\t(CONS X\r\n\t\t(QUOTE END\r\n)))\r\n",
            "args: 1",
            "result: (1 . END)"));
  }

  private static List<Case> giants() {
    String symbol = "ABCDEFGHIJ".repeat(30);
    return List.of(
        built("long-symbol", "'" + symbol, "result: " + symbol),
        built(
            "long-argument",
            "(LAMBDA (L) (CAR L))",
            "flags: --cells 100000",
            "args: '(Z" + " A".repeat(20_000) + ")'",
            "result: Z"),
        built(
            "deep-argument",
            "(LAMBDA (X) X)",
            "flags: --cells 100000",
            "args: " + nested(20_000),
            "result: " + nested(20_000)),
        built(
            "deep-constant",
            """
            (LETREC (DEPTH '%s 0)
              (DEPTH LAMBDA (X K) (IF (ATOM X) K (DEPTH (CAR X) (ADD K 1)))))
            """
                .formatted(nested(100_000)),
            "result: 100000",
            "heavy"),
        built(
            "deep-result",
            """
            (LETREC (WRAP 100000 'A)
              (WRAP LAMBDA (N X) (IF (EQ N 0) X (WRAP (SUB N 1) (CONS X NIL)))))
            """,
            "result: " + nested(100_000),
            "heavy"));
  }

  private static String nested(int depth) {
    return "(".repeat(depth) + "A" + ")".repeat(depth);
  }

  private static Case built(String name, String program, String... header) {
    return Case.parse(
        FOLDER.resolve("built").resolve(name + ".lsp"),
        ";; " + String.join("\n;; ", header) + "\n" + program);
  }
}

package secd.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the classes that runs need. {@code bin/secd} archives them, to start faster. */
public final class CdsTraining {
  private static final String STRICT =
      """
      (LETREC (LAMBDA (N) (SIZE (TWICE (LAMBDA (L) (MAP (ADDER N) L)) (RANGE 1 N))))
        (ADDER LAMBDA (N) (LAMBDA (X) (LET (ADD (MUL Y Y) N) (Y . X))))
        (SIZE LAMBDA (X) (IF (ATOM X) 1 (ADD (SIZE (CAR X)) (SIZE (CDR X)))))
        (TWICE LAMBDA (G X) (LETREC (H (H X)) (H LAMBDA (Y) (G (FORCE (DELAY Y)))))))
      """;

  private static final String LAZY =
      """
      (letrec (lambda (n) (f n (f n n)))
        (f lambda (n l) (if (leq n (quote 0)) (atom l) (cons (head (cons n l)) (f (sub n (quote 1)) (tail (cons l l)))))))
      """;

  private CdsTraining() {}

  public static void main(String[] args) throws IOException {
    rehearse(STRICT, ".lsp");
    rehearse(LAZY, ".lso");
  }

  private static void rehearse(String program, String extension) throws IOException {
    Path file = Files.writeString(Files.createTempFile("secd", extension), program);
    try {
      for (String[] args :
          new String[][] {
            {"run", file.toString(), "300"}, {"run", "--jit=always", file.toString(), "300"}
          }) {
        Main.execute(args, System.in, System.out, System.err);
      }
    } finally {
      Files.delete(file);
    }
  }
}

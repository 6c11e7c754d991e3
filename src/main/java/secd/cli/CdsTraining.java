package secd.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Loads the classes that runs need. {@code bin/secd} archives them, to start faster. */
public final class CdsTraining {
  private static final String STRICT =
      "(LETREC (LENGTH (TWICE (LAMBDA (L) (MAP (LAMBDA (X) (LET (MUL Y Y) (Y . X))) L)) (RANGE 1"
          + " 300))) (TWICE LAMBDA (G X) (LETREC (H (H X)) (H LAMBDA (Y) (G (FORCE (DELAY Y)))))))";

  private static final String LAZY =
      "(letrec (f (quote 9)) (f lambda (n) (if (leq n (quote 0)) n (cons n (f (sub n (quote"
          + " 1)))))))";

  private CdsTraining() {}

  public static void main(String[] args) throws IOException {
    rehearse(STRICT, ".lsp");
    rehearse(LAZY, ".lso");
  }

  private static void rehearse(String program, String extension) throws IOException {
    Path file = Files.writeString(Files.createTempFile("secd", extension), program);
    try {
      for (String[] args :
          new String[][] {{"run", file.toString()}, {"run", "--jit=always", file.toString()}}) {
        Main.execute(args, System.in, System.out, System.err);
      }
    } finally {
      Files.delete(file);
    }
  }
}

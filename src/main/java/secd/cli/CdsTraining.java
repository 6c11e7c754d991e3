package secd.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import secd.console.Streams;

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

  private static final String SCHEME =
      """
      (define-syntax while (syntax-rules () ((_ c e ...) (let l () (when c e ... (l))))))
      (define-record-type box (box x) box? (x unbox set-box!))
      (define b (box 0))
      (define (mean . xs) (/ (apply + xs) (length xs)))
      (while (< (unbox b) 300) (set-box! b (+ (unbox b) 1)))
      (do ((v (make-vector 2 #\\a)) (i 0 (+ i 1))) ((= i 2) `(,v ,(mean 1 2) ,(sqrt 2.0))))
      (cond ((call/cc (lambda (k) (k "a"))) => (lambda (s) (display (string-append s s)) (newline))))
      """;

  private CdsTraining() {}

  public static void main(String[] args) throws IOException, ClassNotFoundException {
    rehearse(STRICT, ".lsp");
    rehearse(LAZY, ".lso");
    rehearse(SCHEME, ".scm", "run", "run --jit=always");
    rehearse(STRICT, ".lsp", "run --strategy need FILE 300");
    rehearse(
        "(DEFINE (G X) (LENGTH X)) (EXPECT (G '(1)) 1) (EXPECT (G NIL) 1) (EXPECT-ERROR (G 1)"
            + " PAIR)",
        ".lsp",
        "test FILE --lib FILE");
    rehearse(
        "(define (g x) (map abs x)) (g '(1))",
        ".lsp",
        "run --notation scheme",
        "compile --notation kogge");
    rehearse("(LET (IF (ATOM X) X 2) (X . 1))", ".lsp", "compile", "trace", "disasm");
    rehearse(STRICT, ".lsp", "trace --to 400 FILE 3");
    Streams.standard().isTerminal();
    loadEveryClass();
  }

  /** A single class that is missing from the archive makes a run open the jar, which is slow. */
  private static void loadEveryClass() throws IOException, ClassNotFoundException {
    try (var jar =
        new JarFile(System.getProperty("java.class.path").split(File.pathSeparator, 2)[0])) {
      for (JarEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class")) {
          String name = entry.getName().replace(".class", "").replace('/', '.');
          Class.forName(name, false, CdsTraining.class.getClassLoader());
        }
      }
    }
  }

  private static void rehearse(String program, String extension) throws IOException {
    rehearse(program, extension, "run FILE 300", "run --jit=always FILE 300");
  }

  private static void rehearse(String program, String extension, String... commands)
      throws IOException {
    Path file = Files.writeString(Files.createTempFile("secd", extension), program);
    try {
      for (String command : commands) {
        String[] words = (command.contains("FILE") ? command : command + " FILE").split(" ", -1);
        Arrays.setAll(words, i -> words[i].equals("FILE") ? file.toString() : words[i]);
        Main.execute(words, System.in, System.out, System.err);
      }
    } finally {
      Files.delete(file);
    }
  }
}

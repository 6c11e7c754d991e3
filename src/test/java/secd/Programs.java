package secd;

import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.host.DeepStack;
import secd.isa.Language;
import secd.isa.NotationFile;
import secd.isa.Notations;
import secd.isa.ObjectCode;

/** Compiles the programs of tests. */
public final class Programs {
  public static final String FACT =
      "(LETREC (FACT 10) (FACT LAMBDA (N) (IF (EQ N 0) 1 (MUL N (FACT (SUB N 1))))))";
  public static final String ENDLESS = "(LETREC (LOOP 0) (LOOP LAMBDA (N) (LOOP (ADD N 1))))";

  private Programs() {}

  /** Source that starts in lower case is taken to be Oxford's. */
  public static ObjectCode compile(String text) {
    return compile(text, Character.isLowerCase(text.charAt(1)) ? Language.OXFORD : Language.BOOK);
  }

  public static ObjectCode compile(String text, Language language) {
    var compiler = new Compiler(language);
    return DeepStack.compile(
        () -> compiler.compile(new Source("test", text), compiler.applies(false)));
  }

  /**
   * The same, but text that starts with LDC, DUM or READ is object code: Oxford's, if a closure.
   */
  public static ObjectCode load(String text) {
    return text.matches("(?s)\\(+(LDC|DUM|READ) .*")
        ? new Compiler(text.startsWith("((") ? Language.OXFORD : Language.BOOK)
            .assemble(new Source("test", text))
        : compile(text);
  }

  /** The strict dialect in a built-in notation, or in the one that a file's text defines. */
  public static Language in(String notation) {
    return new Language(
        secd.isa.Dialect.BOOK,
        notation.startsWith("(")
            ? NotationFile.read("own", new Source("own", notation))
            : Notations.named(notation));
  }
}

package secd.check;

import java.util.List;
import java.util.stream.Collectors;
import secd.compiler.Compiler;
import secd.diagnostic.Source;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.NotationFile;
import secd.isa.ObjectCode;
import secd.isa.Op;
import secd.syntax.Datum;
import secd.syntax.LexicalSyntax;
import secd.syntax.Reader;
import secd.view.CodeText;

/**
 * A case made ready for a notation.
 *
 * @param source empty for a case of object code
 * @param expected the stepper's answer, as it prints
 */
record Problem(
    ConformanceCase test,
    String source,
    ObjectCode program,
    List<Datum> arguments,
    String expected) {
  /**
   * Several machines cannot read an empty list of arguments, so a case gets this one if it has
   * none.
   */
  private static final Datum UNUSED_ARGUMENT = read("0");

  /** The form in which a case is handed out. */
  enum Shape {
    /** Object code, with no more instructions than the case needs. */
    SHORTEST,
    /** Object code that ends with AP STOP, as the book's compiler makes it. */
    CALLED,
    /** Source for a compiler. */
    SOURCE
  }

  /**
   * Courses' machines often take no arguments, so in their notations the arguments become
   * constants.
   */
  static Problem of(ConformanceCase test, Notation notation, Shape shape) {
    Datum expression = test.expression();
    List<Datum> arguments = test.arguments();
    boolean isApplied = notation.hasFinalAp() && (shape != Shape.SHORTEST || !arguments.isEmpty());
    if (!notation.hasFinalAp() && !arguments.isEmpty()) {
      String quoted =
          arguments.stream()
              .map(argument -> "'" + SourceText.of(argument))
              .collect(Collectors.joining(" "));
      expression = read(SourceText.list(SourceText.of(expression), quoted));
      arguments = List.of();
    } else if (notation.hasFinalAp() && arguments.isEmpty()) {
      expression =
          isApplied && !test.isObjectCode()
              ? read(SourceText.list("LAMBDA (UNUSED)", SourceText.of(expression)))
              : expression;
      arguments = List.of(UNUSED_ARGUMENT);
    }
    String source = "";
    ObjectCode program;
    if (test.isObjectCode()) {
      String code = codeIn(notation, (Datum.Pair) expression);
      if (isApplied && test.instruction() != Op.STOP) {
        code = SourceText.list("LDF", code.replace(" STOP)", " RTN)"), "AP STOP");
      }
      program = compiler(notation).assemble(new Source(test.name(), code));
    } else {
      boolean isScheme = shape == Shape.SOURCE && notation.hasSchemeSource();
      source = isScheme ? SchemeText.of(expression) : SourceText.lispKit(expression);
      program =
          compiler(isScheme ? notation : notation.withLispKitSource())
              .compile(new Source(test.name(), source), isApplied);
    }
    return new Problem(test, source, program, arguments, Oracle.answer(program, arguments));
  }

  /** The suite writes code with every instruction under its own name, and counts from 0. */
  private static String codeIn(Notation notation, Datum.Pair code) {
    Notation plain = NotationFile.read("plain", new Source("plain", "()"));
    return CodeText.spelt(
        compiler(plain).assemble(new Source("code", SourceText.of(code.cdr()))), notation);
  }

  static Compiler compiler(Notation notation) {
    return new Compiler(new Language(Dialect.BOOK, notation));
  }

  static Datum read(String text) {
    return Reader.readOne(new Source("case", text), LexicalSyntax.BOOK, "");
  }

  Notation notation() {
    return program.language().notation();
  }

  String argumentList() {
    return arguments.isEmpty() ? "NIL" : SourceText.list(bareArguments());
  }

  /** The arguments keep the suite's spelling, so that a case can test a machine's reader. */
  String bareArguments() {
    return arguments.stream()
        .map(argument -> argument.at().text())
        .collect(Collectors.joining(" "));
  }
}

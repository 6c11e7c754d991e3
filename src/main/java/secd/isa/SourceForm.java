package secd.isa;

import java.util.List;
import secd.diagnostic.Diagnostic;

/**
 * A {@code (FORM (name operand ...) code)} of a notation file: source that compiles to given code.
 *
 * @param operands their names, as the course wrote them
 * @param holes each way in which the code uses an operand
 * @param text the head and the code, as the course wrote them
 */
public record SourceForm(
    String name, List<String> operands, List<Hole> holes, Items code, String text) {
  /** What of an operand goes into the code. */
  public enum Use {
    /** Its own code, spliced in. */
    CODE,
    /** The position of the variable that it names. */
    INDEX,
    /** The operand itself. */
    DATA
  }

  /** A part of a form's code. */
  public sealed interface Piece {}

  /** A place for the operand with this number, counted from 0. */
  public record Hole(int operand, Use use) implements Piece {}

  /** The name of an instruction, where an instruction is due. */
  public record Opcode(String name) implements Piece {}

  /** A number or a symbol, as it prints. */
  public record Atom(String text) implements Piece {}

  /** A list that ends in {@code tail}, which is the atom NIL unless there is a dot. */
  public record Items(List<Piece> items, Piece tail) implements Piece {}

  /** How it is written, as in {@code (SETQ name value)}. */
  public String shape() {
    return "(" + (name + " " + String.join(" ", operands)).strip() + ")";
  }

  /** The message for a use that has the wrong number of operands. */
  public String wrongCount(int given) {
    return name + " takes " + Diagnostic.count(operands.size(), "operand") + " but has " + given;
  }

  /** The message for an operand of an {@link Use#INDEX} hole that is no variable. */
  public String needsVariable(Hole hole) {
    return name + " needs the name of a variable for its operand " + operands.get(hole.operand());
  }
}

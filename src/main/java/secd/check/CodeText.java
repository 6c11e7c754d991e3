package secd.check;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import secd.isa.Instruction;
import secd.isa.ObjectCode;
import secd.isa.PlainGraph;
import secd.syntax.Printer;
import secd.view.Listing;

/** Object code as it is handed to a machine, and as a report compares it. */
final class CodeText {
  private static final int LONGEST_CONSTANT = 100_000;

  private CodeText() {}

  /**
   * The code on one line, with numbers for the book's instructions unless {@code mnemonics} are
   * wanted.
   */
  static String of(ObjectCode program, boolean mnemonics) {
    if (!mnemonics) {
      return constant(program, program.root());
    }
    String lines =
        lines(program).stream()
            .map(line -> line.opensCode() ? line.text() + " (" : line.text())
            .collect(Collectors.joining(" ", "(", ")"));
    return lines.replaceAll(" +", " ").replace("( ", "(").replace(" )", ")");
  }

  static Set<Instruction> instructions(ObjectCode program) {
    var found = new LinkedHashSet<Instruction>();
    for (Listing.Line line : lines(program)) {
      if (line.isInstruction()) {
        found.add(
            requireNonNull(
                program.language().notation().instructionNamed(line.text().split(" ", 2)[0])));
      }
    }
    return found;
  }

  /** Where {@code theirs} first departs from {@code ours}; empty if they are the same code. */
  static Optional<String> firstDifference(ObjectCode ours, ObjectCode theirs) {
    List<Listing.Line> wanted = lines(ours);
    List<Listing.Line> given = lines(theirs);
    int instruction = 1;
    for (int i = 0; i < Math.max(wanted.size(), given.size()); i++) {
      if (!describe(wanted, i).equals(describe(given, i))) {
        return Optional.of(
            "instruction "
                + instruction
                + " is "
                + describe(given, i)
                + ", where secd has "
                + describe(wanted, i));
      }
      instruction += wanted.get(i).isInstruction() ? 1 : 0;
    }
    return Optional.empty();
  }

  private static String describe(List<Listing.Line> lines, int index) {
    return index >= lines.size() || lines.get(index).text().startsWith(")")
        ? "the end of the list"
        : lines.get(index).text();
  }

  private static List<Listing.Line> lines(ObjectCode program) {
    var lines = new ArrayList<Listing.Line>();
    new Listing(
            program.codeReader(), program.debugInfo(), cell -> constant(program, cell), lines::add)
        .add(program.code());
    return lines;
  }

  private static String constant(ObjectCode program, int cell) {
    return Printer.text(new PlainGraph(program.memory()), cell, LONGEST_CONSTANT);
  }
}

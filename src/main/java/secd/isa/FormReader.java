package secd.isa;

import static java.util.Objects.requireNonNull;
import static secd.rules.Written.cite;
import static secd.rules.Written.mistake;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Spelling;
import secd.isa.SourceForm.Hole;
import secd.isa.SourceForm.Piece;
import secd.isa.SourceForm.Use;
import secd.rules.Written;
import secd.syntax.Datum;

/** Reads {@code (FORM (name operand ...) code)}, and refuses a form with a mistake. */
final class FormReader {
  private static final String SHAPE =
      "write its source and then its code, as in (FORM (SQUARE x) (x DUP MUL))";

  private final NotationWords words;
  private final List<String> operands = new ArrayList<>();
  private final List<Datum> binders = new ArrayList<>();
  private final Set<Hole> holes = new LinkedHashSet<>();

  private FormReader(NotationWords words) {
    this.words = words;
  }

  static SourceForm read(Datum form, NotationWords words) {
    Written.requireSmall(form);
    List<Datum> parts = form.items();
    if (parts.size() != 3) {
      throw mistake(form, "FORM takes two parts, but has " + (parts.size() - 1), SHAPE);
    }
    return new FormReader(words).form(parts.get(1), parts.get(2));
  }

  private SourceForm form(Datum head, Datum code) {
    if (!(head instanceof Datum.Pair pair) || !head.isList()) {
      throw mistake(head, "a form's source is a list of its name and its operands' names", SHAPE);
    }
    String name = nameOf(pair.car());
    for (Datum operand : pair.cdr().items()) {
      if (operands.contains(nameOf(operand))) {
        throw mistake(operand, cite(operand) + " names two operands", "rename one");
      }
      operands.add(nameOf(operand));
      binders.add(operand);
    }
    Hole whole = hole(code);
    if (whole == null ? !code.isList() : whole.use() != Use.CODE) {
      throw mistake(code, "a form's code is a list of instructions and operands", SHAPE);
    }
    SourceForm.Items piece = code(code, true);
    return new SourceForm(
        name,
        pair.cdr().items().stream().map(Written::text).toList(),
        List.copyOf(holes),
        piece,
        Written.text(head) + " " + Written.text(code));
  }

  private static String nameOf(Datum word) {
    if (!(word instanceof Datum.Symbol symbol) || word.isNil() || word.is("QUOTE")) {
      throw mistake(word, cite(word) + " cannot name a form or an operand", SHAPE);
    }
    return symbol.name();
  }

  /**
   * A code list. Unless it {@code isSurelyCode}, it is an operand of a course's instruction, and
   * may be data that only starts as code does.
   */
  private SourceForm.Items code(Datum list, boolean isSurelyCode) {
    var items = new ArrayList<Piece>();
    Datum rest = list;
    while (rest instanceof Datum.Pair pair && hole(rest) == null) {
      Instruction instruction = instruction(pair.car());
      if (instruction == null) {
        requireNotStray(pair.car(), isSurelyCode);
        items.add(data(pair.car()));
        rest = pair.cdr();
      } else {
        items.add(new SourceForm.Opcode(requireNonNull(pair.car().atomText())));
        rest = operandsOf(instruction, pair, items, isSurelyCode);
      }
    }
    return new SourceForm.Items(List.copyOf(items), data(rest));
  }

  /** Adds the operands of the instruction that {@code code} starts with, and gives what follows. */
  private Datum operandsOf(
      Instruction instruction, Datum.Pair code, List<Piece> items, boolean isSurelyCode) {
    Notation notation = words.notation();
    Datum rest = code.cdr();
    for (int i = 0; i < notation.mostOperands(instruction); i++) {
      Datum operand = rest instanceof Datum.Pair pair ? pair.car() : null;
      boolean isDue = i < notation.operandCount(instruction);
      boolean isMissing = operand == null || operandNumber(operand) >= 0;
      if (isMissing && isDue && isSurelyCode) {
        throw mistake(
            operand == null ? code.car() : operand,
            cite(code.car())
                + " lacks an operand here"
                + (operand == null ? "" : ": " + cite(operand) + " stands for instructions"),
            "after it, write a constant, 'operand, (INDEX operand), or a list of code");
      } else if (operand == null || isMissing || (!isDue && instruction(operand) != null)) {
        break;
      } else if (i < instruction.operands().count()) {
        boolean isCode = instruction.operands().areCode() && hole(operand) == null;
        items.add(isCode ? code(operand, isSurelyCode) : data(operand));
      } else {
        items.add(startsAsCode(operand) ? code(operand, false) : data(operand));
      }
      rest = ((Datum.Pair) rest).cdr();
    }
    return rest;
  }

  private boolean startsAsCode(Datum list) {
    return list instanceof Datum.Pair pair
        && hole(list) == null
        && (instruction(pair.car()) != null || operandNumber(pair.car()) >= 0);
  }

  private void requireNotStray(Datum item, boolean isSurelyCode) {
    if (!isSurelyCode || hole(item) != null) {
      return;
    } else if (item instanceof Datum.Int) {
      throw mistake(
          item, cite(item) + " stands where an instruction is due", "write LDC " + cite(item));
    } else if (item instanceof Datum.Pair) {
      throw mistake(
          item,
          cite(item) + " stands where an instruction is due",
          "write instructions and operands in a row, as in (x LDC 2 MUL); a form's code cannot hold"
              + " source or use another form");
    } else if (item instanceof Datum.Symbol word) {
      var known = new ArrayList<>(operands);
      known.addAll(words.instructionNames());
      String nearest = Spelling.nearest(word.name(), known);
      throw mistake(
          item,
          cite(item) + " is neither an operand of this form nor an instruction",
          nearest == null || word.name().length() < 3
              ? "name it in the form's source, or give it a RULE"
              : "the nearest name is " + nearest);
    }
  }

  private Piece data(Datum datum) {
    Hole hole = hole(datum);
    Datum indexed = Written.operandOf("INDEX", datum);
    if (hole != null) {
      if (hole.use() == Use.CODE) {
        Written.requireOneMeaning(datum, binders.get(hole.operand()), words);
      }
      holes.add(hole);
      return hole;
    } else if (indexed != null) {
      throw mistake(
          indexed,
          "INDEX needs an operand of this form, and " + cite(indexed) + " is none",
          "write, for example, (FORM (SETQ name value) (value ST (INDEX name)))");
    } else if (!(datum instanceof Datum.Pair)) {
      return new SourceForm.Atom(
          datum instanceof Datum.Symbol symbol
              ? words.symbolName(symbol)
              : requireNonNull(datum.atomText()));
    }
    var items = new ArrayList<Piece>();
    Datum rest = datum;
    while (rest instanceof Datum.Pair pair && hole(rest) == null) {
      items.add(data(pair.car()));
      rest = pair.cdr();
    }
    return new SourceForm.Items(List.copyOf(items), data(rest));
  }

  private @Nullable Hole hole(Datum datum) {
    int quoted = operandNumber(Written.quoted(datum));
    int indexed = operandNumber(Written.operandOf("INDEX", datum));
    if (quoted >= 0) {
      return new Hole(quoted, Use.DATA);
    } else if (indexed >= 0) {
      return new Hole(indexed, Use.INDEX);
    }
    return operandNumber(datum) >= 0 ? new Hole(operandNumber(datum), Use.CODE) : null;
  }

  private int operandNumber(@Nullable Datum datum) {
    return datum instanceof Datum.Symbol symbol ? operands.indexOf(symbol.name()) : -1;
  }

  private @Nullable Instruction instruction(Datum datum) {
    return datum instanceof Datum.Symbol symbol && operandNumber(datum) < 0
        ? words.instruction(symbol.name())
        : null;
  }
}

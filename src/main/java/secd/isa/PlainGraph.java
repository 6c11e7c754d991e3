package secd.isa;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.SchemeCells;
import secd.memory.Tag;
import secd.number.NumberText;
import secd.syntax.Graph;
import secd.syntax.SchemeText;

/** Cells as a program sees them: a closure is a pair like any other. Results print so. */
public class PlainGraph implements Graph {
  protected final Memory memory;

  public PlainGraph(Memory memory) {
    this.memory = memory;
  }

  @Override
  public @Nullable String leaf(int node) {
    if (memory.isPair(node)) {
      return null;
    }
    return switch (memory.tag(node)) {
      case Tag.INT -> Long.toString(memory.word(node));
      case Tag.BIG_INT -> memory.integer(node).toString();
      case Tag.SYMBOL -> memory.name(node);
      case Tag.FLOAT -> NumberText.write(memory.numberValue(node));
      case Tag.OBJECT -> object(node);
      case Tag.FREE -> "#<free>";
      default -> "#<recipe>";
    };
  }

  private String object(int cell) {
    SchemeCells cells = memory.scheme();
    Kind kind = requireNonNull(cells.kind(cell));
    return switch (kind) {
      case CHARACTER -> SchemeText.character(cells.codePoint(cell));
      case RATIO -> cells.ratio(cell).toString();
      case STRING -> SchemeText.string(cells.text(cell));
      case VECTOR -> "#<vector of " + cells.elements(cell).length + ">";
      case RECORD -> "#<" + typeName(cells.elements(cell)) + ">";
      case UNSPECIFIED, UNASSIGNED, VALUES -> "#<" + kind.key + ">";
    };
  }

  /** A record's type is a list that starts with its name. */
  private String typeName(int[] record) {
    boolean isNamed =
        record.length > 0 && memory.isPair(record[0]) && memory.isSymbol(memory.car(record[0]));
    return isNamed ? memory.name(memory.car(record[0])) : Kind.RECORD.key;
  }

  @Override
  public int @Nullable [] elements(int node) {
    return node < memory.size() && memory.scheme().is(Kind.VECTOR, node)
        ? memory.scheme().elements(node)
        : null;
  }

  @Override
  public boolean isNil(int node) {
    return memory.isNil(node);
  }

  @Override
  public int car(int pair) {
    return memory.car(pair);
  }

  @Override
  public int cdr(int pair) {
    return memory.cdr(pair);
  }
}

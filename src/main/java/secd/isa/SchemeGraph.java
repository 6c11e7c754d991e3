package secd.isa;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.Tag;
import secd.syntax.SchemeText;

/**
 * Cells as a Scheme program sees them. Where the notation keeps symbols, they print as Scheme
 * prints them; where it folds them, NIL and the truth values keep the machine's names.
 */
public final class SchemeGraph extends LabelledGraph {
  private final DebugInfo debugInfo;
  private final boolean keepsSymbols;
  private final boolean isDisplay;

  /** With {@code isDisplay}, strings and characters are their bare text, as for {@code display}. */
  public SchemeGraph(Memory memory, DebugInfo debugInfo, Notation notation, boolean isDisplay) {
    super(memory, debugInfo);
    this.debugInfo = debugInfo;
    this.keepsSymbols = notation.keepsSymbols();
    this.isDisplay = isDisplay;
  }

  @Override
  public @Nullable String leaf(int node) {
    if (node == dummyFrame()) {
      return super.leaf(node);
    } else if (memory.isSymbol(node)) {
      return symbol(memory.name(node));
    } else if (memory.isClosure(node)) {
      return procedure(node);
    } else if (keepsSymbols && memory.isRecipe(node)) {
      return "#<promise>";
    } else if (isDisplay && memory.scheme().is(Kind.STRING, node)) {
      return memory.scheme().text(node);
    } else if (isDisplay && memory.scheme().is(Kind.CHARACTER, node)) {
      return new String(Character.toChars(memory.scheme().codePoint(node)));
    }
    return super.leaf(node);
  }

  private String symbol(String spelling) {
    if (keepsSymbols && spelling.equals("NIL")) {
      return "()";
    } else if (keepsSymbols && (spelling.equals("#T") || spelling.equals("#F"))) {
      return spelling.toLowerCase(Locale.ROOT);
    }
    return isDisplay ? SchemeText.nameOf(spelling) : SchemeText.symbol(spelling);
  }

  /** In a course's object code, which has no names, a closure prints as the pair that it is. */
  private @Nullable String procedure(int closure) {
    boolean hasName = debugInfo.namesAt(memory, memory.car(closure)) != null;
    if (!keepsSymbols) {
      return hasName ? super.leaf(closure) : null;
    }
    boolean isAnonymous = !hasName || nameOf(closure).equalsIgnoreCase(Names.ANONYMOUS);
    return isAnonymous ? "#<procedure>" : "#<procedure " + nameOf(closure) + ">";
  }

  @Override
  public int car(int pair) {
    return shown(super.car(pair));
  }

  @Override
  public int cdr(int pair) {
    return shown(super.cdr(pair));
  }

  /** A course's notation shows a promise that has been forced as its value, as LispKit does. */
  private int shown(int node) {
    return !keepsSymbols && node != dummyFrame() && memory.tag(node) == Tag.FORCED
        ? memory.car(node)
        : node;
  }
}

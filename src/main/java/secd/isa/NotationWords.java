package secd.isa;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.rules.Vocabulary;
import secd.syntax.Datum;

/** What the words of a RULE or a FORM mean in a notation. */
record NotationWords(Notation notation) implements Vocabulary {
  /** The instruction of this notation's machine that {@code word} names. */
  @Nullable Instruction instruction(String word) {
    Instruction named = notation.instructionNamed(word);
    return named != null && new Language(Dialect.BOOK, notation).has(named) ? named : null;
  }

  @Override
  public @Nullable String mnemonicOf(String word) {
    Instruction instruction = instruction(word);
    return instruction == null ? null : instruction.mnemonic();
  }

  @Override
  public List<String> instructionNames() {
    var names = new ArrayList<>(notation.extension().instructions().keySet());
    names.addAll(notation.names().keySet());
    for (Instruction builtIn : notation.builtInInstructions()) {
      if (instruction(builtIn.mnemonic()) != null) {
        names.add(builtIn.mnemonic());
      }
    }
    return names;
  }

  /** The file is read with its case folded, but Scheme source may keep the case of a symbol. */
  @Override
  public String symbolName(Datum.Symbol symbol) {
    boolean isOwnWord =
        symbol.name().startsWith("#")
            || symbol.isNil()
            || symbol.is(notation.trueValue())
            || notation.falseValues().contains(symbol.name());
    return notation.hasSchemeSource() && !isOwnWord && !symbol.at().text().equals("'")
        ? notation.symbol(symbol.at().text())
        : symbol.name();
  }
}

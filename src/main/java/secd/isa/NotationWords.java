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
    for (Instruction builtIn : Instructions.all()) {
      if (instruction(builtIn.mnemonic()) != null) {
        names.add(builtIn.mnemonic());
      }
    }
    return names;
  }

  @Override
  public String symbolName(Datum.Symbol symbol) {
    return symbol.name();
  }
}

package secd.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.syntax.Datum;

/** The words of the notation that a rule is written in. */
public interface Vocabulary {
  /** The mnemonic of the instruction that {@code word} names; null if it names none. */
  @Nullable String mnemonicOf(String word);

  /** Every name of an instruction. */
  List<String> instructionNames();

  /** The name in memory of a symbol that is quoted in the file. */
  String symbolName(Datum.Symbol symbol);
}

package secd.snapshot;

import org.jspecify.annotations.Nullable;
import secd.isa.CodeReader;
import secd.isa.Op;
import secd.isa.ReleasedRestCode;
import secd.memory.Memory;
import secd.memory.Tag;

/** Migrates the Scheme snapshots of release 4d6d92e, which had neither strings nor REST. */
final class ReleasedScheme {
  private ReleasedScheme() {}

  /** The message of an error was a symbol with quotation marks. Null for any other symbol. */
  static @Nullable SchemeCell asString(String symbol) {
    if (symbol.length() < 2 || !symbol.startsWith("\"") || !symbol.endsWith("\"")) {
      return null;
    }
    var text = new StringBuilder();
    for (int i = 1; i < symbol.length() - 1; i++) {
      boolean isEscape = symbol.charAt(i) == '\\';
      char c = symbol.charAt(isEscape ? ++i : i);
      text.append(isEscape && c == 'n' ? '\n' : isEscape && c == 't' ? '\t' : c);
    }
    return SchemeCell.string(text.toString());
  }

  /**
   * Replaces each {@code LDF (NIL RTN) CDR CAR} by {@code REST 0}. A run that stopped between the
   * LDF and the CDR has that closure on its stack. It becomes a plain pair, which CDR accepts.
   */
  static void migrateRestParameters(CodeReader reader, int s, int c) {
    Memory memory = reader.memory();
    boolean isInside =
        reader.instructionAt(c) == Op.CDR
            && reader.instructionAt(memory.cdr(c)) == Op.CAR
            && memory.isPair(s)
            && memory.isClosure(memory.car(s))
            && ReleasedRestCode.givesNil(reader, memory.car(memory.car(s)));
    if (isInside) {
      memory.retag(memory.car(s), Tag.CONS);
    }
    ReleasedRestCode.migrate(reader);
  }
}

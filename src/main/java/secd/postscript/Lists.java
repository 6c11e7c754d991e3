package secd.postscript;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.CodeReader;
import secd.isa.DebugInfo;
import secd.isa.Decoded;
import secd.isa.Notation;
import secd.isa.Op;
import secd.isa.SourceInfo;
import secd.memory.Memory;

/** Writes lists in the notation that {@code read-list} in {@code cells.ps} reads. */
final class Lists {
  private static final int WIDTH = 100;

  private final Memory memory;
  private final DebugInfo debugInfo;
  private final Map<Source, String> titles = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private int lineStart;

  Lists(Memory memory, DebugInfo debugInfo) {
    this.memory = memory;
    this.debugInfo = debugInfo;
  }

  /** PostScript that leaves {@code list} on the operand stack. */
  String of(int list) {
    text.setLength(0);
    lineStart = 0;
    text.append("read-list");
    Deque<Integer> rests = new ArrayDeque<>();
    open(list, rests);
    while (!rests.isEmpty()) {
      int rest = rests.pop();
      if (memory.isNil(rest)) {
        word("]");
      } else if (!memory.isPair(rest)) {
        atom(rest);
        word(".");
      } else {
        rests.push(memory.cdr(rest));
        if (memory.isPair(memory.car(rest))) {
          open(memory.car(rest), rests);
        } else {
          atom(memory.car(rest));
          note(rest);
        }
      }
    }
    return text + "\n";
  }

  private void open(int list, Deque<Integer> rests) {
    word("[");
    rests.push(list);
  }

  private void atom(int atom) {
    if (memory.isSymbol(atom)) {
      word(Literals.string(memory.name(atom)));
      return;
    }
    BigInteger value = memory.integer(atom);
    if (value.bitLength() < Integer.SIZE) {
      word(value.toString());
    } else {
      word("big");
      word(Literals.string(Diagnostic.cut(value.toString())));
    }
  }

  /** The instruction's place, unless that is in the prelude, and for LD the name that it loads. */
  private void note(int code) {
    SourceInfo info = debugInfo.of(memory, code);
    if (info == null || !memory.isInt(memory.car(code))) {
      return;
    }
    Position at = info.at();
    String title = titles.computeIfAbsent(at.source(), Literals::title);
    String place = at.source().isPrelude() ? "" : title + ":" + at.line() + ":" + at.column();
    word("{" + Literals.string(place));
    var reader = new CodeReader(memory, Notation.BOOK);
    Decoded decoded = reader.decode(code);
    if (decoded != null && decoded.instruction() == Op.LD && info.names() != null) {
      String name = info.names().variable(requireNonNull(reader.index(decoded.operand(0))));
      word(Literals.string(Diagnostic.cut(String.valueOf(name))));
    }
    text.append('}');
  }

  private void word(String word) {
    if (text.length() - lineStart + word.length() < WIDTH) {
      text.append(' ');
    } else {
      lineStart = text.append('\n').length();
    }
    text.append(word);
  }
}

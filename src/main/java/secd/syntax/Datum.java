package secd.syntax;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.number.NumberText;
import secd.number.Numerals;

/** An S-expression as it was read, with its place in the text. */
public sealed interface Datum {
  Position at();

  /** Whether this is the symbol called {@code name}. */
  default boolean is(String name) {
    return this instanceof Symbol symbol && symbol.name().equals(name);
  }

  /** Whether this is the symbol called {@code word}, in any case. */
  default boolean isWord(String word) {
    return this instanceof Symbol symbol && symbol.name().equalsIgnoreCase(word);
  }

  default boolean isNil() {
    return is("NIL");
  }

  /** The text of an atom, or null for a pair. Scheme's further kinds of atom override this. */
  default @Nullable String atomText() {
    if (this instanceof Int number) {
      BigInteger value = number.value();
      return value.bitLength() < Long.SIZE ? Long.toString(value.longValue()) : value.toString();
    }
    return this instanceof Symbol symbol ? symbol.name() : null;
  }

  /** Whether this is a list whose first item is the symbol called {@code name}. */
  default boolean startsWith(String name) {
    return this instanceof Pair pair && pair.car().is(name);
  }

  /** The same, in any case. */
  default boolean startsWithWord(String word) {
    return this instanceof Pair pair && pair.car().isWord(word);
  }

  /** The elements of this list, without its dotted tail. An atom has none. */
  default List<Datum> items() {
    var items = new ArrayList<Datum>();
    for (Datum rest = this; rest instanceof Pair pair; rest = pair.cdr()) {
      items.add(pair.car());
    }
    return items;
  }

  /** Every symbol within this, in order, including the NIL that ends a list. */
  default List<Symbol> symbols() {
    var symbols = new ArrayList<Symbol>();
    for (var waiting = new ArrayDeque<>(List.of(this)); !waiting.isEmpty(); ) {
      Datum next = waiting.pop();
      if (next instanceof Pair pair) {
        waiting.push(pair.cdr());
        waiting.push(pair.car());
      } else if (next instanceof Symbol symbol) {
        symbols.add(symbol);
      }
    }
    return symbols;
  }

  /** Whether this is NIL or a list that ends in NIL. */
  default boolean isList() {
    Datum rest = this;
    while (rest instanceof Pair pair) {
      rest = pair.cdr();
    }
    return rest.isNil();
  }

  /** The number or the symbol that prints as {@code text}. */
  static Datum atom(String text, Position at) {
    return Numerals.isNumeral(text) ? new Int(Numerals.parse(text), at) : new Symbol(text, at);
  }

  static Datum nil(Position at) {
    return new Symbol("NIL", at);
  }

  /** The list of {@code items} that is written at {@code at}. */
  static Datum list(List<Datum> items, Position at) {
    return list(items, nil(at), at);
  }

  /** The list of {@code items} that ends in {@code tail} and is written at {@code at}. */
  static Datum list(List<Datum> items, Datum tail, Position at) {
    Datum list = tail;
    for (int i = items.size() - 1; i >= 0; i--) {
      Datum item = items.get(i);
      boolean within = i > 0 && item.at().source() == at.source();
      list =
          new Pair(
              item, list, within ? new Position(at.source(), item.at().start(), at.end()) : at);
    }
    return list;
  }

  /** An integer. */
  record Int(BigInteger value, Position at) implements Datum {}

  /** A symbol. */
  record Symbol(String name, Position at) implements Datum {}

  /** A pair. The first pair of a list stands at its opening parenthesis. */
  record Pair(Datum car, Datum cdr, Position at) implements Datum {}

  /** A fraction or a float. */
  record Real(Number value, Position at) implements Datum {
    @Override
    public String atomText() {
      return NumberText.write(value);
    }
  }

  /** A character. */
  record Char(int codePoint, Position at) implements Datum {
    /** Whether Unicode has, or could have, a character with this number. */
    public static boolean isCodePoint(long code) {
      return code >= 0
          && code <= Character.MAX_CODE_POINT
          && (code < Character.MIN_SURROGATE || code > Character.MAX_SURROGATE);
    }

    @Override
    public String atomText() {
      return SchemeText.character(codePoint);
    }
  }

  /** A string. */
  record Text(String text, Position at) implements Datum {
    @Override
    public String atomText() {
      return SchemeText.string(text);
    }
  }

  /** A vector. */
  record Vector(List<Datum> elements, Position at) implements Datum {
    @Override
    public String atomText() {
      return at.text();
    }
  }

  /** Scheme's unspecified value, or the mark of a variable that has none yet. */
  record NoValue(boolean isUnassigned, Position at) implements Datum {
    @Override
    public String atomText() {
      return isUnassigned ? "#<unassigned>" : "#<unspecified>";
    }
  }
}

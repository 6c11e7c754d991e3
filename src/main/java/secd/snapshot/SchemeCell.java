package secd.snapshot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import secd.json.Field;
import secd.memory.Kind;
import secd.memory.Memory;
import secd.memory.SchemeCells;
import secd.number.NumberText;
import secd.number.Numerals;
import secd.number.Ratio;

/** A cell that only Scheme programs make, as read from a snapshot: a float, or any {@link Kind}. */
interface SchemeCell {
  String FLOAT = "float";

  void storeAt(int address, SchemeCells cells);

  /** Writes the type and the contents of a cell. */
  static void write(Memory memory, int address, JsonGenerator json) throws IOException {
    SchemeCells cells = memory.scheme();
    Kind kind = cells.kind(address);
    json.writeStringField("type", kind == null ? FLOAT : kind.key);
    if (kind == null || kind == Kind.RATIO) {
      // As text, since JSON has no fractions, infinities or NaN.
      json.writeStringField("value", NumberText.write(memory.numberValue(address)));
    } else if (kind == Kind.CHARACTER) {
      json.writeStringField("value", new String(Character.toChars(cells.codePoint(address))));
    } else if (kind == Kind.STRING) {
      json.writeStringField("value", cells.text(address));
    } else if (kind.holdsCells()) {
      int[] elements = cells.elements(address);
      json.writeFieldName("elements");
      json.writeArray(elements, 0, elements.length);
    }
  }

  /**
   * Reads a cell whose type is none of the book's. Its addresses must be below {@code maxCells}.
   */
  static SchemeCell read(Field cell, int maxCells) {
    Field value = cell.get("value");
    if (cell.get("type").text().equals(FLOAT)) {
      double number = number(value, Double.class, "a float, such as \"1.5\"");
      return (address, cells) -> cells.setFloat(address, number);
    }
    Kind kind = kind(cell.get("type"));
    return switch (kind) {
      case UNSPECIFIED, UNASSIGNED -> (address, cells) -> cells.setImmediate(address, kind, 0);
      case RATIO -> {
        Ratio ratio = number(value, Ratio.class, "a fraction, such as \"1/3\"");
        yield (address, cells) -> cells.setRatio(address, ratio);
      }
      case CHARACTER -> {
        int[] text = value.text().codePoints().toArray();
        value.require(text.length == 1, "one character");
        yield (address, cells) -> cells.setImmediate(address, kind, text[0]);
      }
      case STRING -> string(value.text());
      case VECTOR, RECORD, VALUES -> {
        int[] elements = addresses(cell.get("elements"), maxCells);
        cell.get("elements").require(kind != Kind.RECORD || elements.length > 0, "[type, ...]");
        yield (address, cells) -> cells.setElements(address, kind, elements);
      }
    };
  }

  static SchemeCell string(String text) {
    return (address, cells) -> cells.setElements(address, Kind.STRING, text.codePoints().toArray());
  }

  private static Kind kind(Field type) {
    for (Kind kind : Kind.values()) {
      if (kind.key.equals(type.text())) {
        return kind;
      }
    }
    throw type.isNot("\"int\", \"symbol\", \"cons\" or a type of Scheme's");
  }

  private static <T extends Number> T number(Field value, Class<T> type, String wanted) {
    value.require(value.text().length() <= 2 * (Numerals.MAX_DIGITS + 1), wanted);
    Number number = NumberText.read(value.text());
    value.require(type.isInstance(number), wanted);
    return type.cast(requireNonNull(number));
  }

  /** A vector may have millions of elements, so only a bad one is wrapped in a {@link Field}. */
  private static int[] addresses(Field array, int maxCells) {
    if (!(array.value() instanceof List<?> items)) {
      throw array.isNot("an array");
    }
    var addresses = new int[items.size()];
    for (int i = 0; i < addresses.length; i++) {
      addresses[i] =
          items.get(i) instanceof BigInteger n && n.bitLength() < Integer.SIZE ? n.intValue() : -1;
      if (addresses[i] < 0 || addresses[i] >= maxCells) {
        throw new Field(array.path() + "[" + i + "]", items.get(i)).isNot("an address");
      }
    }
    return addresses;
  }
}

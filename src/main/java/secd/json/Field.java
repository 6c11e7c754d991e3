package secd.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;

/** A part of a JSON document, which knows its path and refuses to be what it is not. */
public record Field(String path, boolean isPresent, @Nullable Object value) {
  public Field(String path, @Nullable Object value) {
    this(path, true, value);
  }

  /** A whole document. */
  public static Field parse(String json) {
    try (JsonParser parser = new JsonFactory().createParser(json)) {
      parser.nextToken();
      return new Field("", Json.read(parser));
    } catch (IOException e) {
      throw new BadJson("it is not JSON: " + e.getMessage());
    }
  }

  /** A key of this object, which may be absent. */
  public Field get(String key) {
    require(!isPresent || value instanceof Map, "an object");
    Map<?, ?> object = value instanceof Map<?, ?> map ? map : Map.of();
    return new Field(
        path.isEmpty() ? key : path + "." + key, object.containsKey(key), object.get(key));
  }

  /** The items of this array; none if it is absent. */
  public List<Field> items() {
    require(!isPresent || value instanceof List, "an array");
    var items = new ArrayList<Field>();
    for (Object item : value instanceof List<?> list ? list : List.of()) {
      items.add(new Field(path + "[" + items.size() + "]", item));
    }
    return items;
  }

  public long number(long least, long most) {
    if (!(value instanceof BigInteger number)
        || number.bitLength() >= Long.SIZE
        || number.longValue() < least
        || number.longValue() > most) {
      throw isNot("a whole number from " + least + " to " + most);
    }
    return number.longValue();
  }

  /** A number below {@code size}. */
  public int index(int size) {
    return (int) number(0, size - 1L);
  }

  public String text() {
    if (!(value instanceof String text)) {
      throw isNot("a string");
    }
    return text;
  }

  /** False if it is absent. */
  public boolean flag() {
    require(!isPresent || value instanceof Boolean, "true or false");
    return Boolean.TRUE.equals(value);
  }

  public void require(boolean holds, String wanted) {
    if (!holds) {
      throw isNot(wanted);
    }
  }

  public BadJson isNot(String wanted) {
    return new BadJson(
        isPresent
            ? path + " must be " + wanted + ", not " + Diagnostic.cut(Json.write(value))
            : path + " is missing");
  }
}

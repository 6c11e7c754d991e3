package secd.snapshot;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import secd.diagnostic.Diagnostic;

/** A part of a snapshot's JSON, which knows its path and refuses to be what it is not. */
record Field(String path, JsonNode node) {
  boolean isPresent() {
    return !node.isMissingNode();
  }

  /** A key of this object, which may be absent. */
  Field get(String key) {
    require(!isPresent() || node.isObject(), "an object");
    return new Field(path.isEmpty() ? key : path + "." + key, node.path(key));
  }

  /** The items of this array; none if it is absent. */
  List<Field> items() {
    require(!isPresent() || node.isArray(), "an array");
    var items = new ArrayList<Field>();
    for (JsonNode item : node) {
      items.add(new Field(path + "[" + items.size() + "]", item));
    }
    return items;
  }

  long number(long least, long most) {
    if (!node.canConvertToExactIntegral()
        || !node.canConvertToLong()
        || node.longValue() < least
        || node.longValue() > most) {
      throw isNot("a whole number from " + least + " to " + most);
    }
    return node.longValue();
  }

  /** A number below {@code size}. */
  int index(int size) {
    return (int) number(0, size - 1L);
  }

  String text() {
    require(node.isTextual(), "a string");
    return node.textValue();
  }

  /** False if it is absent. */
  boolean flag() {
    require(!isPresent() || node.isBoolean(), "true or false");
    return node.booleanValue();
  }

  void require(boolean holds, String wanted) {
    if (!holds) {
      throw isNot(wanted);
    }
  }

  BadSnapshot isNot(String wanted) {
    return new BadSnapshot(
        isPresent()
            ? path + " must be " + wanted + ", not " + Diagnostic.cut(node.toString())
            : path + " is missing");
  }
}

package secd.json;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A JSON object that is being built. Its members keep their order. */
public final class JsonObject {
  final Map<String, @Nullable Object> members = new LinkedHashMap<>();

  public JsonObject put(String key, @Nullable String text) {
    return member(key, text);
  }

  public JsonObject put(String key, long number) {
    return member(key, number);
  }

  public JsonObject put(String key, boolean flag) {
    return member(key, flag);
  }

  public JsonObject put(String key, @Nullable JsonObject object) {
    return member(key, object);
  }

  /** An array of any of these kinds of value. */
  public JsonObject put(String key, @Nullable Collection<?> items) {
    return member(key, items);
  }

  /** An object whose keys are not known beforehand. */
  public JsonObject putMap(String key, Map<String, ?> object) {
    return member(key, object);
  }

  private JsonObject member(String key, @Nullable Object value) {
    members.put(key, value);
    return this;
  }
}

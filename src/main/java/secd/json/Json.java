package secd.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;

/** JSON text to and from maps, lists, records, strings, numbers and booleans. */
public final class Json {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

  private Json() {}

  /** One line of JSON that may also stand inside a {@code <script>} element. */
  public static String write(@Nullable Object value) {
    try {
      return MAPPER.writeValueAsString(value).replace("<", "\\u003c");
    } catch (JsonProcessingException e) {
      throw new IllegalArgumentException(e);
    }
  }

  /** Maps, lists, strings, numbers, booleans and nulls; a {@link Fault} if it is not JSON. */
  public static @Nullable Object parse(String text) {
    try {
      return MAPPER.readValue(text, Object.class);
    } catch (JsonProcessingException e) {
      throw new Fault(Fault.Kind.FILE, "this is not JSON: " + reason(e));
    }
  }

  /** What the parser objects to, without its advice to programmers. */
  public static String reason(JsonProcessingException e) {
    String first = String.valueOf(e.getOriginalMessage()).lines().findFirst().orElse("");
    String message =
        first.replaceFirst(
            e instanceof StreamConstraintsException
                ? ", from `[^)]*"
                : "(: | \\(start| \\(for| \\(bound).*",
            "");
    JsonLocation at = e.getLocation();
    return message.replaceAll("\\p{Cc}", "?")
        + (at == null || at.getColumnNr() < 1 ? "" : " at column " + at.getColumnNr());
  }
}

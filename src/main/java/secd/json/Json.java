package secd.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;

/** JSON text to and from maps, lists, strings, numbers, booleans and null. */
public final class Json {
  private Json() {}

  /** One line of JSON that may also stand inside a {@code <script>} element. */
  public static String write(@Nullable Object value) {
    var text = new StringWriter();
    try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
      write(value, json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString().replace("<", "\\u003c");
  }

  private static void write(@Nullable Object value, JsonGenerator json) throws IOException {
    if (value instanceof JsonObject built) {
      write(built.members, json);
    } else if (value instanceof Map<?, ?> object) {
      json.writeStartObject();
      for (var entry : object.entrySet()) {
        json.writeFieldName(String.valueOf(entry.getKey()));
        write(entry.getValue(), json);
      }
      json.writeEndObject();
    } else if (value instanceof Collection<?> items) {
      json.writeStartArray();
      for (Object item : items) {
        write(item, json);
      }
      json.writeEndArray();
    } else if (value instanceof String text) {
      json.writeString(text);
    } else {
      json.writeRawValue(String.valueOf(value));
    }
  }

  /** The value that starts at the parser's present token. A whole number is a BigInteger. */
  public static @Nullable Object read(JsonParser parser) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, @Nullable Object> object = new LinkedHashMap<>();
      for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
        parser.nextToken();
        object.put(key, read(parser));
      }
      return object;
    } else if (token == JsonToken.START_ARRAY) {
      var items = new ArrayList<@Nullable Object>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(read(parser));
      }
      return items;
    }
    return switch (token) {
      case VALUE_STRING -> parser.getText();
      case VALUE_NUMBER_INT ->
          parser.getTextLength() < 18
              ? BigInteger.valueOf(parser.getLongValue())
              : new BigInteger(parser.getText());
      case VALUE_NUMBER_FLOAT -> wholeIfItIs(Double.parseDouble(parser.getText()));
      case VALUE_TRUE, VALUE_FALSE -> token == JsonToken.VALUE_TRUE;
      default -> null;
    };
  }

  private static Object wholeIfItIs(double number) {
    return number == Math.rint(number) && Math.abs(number) < 0x1p53
        ? BigInteger.valueOf((long) number)
        : (Object) number;
  }

  /** What the parser objects to, without its advice to programmers. */
  public static String reason(JsonProcessingException e) {
    String first = String.valueOf(e.getOriginalMessage()).split("\n", -1)[0];
    String message =
        first.replaceFirst(
            e instanceof StreamConstraintsException
                ? ", from `[^)]*"
                : "(: | \\(start| \\(for| \\(bound).*",
            "");
    JsonLocation at = e.getLocation();
    return Diagnostic.printable(message, '?')
        + (at == null || at.getColumnNr() < 1 ? "" : " at column " + at.getColumnNr());
  }
}

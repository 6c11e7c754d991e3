package secd.web;

import static java.net.HttpURLConnection.HTTP_BAD_REQUEST;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The fields of a request, which are encoded as those of an HTML form. */
final class RequestForm {
  private final Map<String, String> fields = new HashMap<>();

  RequestForm(String body) {
    for (String field : body.split("&", -1)) {
      String[] parts = field.split("=", 2);
      try {
        fields.put(parts[0], parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8));
      } catch (IllegalArgumentException e) {
        throw new HttpError(HTTP_BAD_REQUEST, "the request is not a well-formed form");
      }
    }
  }

  /** A field that is missing is empty. */
  String text(String name) {
    return fields.getOrDefault(name, "");
  }

  boolean flag(String name) {
    return text(name).equals("true");
  }

  /** A whole number, and 0 for an empty field. */
  long number(String name) {
    if (!text(name).matches("[0-9]{0,18}")) {
      throw new HttpError(HTTP_BAD_REQUEST, name + " must be a whole number, and not negative");
    }
    return text(name).isEmpty() ? 0 : Long.parseLong(text(name));
  }

  /** A number of cells, or the address of one. */
  int address(String name) {
    return (int) Math.min(number(name), Integer.MAX_VALUE);
  }

  <T extends Enum<T>> T choice(String name, Class<T> type) {
    for (T choice : type.getEnumConstants()) {
      if (choice.name().equalsIgnoreCase(text(name))) {
        return choice;
      }
    }
    throw new HttpError(
        HTTP_BAD_REQUEST, name + " must be one of " + Arrays.toString(type.getEnumConstants()));
  }
}

package secd.trace;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.json.Json;
import secd.vm.Register;

/** The states of a {@code jsonl} trace, read as they are needed. Keys may be in any case. */
public final class JsonlStates implements TheirStates {
  private static final List<String> KEYS = List.of("step", "op", "s", "e", "c", "d", "r");
  private static final String SHAPE =
      "a line is an object with any of the keys step, op, s, e, c, d and r";

  private static final String ONLY_STATES =
      "the file may hold only states, with no array around them; print the result elsewhere";

  private final String name;
  private final JsonParser parser;

  public JsonlStates(String name, InputStream in) throws IOException {
    this.name = name;
    this.parser = new JsonFactory().createParser(in);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public @Nullable State next() throws IOException {
    try {
      return parser.nextToken() == null ? null : state(parser.currentTokenLocation().getLineNr());
    } catch (JsonProcessingException e) {
      String where = e.getLocation() == null ? "" : " in line " + e.getLocation().getLineNr();
      throw new Fault(
          Fault.Kind.FILE, name + " is not JSON" + where + ": " + Json.reason(e), ONLY_STATES);
    }
  }

  private State state(int line) throws IOException {
    if (parser.currentToken() != JsonToken.START_OBJECT) {
      throw fault(line, "has nothing to compare", SHAPE, ONLY_STATES);
    }
    var texts = new HashMap<String, String>();
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      parser.nextToken();
      Object value = Json.read(parser);
      if (!key.startsWith("_")) {
        add(key, value, texts, line);
      }
    }
    var registers = new LinkedHashMap<Register, Position>();
    for (Register register : Register.SHOWN) {
      String text = texts.get(register.key());
      if (text != null) {
        registers.put(register, whole(text));
      }
    }
    String op = texts.get("op");
    if (op == null && registers.isEmpty()) {
      throw fault(line, "has nothing to compare", SHAPE);
    }
    return new State(line, texts.get("step"), registers, op == null ? null : whole(op), null);
  }

  /** Only {@code op} may be null, since secd writes that where no instruction is next. */
  private void add(String written, @Nullable Object value, Map<String, String> texts, int line) {
    String key = written.toLowerCase(Locale.ROOT);
    String shown = "\"" + Diagnostic.printable(Diagnostic.cut(written), '?') + "\"";
    if (!KEYS.contains(key)) {
      throw fault(
          line, "has the unknown key " + shown, SHAPE, "a key that starts with _ is not compared");
    } else if (value == null && !key.equals("op")) {
      throw fault(
          line, "has null for " + shown, "write the empty list as \"NIL\", or leave the key out");
    }
    String text =
        value == null ? NO_INSTRUCTION : value instanceof String it ? it : Json.write(value);
    if (texts.put(key, text) != null) {
      throw fault(line, "has the key " + shown + " twice");
    }
  }

  private Position whole(String text) {
    var source = new Source(name, text);
    return new Position(source, 0, source.text().length());
  }

  private Fault fault(int line, String what, String... remedy) {
    return new Fault(Fault.Kind.FILE, name + ", line " + line + " " + what, remedy);
  }
}

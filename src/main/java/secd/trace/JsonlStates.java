package secd.trace;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Fault;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.json.Json;
import secd.vm.Register;

/** The states of a {@code jsonl} trace, whose keys may be in any case. */
record JsonlStates(String name, JsonParser parser) implements TheirStates {
  @Override
  public @Nullable State next() throws IOException {
    if (parser.nextToken() == null) {
      return null;
    }
    int line = parser.currentTokenLocation().getLineNr();
    var members = new HashMap<String, @Nullable Object>();
    if (Json.read(parser) instanceof Map<?, ?> object) {
      object.forEach(
          (key, value) -> members.put(String.valueOf(key).toLowerCase(Locale.ROOT), value));
    }
    if (!members.containsKey("op")
        && Register.SHOWN.stream().map(Register::key).noneMatch(members::containsKey)) {
      throw new Fault(
          Fault.Kind.FILE,
          name + ", line " + line + " has nothing to compare",
          "a line is an object with any of the keys op, s, e, c, d and r");
    }
    var registers = new LinkedHashMap<Register, Position>();
    for (Register register : Register.SHOWN) {
      if (members.get(register.key()) != null) {
        var text = new Source(name, plain(members.get(register.key())));
        registers.put(register, new Position(text, 0, text.text().length()));
      }
    }
    return new State(
        line,
        members.get("step") == null ? null : plain(members.get("step")),
        registers,
        members.containsKey("op") ? plain(members.get("op")) : null);
  }

  @Override
  public boolean isTyped() {
    return false;
  }

  private static String plain(@Nullable Object value) {
    return value instanceof String text ? text : Json.write(value);
  }
}

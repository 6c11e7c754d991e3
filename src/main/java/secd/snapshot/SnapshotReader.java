package secd.snapshot;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.isa.Dialect;
import secd.json.Json;
import secd.memory.Audit;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** Streams a snapshot in, with its keys in any order, and trusts none of it unchecked. */
final class SnapshotReader {
  private static final long MAX_COUNT = 1L << 62;
  private static final ObjectMapper MAPPER =
      new ObjectMapper(
          JsonFactory.builder()
              .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
              .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
              .streamReadConstraints(
                  StreamReadConstraints.builder().maxDocumentLength(Snapshots.MAX_BYTES).build())
              .build());

  private final int maxCells;
  private final ListedCells cells = new ListedCells(Snapshots.MAX_CELLS);

  /** All keys, but with empty arrays for the cells and the free list. */
  private final ObjectNode keys = MAPPER.createObjectNode();

  private final Field snapshot = new Field("", keys);

  /** Held back, because the version, which may come later, could explain it. */
  private @Nullable BadSnapshot firstFlaw;

  SnapshotReader(int maxCells) {
    this.maxCells = maxCells;
  }

  Vm read(InputStream in) throws IOException {
    try (JsonParser parser = MAPPER.createParser(in)) {
      try {
        readKeys(parser);
      } catch (JsonProcessingException e) {
        JsonLocation at = e.getLocation();
        String line = at == null ? "" : " in line " + at.getLineNr();
        throw new BadSnapshot(
            isCutShort(e, parser, in)
                ? "the file is cut short"
                : "its JSON is faulty" + line + ": " + Json.reason(e));
      }
    }
    requireFormat();
    requireVersion();
    int size = size();
    if (firstFlaw != null) {
      throw firstFlaw;
    }
    for (String key : List.of("cells", "free")) {
      snapshot.get(key).require(keys.path(key).isArray(), "an array");
    }
    return machine(size);
  }

  /** The stump of a word such as {@code false} is reported as a wrong word, with nothing left. */
  private boolean isCutShort(JsonProcessingException e, JsonParser parser, InputStream in)
      throws IOException {
    return e instanceof JsonEOFException
        || Json.reason(e).contains("end-of-input")
        || (!keys.isEmpty()
            && parser.releaseBuffered(OutputStream.nullOutputStream()) == 0
            && in.read() < 0);
  }

  private void readKeys(JsonParser parser) throws IOException {
    JsonToken first = parser.nextToken();
    if (first != JsonToken.START_OBJECT) {
      throw new BadSnapshot(first == null ? "the file is empty" : "it is not a JSON object");
    }
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      boolean isArray = parser.nextToken() == JsonToken.START_ARRAY;
      if (isArray && key.equals("cells")) {
        readItems(key, parser, cells::addCell);
      } else if (isArray && key.equals("free")) {
        readItems(key, parser, cells::addFreeRun);
      } else {
        keys.set(key, MAPPER.readTree(parser));
      }
      if (key.equals("size") && keys.path("version").asInt() == Snapshots.VERSION) {
        size(); // Too large a heap is refused before its cells are read.
      }
    }
    if (parser.nextToken() != null) {
      requireFormat();
      throw new BadSnapshot("more text follows the snapshot");
    }
  }

  private void readItems(String key, JsonParser parser, Consumer<Field> add) throws IOException {
    keys.putArray(key);
    for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
      JsonNode item = MAPPER.readTree(parser);
      try {
        if (firstFlaw == null) {
          add.accept(new Field(key + "[" + index + "]", item));
        }
      } catch (BadSnapshot flaw) {
        firstFlaw = flaw;
      }
    }
  }

  private void requireFormat() {
    if (!keys.path("format").asText().equals(Snapshots.FORMAT)) {
      throw new BadSnapshot(
          "it is not a snapshot, whose \"format\" is \"" + Snapshots.FORMAT + "\"");
    }
  }

  private void requireVersion() {
    long version = snapshot.get("version").number(1, Integer.MAX_VALUE);
    if (version > Snapshots.VERSION) {
      throw new BadSnapshot(
          "it is of version " + version + ", which is newer than this secd's " + Snapshots.VERSION);
    }
  }

  private int size() {
    long size = snapshot.get("size").number(Memory.F + 1, MAX_COUNT);
    int limit = Math.min(maxCells, Snapshots.MAX_CELLS);
    if (size > limit) {
      throw new BadSnapshot(
          "its size of " + size + " is over the limit of " + Diagnostic.count(limit, "cell"));
    } else if (size * (Long.BYTES + 1) > Runtime.getRuntime().maxMemory()) {
      throw Fault.ofJavaHeap();
    }
    return (int) size;
  }

  private Vm machine(int size) {
    Dialect dialect = dialect(snapshot.get("dialect"));
    Settings settings = settings(snapshot.get("settings"), size);
    Memory memory = cells.build(size, settings);
    Field collections = snapshot.get("collections");
    memory
        .collector()
        .setCollections(collections.isPresent() ? collections.number(0, MAX_COUNT) : 0);
    Map<Register, Integer> registers = registers(snapshot.get("registers"), memory);
    if (!cells.hasRoles() && !snapshot.get("settings").isPresent()) {
      new RoleInference(memory).infer(registers);
    }
    boolean halted = snapshot.get("halted").flag();
    new SnapshotValidator(memory, dialect).check(registers, halted);
    return Vm.restore(
        memory,
        DebugInfoReader.read(snapshot, memory),
        dialect,
        settings,
        registers,
        snapshot.get("steps").number(0, MAX_COUNT),
        halted);
  }

  private static Dialect dialect(Field name) {
    for (Dialect dialect : Dialect.values()) {
      if (dialect.toString().equals(name.text())) {
        return dialect;
      }
    }
    throw name.isNot("\"book\" or \"oxford\"");
  }

  private Settings settings(Field settings, int size) {
    Field limit = settings.get("cells");
    long cellLimit =
        limit.isPresent()
            ? limit.number(size, Memory.MAX_LIMIT)
            : Math.max(size, Memory.DEFAULT_LIMIT);
    return new Settings(
        (int) Math.min(cellLimit, maxCells),
        settings.get("gcStress").flag(),
        settings.get("tailCalls").flag(),
        false);
  }

  private static Map<Register, Integer> registers(Field all, Memory memory) {
    var registers = new EnumMap<Register, Integer>(Register.class);
    for (Register register : Register.values()) {
      Field field = all.get(register.key());
      int address =
          register == Register.R && !field.isPresent() ? Cells.NIL : field.index(memory.size());
      switch (register) {
        case NIL -> field.require(address == Cells.NIL, "0");
        case T -> field.require(address == Memory.T, "1");
        case F -> field.require(address == Memory.F, "2");
        case FF ->
            field.require(address == memory.free(), memory.free() + ", the head of the free list");
        default -> field.require(Audit.isInUse(memory, address), "a cell in use");
      }
      registers.put(register, address);
    }
    return registers;
  }
}

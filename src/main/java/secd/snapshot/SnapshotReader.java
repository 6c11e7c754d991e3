package secd.snapshot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Diagnostic;
import secd.diagnostic.Fault;
import secd.diagnostic.Source;
import secd.isa.CodeReader;
import secd.isa.Dialect;
import secd.isa.Language;
import secd.isa.Notation;
import secd.isa.NotationFile;
import secd.isa.Strategy;
import secd.json.BadJson;
import secd.json.Field;
import secd.json.Json;
import secd.loader.Loader;
import secd.memory.Audit;
import secd.memory.Cells;
import secd.memory.Memory;
import secd.vm.Operations;
import secd.vm.Register;
import secd.vm.Settings;
import secd.vm.Vm;

/** Reads a snapshot as a stream, with its keys in any order, and checks every value. */
final class SnapshotReader {
  private static final long MAX_COUNT = 1L << 62;
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxDocumentLength(Snapshots.MAX_BYTES)
                  .maxStringLength(2 * Snapshots.MAX_CELLS)
                  .build())
          .build();

  private final int maxCells;
  private final ListedCells cells = new ListedCells(Snapshots.MAX_CELLS);

  /** All keys, but with empty arrays for the cells and the free list. */
  private final Map<String, @Nullable Object> keys = new LinkedHashMap<>();

  private final Field snapshot = new Field("", keys);

  /** The first bad cell. It is reported last, since a newer version would be the real cause. */
  private @Nullable BadJson firstFlaw;

  SnapshotReader(int maxCells) {
    this.maxCells = maxCells;
  }

  Vm read(InputStream in) throws IOException {
    try (JsonParser parser = JSON.createParser(in)) {
      try {
        readKeys(parser);
      } catch (JsonProcessingException e) {
        JsonLocation at = e.getLocation();
        String line = at == null ? "" : " in line " + at.getLineNr();
        throw new BadJson(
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
      snapshot.get(key).require(keys.get(key) instanceof List, "an array");
    }
    return machine(size);
  }

  /** Jackson reports a file that ends in {@code fal} as a wrong word, so look for the end too. */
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
      throw new BadJson(first == null ? "the file is empty" : "it is not a JSON object");
    }
    for (String key = parser.nextFieldName(); key != null; key = parser.nextFieldName()) {
      boolean isArray = parser.nextToken() == JsonToken.START_ARRAY;
      if (isArray && key.equals("cells")) {
        readItems(key, parser, cells::addCell);
      } else if (isArray && key.equals("free")) {
        readItems(key, parser, cells::addFreeRun);
      } else {
        keys.put(key, Json.read(parser));
      }
      if (key.equals("size")
          && keys.get("version") instanceof BigInteger version
          && version.compareTo(BigInteger.valueOf(Snapshots.NEWEST_VERSION)) <= 0) {
        size(); // Too large a heap is refused before its cells are read.
      }
    }
    if (parser.nextToken() != null) {
      requireFormat();
      throw new BadJson("more text follows the snapshot");
    }
  }

  private void readItems(String key, JsonParser parser, Consumer<Field> add) throws IOException {
    keys.put(key, List.of());
    for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
      Object item = Json.read(parser);
      try {
        if (firstFlaw == null) {
          add.accept(new Field(key + "[" + index + "]", item));
        }
      } catch (BadJson flaw) {
        firstFlaw = flaw;
      }
    }
  }

  private void requireFormat() {
    if (!Snapshots.FORMAT.equals(keys.get("format"))) {
      throw new BadJson("it is not a snapshot, whose \"format\" is \"" + Snapshots.FORMAT + "\"");
    }
  }

  private void requireVersion() {
    long version = snapshot.get("version").number(1, Integer.MAX_VALUE);
    if (version > Snapshots.NEWEST_VERSION) {
      throw new BadJson(
          "it is of version "
              + version
              + ", which is newer than this secd's "
              + Snapshots.NEWEST_VERSION);
    }
  }

  private int size() {
    long size = snapshot.get("size").number(Memory.F + 1, MAX_COUNT);
    int limit = Math.min(maxCells, Snapshots.MAX_CELLS);
    if (size > limit) {
      throw new BadJson(
          "its size of " + size + " is over the limit of " + Diagnostic.count(limit, "cell"));
    }
    return (int) size;
  }

  private Vm machine(int size) {
    Language language = language();
    Settings settings = settings(snapshot.get("settings"), size);
    Memory memory = cells.build(size, settings, language.notation());
    memory.heap().setCollections(optionalCount("collections"));
    memory
        .heap()
        .setElementAllowance(Math.min(optionalCount("elementAllowance"), settings.cells()));
    Map<Register, Integer> registers = registers(snapshot.get("registers"), memory);
    if (!cells.hasRoles() && !snapshot.get("settings").isPresent()) {
      new RoleInference(new CodeReader(memory, language.notation())).infer(registers);
    }
    if (language.notation().hasSchemeSource()) {
      ReleasedScheme.migrateRestParameters(
          new CodeReader(memory, language.notation()),
          requireNonNull(registers.get(Register.S)),
          requireNonNull(registers.get(Register.C)));
    }
    boolean halted = snapshot.get("halted").flag();
    new SnapshotValidator(memory, language).check(registers, halted);
    return Loader.restore(
        new Operations(memory, DebugInfoReader.read(snapshot, memory), language),
        settings,
        registers,
        snapshot.get("steps").number(0, MAX_COUNT),
        halted);
  }

  private Language language() {
    Field name = snapshot.get("dialect");
    Dialect dialect = Dialect.named(name.text());
    if (dialect == null) {
      throw name.isNot("\"book\" or \"oxford\"");
    }
    Field strategy = snapshot.get("strategy");
    Strategy named = strategy.isPresent() ? Strategy.named(strategy.text()) : Strategy.VALUE;
    if (named == null) {
      throw strategy.isNot("\"value\", \"need\" or \"name\"");
    }
    try {
      return new Language(dialect, notation(), named);
    } catch (Fault fault) {
      throw new BadJson("its notation or strategy is faulty: " + fault.first().message());
    }
  }

  private Notation notation() {
    long version = snapshot.get("version").number(1, Snapshots.NEWEST_VERSION);
    Field notation = snapshot.get("notation");
    if (version == Snapshots.BOOK_VERSION
        || (version > Snapshots.NOTATION_VERSION && !notation.isPresent())) {
      return Notation.BOOK;
    }
    var definition = new Source("notation.definition", notation.get("definition").text());
    return NotationFile.read(Diagnostic.cut(notation.get("name").text()), definition);
  }

  private long optionalCount(String key) {
    return snapshot.get(key).isPresent() ? snapshot.get(key).number(0, MAX_COUNT) : 0;
  }

  private Settings settings(Field settings, int size) {
    Field limit = settings.get("cells");
    long cellLimit =
        limit.isPresent()
            ? limit.number(size, Memory.MAX_LIMIT)
            : Math.max(size, Memory.DEFAULT_LIMIT);
    return Settings.ofCells((int) Math.min(cellLimit, maxCells))
        .with(Settings.Option.GC_STRESS, settings.get("gcStress").flag())
        .with(Settings.Option.TAIL_CALLS, settings.get("tailCalls").flag());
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
            field.require(
                address == memory.freeList().head(),
                memory.freeList().head() + ", the head of the free list");
        default -> field.require(Audit.isInUse(memory, address), "a cell in use");
      }
      registers.put(register, address);
    }
    return registers;
  }
}

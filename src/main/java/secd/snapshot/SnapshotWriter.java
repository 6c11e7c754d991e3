package secd.snapshot;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.util.MinimalPrettyPrinter;
import java.io.IOException;
import java.io.Writer;
import java.math.BigInteger;
import secd.isa.Notation;
import secd.isa.NotationFile;
import secd.isa.Strategy;
import secd.memory.FreeList;
import secd.memory.Memory;
import secd.memory.Role;
import secd.memory.Tag;
import secd.vm.Register;
import secd.vm.Vm;

/** Streams a machine out as JSON, one cell a line. */
final class SnapshotWriter {
  /** Beyond this, a reader that holds numbers as doubles would round them. */
  private static final BigInteger LARGEST_NUMBER = BigInteger.ONE.shiftLeft(53);

  private final Vm vm;
  private final Memory memory;
  private final JsonGenerator json;

  private SnapshotWriter(Vm vm, JsonGenerator json) {
    this.vm = vm;
    this.memory = vm.memory();
    this.json = json;
  }

  static void write(Vm vm, Writer out) throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    try (JsonGenerator json = factory.createGenerator(out)) {
      json.setPrettyPrinter(new Layout());
      new SnapshotWriter(vm, json).machine();
      json.writeRaw('\n');
    }
  }

  private void machine() throws IOException {
    json.writeStartObject();
    json.writeStringField("format", Snapshots.FORMAT);
    Notation notation = vm.language().notation();
    json.writeNumberField("version", version());
    json.writeStringField("dialect", vm.dialect().toString());
    if (!notation.isDefault()) {
      json.writeObjectFieldStart("notation");
      json.writeStringField("name", notation.name());
      json.writeStringField("definition", NotationFile.write(notation));
      json.writeEndObject();
    }
    if (vm.language().strategy() != Strategy.VALUE) {
      json.writeStringField("strategy", vm.language().strategy().toString());
    }
    json.writeNumberField("steps", vm.steps());
    json.writeBooleanField("halted", vm.isHalted());
    json.writeNumberField("collections", memory.heap().collections());
    if (memory.heap().elementAllowance() > 0) {
      json.writeNumberField("elementAllowance", memory.heap().elementAllowance());
    }
    json.writeObjectFieldStart("settings");
    json.writeNumberField("cells", vm.settings().cells());
    json.writeBooleanField("gcStress", vm.settings().stress());
    json.writeBooleanField("tailCalls", vm.settings().tailCalls());
    json.writeEndObject();
    json.writeNumberField("size", memory.size());
    json.writeObjectFieldStart("registers");
    for (Register register : Register.values()) {
      json.writeNumberField(register.key(), vm.get(register));
    }
    json.writeEndObject();
    json.writeArrayFieldStart("cells");
    for (int address = 0; address < memory.size(); address++) {
      if (memory.tag(address) != Tag.FREE) {
        cell(address);
      }
    }
    json.writeEndArray();
    json.writeArrayFieldStart("free");
    for (FreeList.Run run : memory.freeList().runs()) {
      json.writeArray(new int[] {run.start(), run.end() - 1}, 0, 2);
    }
    json.writeEndArray();
    DebugInfoWriter.write(vm.debugInfo(), json);
    json.writeEndObject();
  }

  private int version() {
    for (int address = 0; address < memory.size(); address++) {
      if (isSchemeCell(address)) {
        return Snapshots.NEWEST_VERSION;
      }
    }
    if (vm.language().strategy() != Strategy.VALUE) {
      return Snapshots.NEWEST_VERSION;
    }
    return vm.language().notation().isDefault()
        ? Snapshots.BOOK_VERSION
        : Snapshots.NOTATION_VERSION;
  }

  private boolean isSchemeCell(int address) {
    return memory.tag(address) == Tag.FLOAT || memory.tag(address) == Tag.OBJECT;
  }

  private void cell(int address) throws IOException {
    json.writeStartObject();
    json.writeNumberField("address", address);
    if (memory.isInt(address)) {
      json.writeStringField("type", "int");
      BigInteger value = memory.integer(address);
      if (value.abs().compareTo(LARGEST_NUMBER) <= 0) {
        json.writeNumberField("value", value.longValue());
      } else {
        json.writeStringField("value", value.toString());
      }
    } else if (memory.isSymbol(address)) {
      json.writeStringField("type", "symbol");
      json.writeStringField("name", memory.name(address));
      if (!memory.isInterned(address)) {
        json.writeBooleanField("copy", true);
      }
    } else if (isSchemeCell(address)) {
      SchemeCell.write(memory, address, json);
    } else {
      json.writeStringField("type", "cons");
      json.writeNumberField("car", memory.car(address));
      json.writeNumberField("cdr", memory.cdr(address));
      Role role = Role.of(memory.tag(address));
      if (role != null) {
        json.writeStringField("role", role.key);
      }
    }
    json.writeEndObject();
  }

  /** Starts a line for each key of the snapshot, and for each item of its arrays. */
  private static final class Layout extends MinimalPrettyPrinter {
    private static final long serialVersionUID = 1;

    @Override
    public void writeObjectFieldValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(": ");
    }

    @Override
    public void writeObjectEntrySeparator(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 1 ? ",\n " : ", ");
    }

    @Override
    public void beforeArrayValues(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 2 ? "\n  " : "");
    }

    @Override
    public void writeArrayValueSeparator(JsonGenerator json) throws IOException {
      json.writeRaw(depth(json) == 2 ? ",\n  " : ", ");
    }

    private static int depth(JsonGenerator json) {
      return json.getOutputContext().getNestingDepth();
    }
  }
}

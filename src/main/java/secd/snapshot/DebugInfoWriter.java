package secd.snapshot;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.LinkedHashMap;
import java.util.Map;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.DebugInfo;
import secd.isa.Names;
import secd.isa.SourceInfo;

/** Writes a snapshot's notes, and the sources and frames of names that they share by index. */
final class DebugInfoWriter {
  private final JsonGenerator json;
  private final Map<Source, Integer> sources = new LinkedHashMap<>();
  private final Map<Names, Integer> frames = new LinkedHashMap<>();

  private DebugInfoWriter(JsonGenerator json) {
    this.json = json;
  }

  static void write(DebugInfo debugInfo, JsonGenerator json) throws IOException {
    var writer = new DebugInfoWriter(json);
    json.writeArrayFieldStart("notes");
    for (int address = 0; address < debugInfo.end(); address++) {
      SourceInfo info = debugInfo.get(address);
      if (info != null) {
        writer.note(address, info);
      }
    }
    json.writeEndArray();
    writer.frames();
    writer.sources();
  }

  private void note(int address, SourceInfo info) throws IOException {
    json.writeStartObject();
    json.writeNumberField("address", address);
    position("at", info.at());
    if (info.names() != null) {
      json.writeNumberField("frame", indexOf(info.names()));
    }
    if (info.call() != null) {
      position("call", info.call());
    }
    if (info.endsLet()) {
      json.writeBooleanField("endsLet", true);
    }
    json.writeEndObject();
  }

  private void position(String key, Position at) throws IOException {
    sources.putIfAbsent(at.source(), sources.size());
    json.writeFieldName(key);
    json.writeArray(
        new int[] {requireNonNull(sources.get(at.source())), at.start(), at.end()}, 0, 3);
  }

  /** Numbers a frame after those outside it, so that a reader meets them first. */
  private int indexOf(Names names) {
    var unnumbered = new ArrayDeque<Names>();
    for (Names frame = names; frame != null && !frames.containsKey(frame); frame = frame.outer()) {
      unnumbered.push(frame);
    }
    unnumbered.forEach(frame -> frames.put(frame, frames.size()));
    return requireNonNull(frames.get(names));
  }

  private void frames() throws IOException {
    json.writeArrayFieldStart("frames");
    for (Names frame : frames.keySet()) {
      json.writeStartObject();
      json.writeStringField("function", frame.function());
      json.writeBooleanField("parameters", frame.areParameters());
      json.writeFieldName("variables");
      json.writeArray(frame.variables().toArray(String[]::new), 0, frame.variables().size());
      if (frame.outer() != null) {
        json.writeNumberField("outer", indexOf(frame.outer()));
      }
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  private void sources() throws IOException {
    json.writeArrayFieldStart("sources");
    for (Source source : sources.keySet()) {
      json.writeStartObject();
      json.writeStringField("name", source.name());
      json.writeNumberField("firstLine", new Position(source, 0, 0).line());
      json.writeStringField("text", source.text());
      json.writeEndObject();
    }
    json.writeEndArray();
  }
}

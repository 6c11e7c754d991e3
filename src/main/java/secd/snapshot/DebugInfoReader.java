package secd.snapshot;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import secd.diagnostic.Position;
import secd.diagnostic.Source;
import secd.isa.DebugInfo;
import secd.isa.Names;
import secd.isa.SourceInfo;
import secd.json.Field;
import secd.memory.Audit;
import secd.memory.Memory;

/** Reads the positions and names of a snapshot. */
final class DebugInfoReader {
  private static final int LAST_FIRST_LINE = 1 << 30;

  private final List<Source> sources = new ArrayList<>();
  private final List<Names> frames = new ArrayList<>();

  private DebugInfoReader() {}

  static DebugInfo read(Field snapshot, Memory memory) {
    var reader = new DebugInfoReader();
    snapshot.get("sources").items().forEach(reader::addSource);
    snapshot.get("frames").items().forEach(reader::addFrame);
    var debugInfo = new DebugInfo();
    for (Field info : snapshot.get("notes").items()) {
      int address = info.get("address").index(memory.size());
      info.get("address").require(Audit.isInUse(memory, address), "a cell in use");
      debugInfo.put(address, reader.note(info));
    }
    return debugInfo;
  }

  private void addSource(Field source) {
    String text = source.get("text").text();
    source.get("text").require(text.length() <= Source.MAX_BYTES, "within the limit on a source");
    int firstLine = (int) source.get("firstLine").number(1, LAST_FIRST_LINE);
    sources.add(new Source(source.get("name").text(), text, firstLine));
  }

  private void addFrame(Field frame) {
    frames.add(
        new Names(
            frame.get("function").text(),
            frame.get("parameters").flag(),
            frame.get("variables").items().stream().map(Field::text).toList(),
            frame(frame.get("outer"))));
  }

  private SourceInfo note(Field info) {
    Field call = info.get("call");
    return new SourceInfo(
        position(info.get("at")),
        frame(info.get("frame")),
        call.isPresent() ? position(call) : null,
        info.get("endsLet").flag());
  }

  private @Nullable Names frame(Field index) {
    return index.isPresent() ? frames.get(index.index(frames.size())) : null;
  }

  private Position position(Field position) {
    List<Field> parts = position.items();
    position.require(parts.size() == 3, "[source, start, end]");
    Source source = sources.get(parts.get(0).index(sources.size()));
    int length = source.text().length();
    int start = (int) parts.get(1).number(0, length);
    return new Position(source, start, (int) parts.get(2).number(start, length));
  }
}

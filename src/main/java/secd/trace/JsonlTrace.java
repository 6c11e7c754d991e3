package secd.trace;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.io.IOException;
import java.io.Writer;
import secd.json.Json;
import secd.memory.Cells;
import secd.replay.Replay;
import secd.syntax.Printer;
import secd.view.CompleteGraph;
import secd.vm.Register;
import secd.vm.Vm;

/** A trace as one JSON object a line, complete and free of addresses. */
public final class JsonlTrace extends Trace {

  private final Writer out;

  public JsonlTrace(Replay replay, Writer out) {
    super(replay);
    this.out = out;
  }

  @Override
  void state() throws IOException {
    Vm vm = replay.vm();

    out.write("{\"step\": " + vm.steps() + ", \"op\": ");
    out.write(Json.write(vm.nextName()).replace("\\u003c", "<"));
    for (Register register : Register.SHOWN) {
      if (register != Register.R || vm.get(register) != Cells.NIL) {
        out.write(", \"" + register.key() + "\": \"");
        Printer.print(new CompleteGraph(vm.memory()), vm.get(register), new Escaped());
        out.write('"');
      }
    }
    String rule = courseRule();
    if (rule != null) {
      out.write(", \"_rule\": \"");
      new Escaped().append(rule);
      out.write('"');
    }
    out.write("}\n");
  }

  /** The inside of a JSON string. Shared cells can print as more text than Java could hold. */
  private final class Escaped implements Appendable {
    @Override
    public Appendable append(CharSequence text) throws IOException {
      out.write(JsonStringEncoder.getInstance().quoteAsString(text));
      return this;
    }

    @Override
    public Appendable append(CharSequence text, int start, int end) throws IOException {
      return append(text.subSequence(start, end));
    }

    @Override
    public Appendable append(char c) throws IOException {
      return append(String.valueOf(c));
    }
  }
}

package secd.web.wasm;

import org.teavm.jso.JSExport;
import secd.web.engine.Engine;

/** What the page's worker calls. */
public final class WorkerEntry {
  private static final Engine ENGINE = new Engine();

  private WorkerEntry() {}

  @JSExport
  public static String answer(String request, String attachment) {
    return ENGINE.answer(request, attachment);
  }
}

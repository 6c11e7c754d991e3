import { keepAddress } from "secd/address.js";
import { bringIntoView, byId, refill } from "secd/dom.js";
import { messageView } from "secd/messages.js";

/** What one drawing of a task can do: have answers judged, and record progress. */
export class Session {
  #request;
  #engine;
  #progress;
  #isJudging = false;
  #isOver = false;

  /** `actions` are the practice's `redraw()`, `ending()` and `step(code)`. */
  constructor(request, engine, progress, actions) {
    this.#request = request;
    this.#engine = engine;
    this.#progress = progress;
    Object.assign(this, actions);
  }

  get progress() {
    return this.#progress.value;
  }

  /** The task is being drawn again, so this drawing's controls do nothing more. */
  end() {
    this.#isOver = true;
  }

  /** If another tab has moved on, the change is dropped and the task is drawn as it now stands. */
  record(changes) {
    if (this.#progress.catchUp()) {
      this.redraw();
    } else if (!this.#isOver) {
      this.#progress.replace({ ...this.progress, ...changes });
      keepAddress(false);
    }
  }

  /** Has `answer` judged and gives the verdict to `hear`, unless one is being judged already. */
  async judge(answer, hear) {
    if (this.#isJudging || this.#isOver) {
      return;
    }
    this.#isJudging = true;
    const asked = this.#engine.ask({ op: "judge", ...this.#request, answer });
    const verdict = await asked.finally(() => (this.#isJudging = false));
    if (!this.#isOver && verdict.errors) {
      this.say(...verdict.errors.map((error) => messageView(error)));
    } else if (!this.#isOver) {
      hear(verdict);
    }
  }

  /** Counts a try, unless the same answer was the last one. */
  countTry(answer) {
    const tried = JSON.stringify(answer);
    if (tried !== this.progress.tried) {
      this.record({ tried, tries: (this.progress.tries ?? 0) + 1 });
    }
  }

  say(...views) {
    refill(byId("feedback"), views);
    bringIntoView(byId("feedback"));
  }
}

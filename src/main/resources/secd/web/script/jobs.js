import { byId, grouped } from "secd/dom.js";

/** A line of jobs that are done one at a time. The page is busy while there are any. */
export class Jobs {
  waiting = [];
  current = null;
  #engine;
  #work;

  constructor(engine, work) {
    this.#engine = engine;
    this.#work = work;
  }

  async add(job) {
    this.waiting.push(job);
    while (!this.current && this.waiting.length > 0) {
      this.current = this.waiting.shift();
      document.body.ariaBusy = "true";
      await this.#work(this.current);
      this.current = null;
      document.body.ariaBusy = String(this.waiting.length > 0);
      byId("progress").hidden = true;
    }
  }

  /** The engine makes a long move in slices, between which its `job` can be cancelled. */
  async move(request, job) {
    for (;;) {
      const { search, step } = await this.#engine.demand({ op: "move", ...request });
      if (search !== "unfinished" || job.isCancelled) {
        return search;
      }
      byId("progress").hidden = false;
      byId("reached").textContent = `At step ${grouped(step)}…`;
    }
  }

  /** Cancels the move that is under way, and drops those that wait. */
  dropMoves() {
    this.waiting = this.waiting.filter((job) => job.opens || job.work);
    if (this.current) {
      this.current.isCancelled = true;
    }
  }
}

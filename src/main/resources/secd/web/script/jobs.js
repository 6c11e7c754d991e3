import { byId } from "secd/dom.js";

/** A line of jobs that are done one at a time. The page is busy while there are any. */
export class Jobs {
  waiting = [];
  current = null;
  #work;

  constructor(work) {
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

  cancelCurrent() {
    if (this.current) {
      this.current.isCancelled = true;
    }
  }
}

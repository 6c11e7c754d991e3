import { byId, grouped } from "secd/dom.js";
import { notify } from "secd/messages.js";
import { Playback } from "secd/playback.js";

/** A step beyond the end of any run. */
export const END = 1e15;

const MILLISECONDS_AFTER_AN_EDIT = 350;

/**
 * Where the page is in a run. Jobs wait in line for the engine, and steps that pile up are merged,
 * so a dragged slider or a held key never falls behind.
 */
export class Player {
  /** The last answer: a state, and the extent of the run. Null while there is no run. */
  shown = null;
  /** The register or the address that the diagram starts from. */
  root = "E";
  /** An address that the grid is to hold, or -1 to follow the run. */
  window = -1;
  /** Whether the panels show the start of the step's collection, and not the state after it. */
  watchesCollection = false;
  playback = new Playback(this);
  /** The step that a move is on its way to, if that is known. */
  target = null;
  #engine;
  #open = null;
  #hasRun = false;
  #editTimer = null;
  #jobs = [];
  #current = null;
  #views = [];

  constructor(engine) {
    this.#engine = engine;
    byId("stop").onclick = () => this.stop();
  }

  onShow(view) {
    this.#views.push(view);
  }

  /** The registers, the diagram and the grid all draw this. */
  get moment() {
    const { state } = this.shown;
    return (this.watchesCollection && state.collection?.moment) || state.moment;
  }

  get isBusy() {
    return this.#current !== null;
  }

  get isAtEnd() {
    return Boolean(this.shown?.extent.ends) && this.shown.state.step === this.shown.extent.last;
  }

  /** Replaces the run. `open` asks the engine for it, and says whether there is one. */
  load(open, step) {
    clearTimeout(this.#editTimer);
    this.#editTimer = null;
    this.#open = open;
    this.#jobs = [];
    this.stop();
    this.window = -1;
    this.root = typeof this.root === "number" ? "E" : this.root;
    this.target = step;
    this.#jobs.push({ opens: true });
    this.#enqueue({ step });
  }

  /** Replaces the run once the typing pauses, or as soon as anything needs it. */
  loadSoon(open) {
    this.#open = open;
    clearTimeout(this.#editTimer);
    this.#editTimer = setTimeout(() => this.load(open, 0), MILLISECONDS_AFTER_AN_EDIT);
  }

  goTo(step) {
    this.#jobs = this.#jobs.filter((job) => job.opens || job.work);
    this.#cancelMove();
    this.#enqueue({ step });
  }

  by(steps) {
    const last = this.#jobs.at(-1);
    if (last?.by === undefined) {
      this.#enqueue({ by: steps });
    } else {
      last.by += steps;
    }
  }

  seek(landmark, forward) {
    this.#enqueue({ landmark, forward });
  }

  /** Gives the result of `work`, which is done once the run is that of the present text. */
  whenSettled(work) {
    return new Promise((resolve, reject) => this.#enqueue({ work: () => work().then(resolve, reject) }));
  }

  draw(root) {
    this.root = root;
    this.showCell(this.shown ? (this.moment.registers[root] ?? root) : 0);
  }

  showCell(address) {
    this.window = address;
    this.by(0);
  }

  redraw() {
    this.#views.forEach((view) => this.shown && view(this.shown));
  }

  /** Ends a long move where it has come to. */
  stop() {
    this.playback.pause();
    this.#cancelMove();
    this.#engine.interrupt();
  }

  #cancelMove() {
    if (this.#current) {
      this.#current.isCancelled = true;
    }
  }

  async #enqueue(job) {
    if (this.#editTimer !== null) {
      this.load(this.#open, 0);
    }
    this.#jobs.push(job);
    while (!this.#current && this.#jobs.length > 0) {
      this.#current = this.#jobs.shift();
      document.body.ariaBusy = "true";
      await this.#do(this.#current).catch((error) => this.#fail(error));
      this.#current = null;
      document.body.ariaBusy = String(this.#jobs.length > 0);
      byId("progress").hidden = true;
    }
  }

  #fail(error) {
    this.playback.pause();
    if (error.name !== "AbortError" || this.#jobs.length === 0) {
      notify(error.message);
    }
  }

  async #do(job) {
    if (job.opens || this.#engine.hasLostRun) {
      const step = this.shown?.state.step ?? 0;
      this.#engine.hasLostRun = false;
      this.shown = null;
      this.#hasRun = await this.#open();
      await (this.#hasRun && !job.opens && this.#move({ step }, {}));
    }
    if (job.work) {
      await job.work();
    } else if (!job.opens && this.#hasRun) {
      await this.#go(job);
    } else if (!this.#hasRun) {
      this.playback.pause();
    }
  }

  async #go(job) {
    const origin = this.shown?.state.step ?? 0;
    const { step = origin + (job.by ?? 0), landmark, forward } = job;
    this.target = landmark ? null : step;
    await this.#move({ step: Math.max(0, step) }, job);
    if (landmark && (await this.#move({ landmark, forward }, job)) === "none") {
      notify(`There is no ${forward ? "later" : "earlier"} ${landmark === "rap" ? "RAP" : landmark}.`);
      await this.#move({ step: origin }, {});
    } else if (job.by !== 0) {
      notify("");
      this.window = -1;
    }
    this.shown = await this.#engine.demand({ op: "show", root: String(this.root), window: this.window });
    this.target = this.#jobs.some(({ opens }) => opens) ? this.target : null;
    if (this.isAtEnd) {
      this.playback.pause();
    }
    this.redraw();
  }

  /** The engine makes a long move in slices, between which it can be stopped. */
  async #move(request, job) {
    for (;;) {
      const { search, step } = await this.#engine.demand({ op: "move", ...request });
      if (search !== "unfinished" || job.isCancelled) {
        return search;
      }
      byId("progress").hidden = false;
      byId("reached").textContent = `At step ${grouped(step)}…`;
    }
  }
}

import { byId } from "secd/dom.js";
import { Jobs } from "secd/jobs.js";
import { notify } from "secd/messages.js";
import { Moment } from "secd/moment.js";
import { Playback } from "secd/playback.js";

/** A step beyond the end of any run. */
export const END = 1e15;

const MILLISECONDS_AFTER_AN_EDIT = 350;

/**
 * Where the page is in a run. Jobs wait in line for the engine, and steps that pile up are merged,
 * so a dragged slider or a held key never falls behind.
 */
export class Player {
  /** What every view draws. Null while there is no run. */
  moment = null;
  /** The register or the address that the diagram starts from. */
  root = "E";
  /** An address that the grid is to hold, or -1 to follow the run. */
  window = -1;
  /** The cell whose facts stay on show through every move, or null. The grid stays with it. */
  kept = null;
  /** The phase of the step's collection that has been chosen, if one has. */
  phase = null;
  playback = new Playback(this);
  /** The step that a move is on its way to, if that is known. */
  #target = null;
  #engine;
  #open = null;
  #hasRun = false;
  #editTimer = null;
  #jobs;
  #views = [];

  constructor(engine) {
    this.#engine = engine;
    this.#jobs = new Jobs(engine, (job) => this.#do(job).catch((error) => this.#fail(error)));
    byId("stop").onclick = () => this.stop();
  }

  onShow(view) {
    this.#views.push(view);
  }

  /** The step that is shown, or that the page is on its way to. */
  get step() {
    return this.#target ?? this.moment?.state.step ?? 0;
  }

  get isBusy() {
    return this.#jobs.current !== null;
  }

  get isAtEnd() {
    return Boolean(this.moment?.extent.ends) && this.moment.state.step === this.moment.extent.last;
  }

  /** Replaces the run. `open` asks the engine for it, and says whether there is one. */
  load(open, step) {
    clearTimeout(this.#editTimer);
    this.#editTimer = null;
    this.#open = open;
    this.#jobs.waiting = [];
    this.#halt();
    this.window = -1;
    this.kept = null;
    this.root = typeof this.root === "number" ? "E" : this.root;
    this.#target = step;
    this.#jobs.waiting.push({ opens: true });
    this.#enqueue({ step, isFirst: true });
  }

  /** Replaces the run once the typing pauses, or as soon as anything needs it. */
  loadSoon(open) {
    this.#open = open;
    clearTimeout(this.#editTimer);
    this.#editTimer = setTimeout(() => this.load(open, 0), MILLISECONDS_AFTER_AN_EDIT);
  }

  goTo(step) {
    this.#jobs.dropMoves();
    this.#enqueue({ step });
  }

  by(steps) {
    const last = this.#jobs.waiting.at(-1);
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
    return new Promise((resolve, reject) =>
      this.#enqueue({ work: () => work().then(resolve, reject) }),
    );
  }

  draw(root) {
    this.root = root;
    this.kept = typeof root === "number" ? root : null;
    this.showCell(this.moment ? (this.moment.registers[root] ?? root) : 0);
  }

  /** Keeps a cell, or lets it go if `address` is null. */
  keep(address) {
    this.kept = address;
    this.showCell(address ?? -1);
  }

  showCell(address) {
    this.window = address;
    this.by(0);
  }

  /** The grid follows the phase to where it is busiest. */
  showPhase(phase) {
    this.phase = phase;
    this.showCell(this.moment.windowOf(phase));
  }

  /** Ends a long move where it has come to, and drops those that wait behind it. */
  stop() {
    this.#halt();
    if (!this.moment) {
      this.by(0); // The run is still being opened, and the move that would show it has gone.
    }
  }

  #halt() {
    this.playback.pause();
    this.#jobs.dropMoves();
    this.#engine.interrupt();
  }

  #enqueue(job) {
    if (this.#editTimer !== null) {
      this.load(this.#open, 0);
    }
    this.#jobs.add(job);
  }

  #fail(error) {
    this.playback.pause();
    if (error.name !== "AbortError" || this.#jobs.waiting.length === 0) {
      notify(error.message);
    }
  }

  async #do(job) {
    if (job.opens || this.#engine.hasLostRun) {
      const step = this.moment?.state.step ?? 0;
      this.#engine.hasLostRun = false;
      this.moment = null;
      this.#hasRun = await this.#open();
      await (this.#hasRun && !job.opens && this.#jobs.move({ step }, {}));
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
    const origin = this.moment?.state.step ?? 0;
    const { step = origin + (job.by ?? 0), landmark, forward } = job;
    this.#target = landmark ? null : step;
    await this.#jobs.move({ step: Math.max(0, step) }, job);
    if (landmark && (await this.#jobs.move({ landmark, forward }, job)) === "none") {
      const name = landmark === "rap" ? "RAP" : landmark;
      notify(`There is no ${forward ? "later" : "earlier"} ${name}.`);
      await this.#jobs.move({ step: origin }, {});
    } else if (job.by !== 0 && !job.isFirst) {
      notify("");
      this.window = this.kept ?? -1;
    }
    const phase = job.by === 0 && this.moment?.collection ? this.phase : (this.phase = null);
    const view = { root: String(this.root), window: this.window, kept: this.kept ?? -1 };
    this.moment = new Moment(await this.#engine.demand({ op: "show", ...view }), phase);
    this.#target = this.#jobs.waiting.some(({ opens }) => opens) ? this.#target : null;
    if (this.isAtEnd) {
      this.playback.pause();
    }
    this.#views.forEach((show) => show(this.moment));
  }
}

import { grouped } from "secd/dom.js";
import { notify } from "secd/messages.js";

/** A step beyond the end of any run. */
export const END = 1e15;

const FRAMES_A_SECOND = 20;

/**
 * Where the page is in a run. Moves wait in line for one request at a time, and those that pile up
 * are merged, so a dragged slider or a held key never falls behind.
 */
export class Player {
  run = null;
  /** The last answer: a state, the first address of the grid and the extent of the run. */
  shown = null;
  /** The register or the address that the diagram starts from. */
  root = "E";
  playing = false;
  #window = 0;
  #moves = [];
  #busy = false;
  #views = [];
  #timer;

  onShow(view) {
    this.#views.push(view);
  }

  load(run, step) {
    notify("");
    this.pause();
    this.run = run;
    this.#moves = [];
    this.#window = 0;
    this.root = typeof this.root === "number" ? "E" : this.root;
    this.goTo(step);
  }

  goTo(step) {
    this.#moves = [];
    this.#enqueue({ step });
  }

  by(steps) {
    const last = this.#moves.at(-1);
    if (last?.by === undefined) {
      this.#enqueue({ by: steps });
    } else {
      last.by += steps;
    }
  }

  seek(landmark, forward) {
    this.#moves = this.#moves.slice(0, 3);
    this.#enqueue({ landmark, forward });
  }

  draw(root) {
    this.root = root;
    this.showCell(this.shown?.state.registers[root] ?? (Number(root) || 0));
  }

  showCell(address) {
    this.#window = address;
    this.by(0);
  }

  /** Plays from here, or from the start if this is the end. `speed()` is in steps a second. */
  play(speed) {
    const tick = () => {
      const frames = Math.min(speed(), FRAMES_A_SECOND);
      if (!this.#busy) {
        this.by(Math.round(speed() / frames));
      }
      this.#timer = setTimeout(tick, 1000 / frames);
    };
    if (this.isAtEnd) {
      this.goTo(0);
    }
    this.playing = true;
    tick();
  }

  pause() {
    clearTimeout(this.#timer);
    if (this.playing) {
      this.playing = false;
      this.by(0);
    }
  }

  get isAtEnd() {
    return Boolean(this.shown?.extent.ends) && this.shown.state.step === this.shown.extent.last;
  }

  async #enqueue(move) {
    if (!this.run) {
      return;
    }
    this.#moves.push(move);
    if (this.#busy) {
      return;
    }
    this.#setBusy(true);
    while (this.#moves.length > 0) {
      const { run } = this;
      await this.#make(this.#moves.shift()).catch((error) => run === this.run && this.#fail(error));
    }
    this.#setBusy(false);
  }

  #fail(error) {
    clearTimeout(this.#timer);
    this.playing = false;
    this.#moves = [];
    notify(error.message);
  }

  #setBusy(busy) {
    this.#busy = busy;
    document.body.ariaBusy = String(busy);
  }

  async #make({ step, by = 0, landmark = "", forward = false }) {
    const { run, root } = this;
    const target = Math.max(0, step ?? (this.shown?.state.step ?? 0) + by);
    const shown = await run.show({ step: target, landmark, forward, root, window: this.#window });
    if (run !== this.run) {
      return;
    }
    if (shown.search === "none") {
      notify(`There is no ${forward ? "later" : "earlier"} ${landmark === "rap" ? "RAP" : landmark}.`);
    } else if (shown.search === "unfinished") {
      notify(`Still running after ${grouped(shown.state.step)} steps. Ask again to go further.`);
    } else if (shown.state.step !== this.shown?.state.step) {
      notify("");
    }
    this.shown = shown;
    if (this.isAtEnd) {
      this.pause();
    }
    this.#views.forEach((view) => view(shown));
  }
}

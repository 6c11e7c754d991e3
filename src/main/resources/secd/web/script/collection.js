import { byId, classes, count, el, refill } from "secd/dom.js";
import { bindKey } from "secd/keys.js";

const MILLISECONDS_A_PHASE = 1100;

/**
 * Shows a collection in phases: 0 is the full heap, then comes one for each root, and then the
 * sweep. After the sweep, the panels have the present state again.
 */
export class Collection {
  #player;
  #collection = null;
  #step = -1;
  #phase = 0;
  #timer;

  constructor(player) {
    this.#player = player;
    bindKey("m", "Next phase of a collection", () => this.#collection && this.#choose(this.#phase + 1));
    player.onShow(({ state }) => this.#show(state));
  }

  get #sweep() {
    return this.#collection.roots.length + 1;
  }

  #show({ collection, step }) {
    const isSame = step === this.#step && collection?.lost === this.#collection?.lost;
    this.#collection = collection;
    this.#step = step;
    byId("collection").hidden = !collection;
    if (!isSame) {
      clearTimeout(this.#timer);
      this.#phase = collection ? this.#sweep + (collection.lost < 0 ? 1 : 0) : 0;
    }
    this.#player.watchesCollection = Boolean(collection) && this.#phase <= this.#sweep;
    if (collection) {
      this.#showBar();
    }
  }

  /** What the present phase has made of a cell in use that `keeper` keeps. */
  fateOf(address, keeper) {
    const turn = this.#collection.roots.findIndex((root) => root.register === keeper) + 1;
    if (turn === 0 && this.#phase === this.#sweep) {
      return address === this.#collection.lost ? "lost" : "swept";
    } else if (turn === 0 || turn > this.#phase) {
      return "unmarked";
    }
    return turn === this.#phase ? "marking" : "marked";
  }

  #choose(phase, goesOn = false) {
    clearTimeout(this.#timer);
    this.#phase = phase % (this.#sweep + 2);
    if (goesOn && phase < this.#sweep) {
      const isBrief = this.#collection.roots[phase - 1]?.marks <= 1;
      this.#timer = setTimeout(() => this.#choose(phase + 1, true), MILLISECONDS_A_PHASE / (isBrief ? 2 : 1));
    }
    this.#player.redraw();
  }

  #showBar() {
    const { number, roots, lost } = this.#collection;
    const names = ["full", ...roots.map((root) => root.register), "sweep", "now"];
    const phases = names.map((name, phase) =>
      el("button", { ariaPressed: String(phase === this.#phase), onclick: () => this.#choose(phase) }, name),
    );
    const isLost = lost >= 0 && this.#phase === this.#sweep;
    refill(byId("collection"), [
      el("b", {}, `Collection ${number}`),
      el("button", { id: "watch", className: "primary", onclick: () => this.#choose(0, true) }, "Watch"),
      el("div", { className: "group", title: "M goes to the next phase" }, ...phases),
      el("span", { id: "phase", className: classes(isLost && "error"), role: "status" }, this.#caption()),
    ]);
  }

  #caption() {
    const { moment, roots, freed, lost } = this.#collection;
    if (this.#phase === 0) {
      return `${count(moment.heap.inUse, "cell")} in use, none marked`;
    } else if (this.#phase < this.#sweep) {
      const { register, marks } = roots[this.#phase - 1];
      return `${register} marks ${count(marks, this.#phase > 1 ? "more cell" : "cell")}`;
    }
    return lost < 0 ? `${count(freed, "cell")} freed` : `cell ${lost} is lost: only W held it`;
  }
}

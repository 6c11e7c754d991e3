import { byId, classes, count, el, refill } from "secd/dom.js";
import { bindKey } from "secd/keys.js";

const MILLISECONDS_A_PHASE = 1100;

/**
 * Shows a collection in phases: 0 is the full heap, then comes one for each root, and then the
 * sweep. After the sweep, the grid has the present state again.
 */
export class Collection {
  #marking = null;
  #step = -1;
  #phase = 0;
  #timer;
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
    bindKey("m", "Next phase of a collection", () => this.#marking && this.#choose(this.#phase + 1));
  }

  get #sweep() {
    return this.#marking.roots.length + 1;
  }

  /** The collection that the grid is to show in place of the present state, if any. */
  get watched() {
    return this.#marking && this.#phase <= this.#sweep ? this.#marking : null;
  }

  show({ marking, step }) {
    const isSame = step === this.#step && marking?.lost === this.#marking?.lost;
    this.#marking = marking;
    this.#step = step;
    byId("collection").hidden = !marking;
    if (!isSame) {
      clearTimeout(this.#timer);
      this.#phase = marking ? this.#sweep + (marking.lost < 0 ? 1 : 0) : 0;
    }
    if (marking) {
      this.#showBar();
    }
  }

  /** What the present phase has made of a cell in use that `keeper` keeps. */
  fateOf(address, keeper) {
    const turn = this.#marking.roots.findIndex((root) => root.register === keeper) + 1;
    if (turn === 0 && this.#phase === this.#sweep) {
      return address === this.#marking.lost ? "lost" : "swept";
    } else if (turn === 0 || turn > this.#phase) {
      return "unmarked";
    }
    return turn === this.#phase ? "marking" : "marked";
  }

  #choose(phase, goesOn = false) {
    clearTimeout(this.#timer);
    this.#phase = phase % (this.#sweep + 2);
    if (goesOn && phase < this.#sweep) {
      const isBrief = this.#marking.roots[phase - 1]?.marks <= 1;
      this.#timer = setTimeout(() => this.#choose(phase + 1, true), MILLISECONDS_A_PHASE / (isBrief ? 2 : 1));
    }
    this.#showBar();
    this.#redraw();
  }

  #showBar() {
    const { number, roots, lost } = this.#marking;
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
    const { heap, roots, freed, lost } = this.#marking;
    if (this.#phase === 0) {
      return `${count(heap.inUse, "cell")} in use, none marked`;
    } else if (this.#phase < this.#sweep) {
      const { register, marks } = roots[this.#phase - 1];
      return `${register} marks ${count(marks, this.#phase > 1 ? "more cell" : "cell")}`;
    }
    return lost < 0 ? `${count(freed, "cell")} freed` : `cell ${lost} is lost: only W held it`;
  }
}

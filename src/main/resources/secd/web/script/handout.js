// A run whose states came with the page. It answers as a ServedRun does.

import { WINDOW } from "secd/cells.js";

export class HandoutRun {
  #states;
  #extent;
  #cells = {};
  #applied = 0;

  constructor({ states, extent }) {
    this.#states = states;
    this.#extent = extent;
  }

  async show({ step, landmark, forward, window }) {
    const origin = Math.min(step, this.#extent.last);
    const isWanted = (state) => state.landmarks.includes(landmark);
    const later = () => this.#states.slice(origin + 1).find(isWanted);
    const earlier = () => this.#states.slice(0, origin).findLast(isWanted);
    const found = landmark ? (forward ? later : earlier)() : this.#states[origin];
    const state = found ?? this.#states[origin];
    const first = Math.floor(Math.min(window, state.heap.size - 1) / WINDOW) * WINDOW;
    const earlierCells = this.#cellsAt(state.step - 1);
    const whole = (view) => ({ ...view, heap: { ...view.heap, cells: { ...earlierCells, ...view.heap.cells } } });
    return {
      state: { ...whole(state), marking: state.marking && whole(state.marking) },
      first,
      extent: this.#extent,
      search: found ? "found" : "none",
    };
  }

  async lastWrite(step, cell) {
    return this.#states.slice(0, step + 1).findLastIndex((state) => state.written.includes(cell));
  }

  /** A state, and its collection, hold only the cells that differ from the state before. */
  #cellsAt(step) {
    if (this.#applied > step + 1) {
      this.#cells = {};
      this.#applied = 0;
    }
    while (this.#applied <= step) {
      Object.assign(this.#cells, this.#states[this.#applied++].heap.cells);
    }
    return this.#cells;
  }
}

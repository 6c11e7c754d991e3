/**
 * The one moment that every panel draws: the state at a step, or a phase of that step's collection.
 * Phase 0 is the full heap; then comes one for each root, then the sweep, and then the state again.
 */
export class Moment {
  /** Without a `phase` it is the state, unless the sweep has lost a cell. */
  constructor({ state, extent }, phase = null) {
    const { collection } = state;
    const sweep = collection ? collection.roots.length + 1 : -1;
    this.phase = phase ?? (collection?.lost >= 0 ? sweep : sweep + 1);
    this.isCollecting = this.phase <= sweep;
    this.isSweeping = this.phase === sweep;
    // The registers, the opcode, the written cells, the rows, the diagram and the heap.
    const parts = this.isCollecting ? collection.moment : state.moment;
    Object.assign(this, parts, { state, extent, collection });
    this.changed = this.isCollecting ? [] : state.changed;
  }

  /** The root that is being marked from, if any. */
  get marking() {
    return this.isCollecting ? this.collection.roots[this.phase - 1] : undefined;
  }

  /** The facts of a cell, if it is in the grid's window or is the kept one. */
  cell(address) {
    const { from, cells, kept } = this.heap;
    const facts =
      address === kept?.address ? kept.facts : address !== null && cells[address - from];
    const [kind, sign, text, car, cdr, keeper, registers, writtenAt, elements] = facts || [];
    return kind && { kind, sign, text, car, cdr, keeper, registers, writtenAt, elements };
  }

  /** An address among the cells that a phase is busy with; -1 if it has none. */
  windowOf(phase) {
    const { roots } = this.collection;
    const root = roots[phase - 1];
    if (root) {
      return root.marks > 0 ? root.window : this.heap.from;
    }
    return phase === roots.length + 1 ? this.collection.window : -1;
  }

  /** What this phase has made of a cell in use that `keeper` keeps. */
  fateOf(address, keeper) {
    const turn = this.collection.roots.findIndex((root) => root.register === keeper) + 1;
    if (turn === 0 && this.isSweeping) {
      return address === this.collection.lost ? "lost" : "swept";
    } else if (turn === 0 || turn > this.phase) {
      return "unmarked";
    }
    return turn === this.phase ? "marking" : "marked";
  }
}

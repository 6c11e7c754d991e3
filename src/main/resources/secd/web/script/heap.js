import { isAtom, keepersOf, KINDS, signOf, WINDOW } from "secd/cells.js";
import { Collection } from "secd/collection.js";
import { byId, classes, count, debounced, el, grouped, numberIn, refill } from "secd/dom.js";
import { Grid } from "secd/grid.js";
import { bindKey } from "secd/keys.js";

const TAGGED = ["FF", "W", "D", "C", "E", "S"];

/** The memory as a grid, and the story of the cell that is pointed at or chosen. */
export class Heap {
  #player;
  #grid;
  #collection = new Collection(() => this.#draw());
  #pointed = null;
  #chosen = null;
  #root = null;
  #first = 0;
  #tracesFree = false;
  #heap;
  #keepers;

  constructor(player) {
    this.#player = player;
    this.#grid = new Grid({
      point: (address) => this.#point(address),
      choose: (address, draws) => this.#choose(address, draws),
      chosen: () => this.#chosen,
    });
    byId("window").onchange = () => this.#choose(numberIn(byId("window")) ?? 0, false);
    byId("trace-free").onclick = () => {
      this.#tracesFree = !this.#tracesFree;
      byId("trace-free").ariaPressed = String(this.#tracesFree);
      this.#draw();
    };
    bindKey("l", "Trace the free list", byId("trace-free").onclick);
    addEventListener("resize", () => this.#draw());
    showLegend();
    player.onShow((shown) => this.#show(shown));
  }

  #show({ state, first }) {
    const { root } = this.#player;
    const moves = root !== this.#root || first !== this.#first;
    if (root !== this.#root) {
      this.#root = root;
      this.#chosen = typeof root === "number" ? root : null;
    }
    this.#first = first;
    this.#collection.show(state);
    this.#draw();
    if (state.marking?.lost >= 0) {
      this.#grid.reveal(state.marking.lost);
    } else if (moves && this.#pointed === null) {
      this.#grid.reveal(this.#chosen ?? state.registers[root]);
    }
  }

  #point(address) {
    this.#pointed = address;
    this.#draw();
  }

  #choose(address, draws) {
    this.#chosen = Math.max(0, Math.min(address, this.#heap.size - 1));
    if (draws) {
      this.#player.draw(this.#chosen);
    } else if (this.#grid.has(this.#chosen)) {
      this.#point(null);
      this.#grid.reveal(this.#chosen);
    } else {
      this.#player.showCell(this.#chosen);
    }
  }

  #draw() {
    if (!this.#player.shown) {
      return;
    }
    const { state } = this.#player.shown;
    const marking = this.#collection.watched;
    const heap = (this.#heap = (marking ?? state).heap);
    this.#keepers = keepersOf(heap);
    const first = Math.min(this.#first, Math.floor((heap.size - 1) / WINDOW) * WINDOW);
    const end = Math.min(heap.size, first + WINDOW);
    const roots = marking?.roots.map(({ register, address }) => [register, address]);
    const registers = marking ? { ...Object.fromEntries(roots), W: marking.held } : state.registers;
    const tags = new Map(TAGGED.filter((name) => registers[name] > 0).map((name) => [registers[name], name]));
    const written = new Set(marking ? [] : state.written);
    const inSight = (address) => address !== null && address >= first && address < end;
    const subject = [this.#pointed, this.#chosen].find(inSight) ?? null;
    this.#grid.show(first, end, (address) => {
      const { kind, sign, status } = this.#look(address);
      const flags = [written.has(address) && "fresh", address === subject && "subject"];
      return { className: classes("cell", kind, status, ...flags), sign, tag: tags.get(address) ?? "" };
    });
    this.#grid.drawArrows([...this.#freeListJumps(first, end), ...this.#pointersOf(subject).filter(({ to }) => to > 0)]);
    byId("census").textContent = `${grouped(heap.inUse)} of ${count(heap.size, "cell")} in use`;
    byId("pager").hidden = heap.size <= WINDOW;
    this.#describe(subject);
  }

  #look(address) {
    const cell = this.#heap.cells[address];
    const keeper = this.#keepers[address];
    if (cell.kind === "free") {
      const sign = cell.cdr === 0 ? "∎" : cell.cdr === address + 1 ? "→" : "";
      return { kind: "free", sign: this.#tracesFree ? sign : "", status: this.#tracesFree && "traced" };
    } else if (!this.#collection.watched) {
      return { kind: cell.kind, sign: signOf(cell), status: keeper === "garbage" ? keeper : "live" };
    }
    const status = this.#collection.fateOf(address, keeper);
    return { kind: cell.kind, sign: { swept: "×", lost: "!" }[status] ?? signOf(cell), status };
  }

  #freeListJumps(first, end) {
    const jumps = [];
    for (let from = first; this.#tracesFree && from < end; from++) {
      const { kind, cdr: to } = this.#heap.cells[from];
      if (kind === "free" && to !== 0 && to !== from + 1) {
        jumps.push({ from, to });
      }
    }
    return jumps;
  }

  #pointersOf(from) {
    const cell = this.#heap.cells[from];
    if (!cell || isAtom(cell)) {
      return [];
    }
    const halves = ["car", "cdr"].map((label) => ({ from, to: cell[label], label }));
    return cell.kind === "free" ? [{ from, to: cell.cdr, label: "next" }] : halves;
  }

  #describe(address) {
    const cell = this.#heap.cells[address];
    if (!cell) {
      refill(byId("cell"), [el("span", { className: "aside" }, "Point at a cell to follow it; click to draw it.")]);
      return;
    }
    const keeper = this.#keepers[address];
    const fate = { garbage: "garbage: no root reaches it", free: "" }[keeper] ?? `kept alive by ${keeper}`;
    const history = el("span");
    refill(byId("cell"), [
      el("span", {}, el("b", {}, `Cell ${address}`), ` ${KINDS[cell.kind].name} `, el("code", {}, cell.text)),
      ...this.#pointersOf(address).map(({ label, to }) => el("span", {}, `${label} → ${to || "NIL"}`)),
      fate && el("span", {}, fate),
      history,
    ]);
    if (cell.kind !== "free" && !this.#collection.watched) {
      this.#findWrite(address, history);
    }
  }

  /** Finding the step means replaying the run, so it waits until the mouse rests. */
  #findWrite = debounced(150, async (address, history) => {
    const player = this.#player;
    const step = await player.run?.lastWrite(player.shown.state.step, address).catch(() => undefined);
    if (step >= 0) {
      const onclick = () => player.goTo(step);
      history.append("written at ", el("button", { className: "link", onclick }, `step ${grouped(step)}`));
    } else if (step < 0) {
      history.append("there from the start");
    }
  });
}

function showLegend() {
  const entry = (className, sign, name) => el("span", {}, el("span", { className }, sign), name);
  const kinds = Object.entries(KINDS).filter(([kind]) => kind !== "free" && kind !== "dummy");
  byId("legend").append(
    ...kinds.map(([kind, { sign, name }]) => entry(`cell live ${kind}`, sign, name.split(" ")[0])),
    entry("cell pair garbage", "•", "garbage"),
    entry("cell free", "", "free"),
    entry("cell pair live fresh", "•", "new"),
  );
}

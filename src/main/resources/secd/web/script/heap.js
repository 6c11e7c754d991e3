import { byId, classes, count, el, grouped, numberIn, refill } from "secd/dom.js";
import { downloadGrid } from "secd/figure.js";
import { Grid } from "secd/grid.js";
import { bindKey } from "secd/keys.js";
import { notify } from "secd/messages.js";

const SIGNS = { swept: "×", lost: "!" };

/** The memory as a grid, and the facts of the cell that is chosen and of the one that is pointed at. */
export class Heap {
  #player;

  #kinds;
  #grid;
  #pointed = null;
  #chosen = null;
  #root = null;
  #tracesFree = false;

  constructor(player, kinds) {
    this.#player = player;
    this.#kinds = kinds;
    this.#grid = new Grid({
      point: (address) => {
        this.#pointed = address;
        this.#draw();
      },
      choose: (address, draws) => this.#choose(address, draws),
      chosen: () => this.#chosen,
    });
    byId("window").onchange = () => this.#choose(numberIn(byId("window")), false);
    byId("trace-free").onclick = () => {
      this.#tracesFree = !this.#tracesFree;
      byId("trace-free").ariaPressed = String(this.#tracesFree);
      this.#draw();
    };
    byId("save-heap").onclick = () =>
      downloadGrid(byId("cells-shown"), byId("pointers"), `heap-${player.step}.svg`);
    bindKey("l", "Trace the free list", byId("trace-free").onclick);
    addEventListener("resize", () => this.#draw());
    this.#showLegend();
    player.onShow(() => this.#show());
  }

  #show() {
    const { root, window, moment } = this.#player;
    if (root !== this.#root) {
      this.#root = root;
      this.#chosen = typeof root === "number" ? root : null;
    }
    this.#draw();
    const addressesOf = (selector) =>
      [...byId("cells-shown").querySelectorAll(selector)].map((it) => Number(it.dataset.address));
    const [lost] = addressesOf(".lost");
    if (moment.isCollecting && lost === undefined && (window !== this.#chosen || window < 0)) {
      this.#grid.revealMost(addressesOf(".marking, .swept"));
    } else {
      this.#grid.reveal(
        window >= 0 ? window : (lost ?? addressesOf(".fresh")[0] ?? moment.registers.S),
      );
    }
  }

  #choose(address, draws) {
    const { size } = this.#player.moment.heap;
    if (address === null || address < 0 || address >= size) {
      notify(`There is no such cell: addresses run from 0 to ${grouped(size - 1)}.`);
      return;
    }
    this.#chosen = address;
    if (draws) {
      this.#player.draw(address);
    } else {
      this.#player.showCell(address);
    }
  }

  #cell(address) {
    const { from, cells } = this.#player.moment.heap;
    const [kind, sign, text, car, cdr, keeper, registers, writtenAt] =
      (address !== null && cells[address - from]) || [];
    return kind && { kind, sign, text, car, cdr, keeper, registers, writtenAt };
  }

  #draw() {
    if (!this.#player.moment) {
      return;
    }
    const { heap, written } = this.#player.moment;
    const end = heap.from + heap.cells.length;
    const subject = [this.#pointed, this.#chosen].find((address) => this.#cell(address)) ?? null;
    this.#grid.show(heap.from, end, (address) => {
      const cell = this.#cell(address);
      const { sign, status } = this.#look(address, cell);
      const flags = [written.includes(address) && "fresh", address === subject && "subject"];
      return { className: classes("cell", cell.kind, status, ...flags), sign, tag: cell.registers };
    });
    this.#grid.drawArrows([
      ...this.#freeListJumps(heap.from, end),
      ...this.#pointersOf(subject).filter(({ to }) => to > 0),
    ]);
    byId("census").textContent = `${grouped(heap.inUse)} of ${count(heap.size, "cell")} in use`;
    byId("legend").classList.toggle("collecting", this.#player.moment.isCollecting);
    // The chosen cell has a line of its own, so its link stays put while the mouse travels to it.
    refill(byId("cell"), this.#facts(this.#chosen, true));
    const facts = this.#facts(this.#pointed, false);
    refill(
      byId("pointed"),
      facts.length > 0
        ? facts
        : [el("span", { className: "aside" }, "Point at a cell to follow it; click to keep it.")],
    );
  }

  #look(address, { kind, sign, cdr, keeper }) {
    if (kind === "free") {
      const link = cdr === 0 ? "∎" : cdr === address + 1 ? "→" : "";
      return { sign: this.#tracesFree ? link : "", status: this.#tracesFree && "traced" };
    } else if (!this.#player.moment.isCollecting) {
      return { sign, status: keeper ? "live" : "garbage" };
    }
    const status = this.#player.moment.fateOf(address, keeper);
    return { sign: SIGNS[status] ?? sign, status };
  }

  #freeListJumps(first, end) {
    const jumps = [];
    for (let from = first; this.#tracesFree && from < end; from++) {
      const { kind, cdr: to } = this.#cell(from);
      if (kind === "free" && to !== 0 && to !== from + 1) {
        jumps.push({ from, to });
      }
    }
    return jumps;
  }

  #pointersOf(from) {
    const cell = this.#cell(from);
    if (cell?.kind === "free") {
      return [{ from, to: cell.cdr, label: "next" }];
    }
    return cell?.car >= 0 ? ["car", "cdr"].map((label) => ({ from, to: cell[label], label })) : [];
  }

  #facts(address, hasLink) {
    const cell = this.#cell(address);
    if (!cell) {
      return [];
    }
    const { kind, text, keeper, writtenAt } = cell;
    const step = `step ${grouped(writtenAt)}`;
    const link = hasLink
      ? el("button", { className: "link", onclick: () => this.#player.goTo(writtenAt) }, step)
      : step;
    const history = writtenAt < 0 ? ["there from the start"] : ["written at ", link];
    return [
      el(
        "span",
        {},
        el("b", {}, `Cell ${address}`),
        ` ${this.#kinds[kind].label} `,
        el("code", {}, text),
      ),
      ...this.#pointersOf(address).map(({ label, to }) =>
        el("span", {}, `${label} → ${to || "NIL"}`),
      ),
      kind !== "free" && el("span", {}, keeper ? `kept alive by ${keeper}` : "garbage"),
      kind !== "free" && !this.#player.moment.isCollecting && el("span", {}, ...history),
    ];
  }

  #showLegend() {
    const entry = (look, sign, name, when = "") =>
      el("span", { className: when }, el("span", { className: `cell ${look}` }, sign), name);
    const { free, ...inUse } = this.#kinds;
    byId("legend").append(
      ...Object.entries(inUse).map(([kind, { sign, label }]) =>
        entry(`live ${kind}`, sign, label.split(" ")[0]),
      ),
      entry("free", free.sign, free.label),
      entry("pair garbage", "•", "garbage", "between"),
      entry("pair live fresh", "•", "new", "between"),
      ...["unmarked", "marking", "swept", "lost"].map((fate) =>
        entry(`pair ${fate}`, SIGNS[fate] ?? "•", fate, "during"),
      ),
    );
  }
}

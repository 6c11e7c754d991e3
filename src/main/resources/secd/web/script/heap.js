import { bringIntoView, byId, classes, count, el, grouped, numberIn } from "secd/dom.js";
import { pointersOf, showFacts } from "secd/facts.js";
import { downloadGrid } from "secd/figure.js";
import { Grid } from "secd/grid.js";
import { bindKey } from "secd/keys.js";
import { notify } from "secd/messages.js";

const SIGNS = { swept: "×", lost: "!" };

/** The memory as a grid of cells. */
export class Heap {
  #player;
  #kinds;
  #grid;
  #pointed = null;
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
      chosen: () => player.kept,
    });
    byId("window").onchange = ({ target }) => {
      this.#choose(numberIn(target), false);
      target.value = ""; // A field that still held the address would not report it again.
    };
    byId("trace-free").onclick = () => {
      this.#tracesFree = !this.#tracesFree;
      byId("trace-free").ariaPressed = String(this.#tracesFree);
      bringIntoView(byId("heap"));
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
    const { kept, window, moment } = this.#player;
    this.#draw();
    const addressesOf = (selector) =>
      [...byId("cells-shown").querySelectorAll(selector)].map((it) => Number(it.dataset.address));
    const [lost] = addressesOf(".lost");
    if (moment.isCollecting && lost === undefined && (window !== kept || window < 0)) {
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
    if (draws) {
      this.#player.draw(address);
    } else {
      this.#player.keep(address);
    }
  }

  #cell(address) {
    return this.#player.moment.cell(address);
  }

  #draw() {
    if (!this.#player.moment) {
      return;
    }
    const { heap, written } = this.#player.moment;
    const end = heap.from + heap.cells.length;
    const subject =
      [this.#pointed, this.#player.kept].find((address) => this.#cell(address)) ?? null;
    this.#grid.show(heap.from, end, (address) => {
      const cell = this.#cell(address);
      const { sign, status } = this.#look(address, cell);
      const flags = [written.includes(address) && "fresh", address === subject && "subject"];
      return { className: classes("cell", cell.kind, status, ...flags), sign, tag: cell.registers };
    });
    this.#grid.drawArrows([
      ...this.#freeListJumps(heap.from, end),
      ...pointersOf(subject, this.#cell(subject)).filter(({ to }) => to > 0),
    ]);
    byId("census").textContent = `${grouped(heap.inUse)} of ${count(heap.size, "cell")} in use`;
    byId("legend").classList.toggle("collecting", this.#player.moment.isCollecting);
    showFacts(this.#player, this.#pointed, this.#kinds);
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

  #showLegend() {
    const entry = (look, sign, name, when = "") =>
      el("span", { className: when }, el("span", { className: `cell ${look}` }, sign), name);
    const { free, ...inUse } = this.#kinds;
    byId("legend").append(
      ...Object.entries(inUse).map(([kind, { sign, label, isScheme }]) =>
        entry(`live ${kind}`, sign, label.split(" ")[0], isScheme ? "scheme-only" : ""),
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

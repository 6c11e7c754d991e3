import { byId, el, reveal, svg } from "secd/dom.js";

const COLUMNS = 25;

/** Squares with addresses, and arrows between them. It knows nothing of what a cell holds. */
export class Grid {
  #squares = [];
  #first = -1;

  /** `point` hears of the address under the mouse, or null; `choose` of a click or a key. */
  constructor({ point, choose, chosen }) {
    const grid = byId("grid");
    const addressAt = ({ target }) => (target.dataset.address ? Number(target.dataset.address) : null);
    grid.onmouseover = (event) => addressAt(event) !== null && point(addressAt(event));
    grid.onmouseleave = () => point(null);
    grid.onclick = (event) => addressAt(event) !== null && choose(addressAt(event), true);
    grid.onkeydown = (event) => {
      const move = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -COLUMNS, ArrowDown: COLUMNS, Enter: 0 }[event.key];
      // After a click the arrows still step the machine; after Tab they belong to the grid.
      if (move !== undefined && grid.classList.contains("tabbed")) {
        event.preventDefault();
        choose(chosen() === null ? this.#first : chosen() + move, move === 0);
      }
    };
    grid.onfocus = () => grid.classList.toggle("tabbed", grid.matches(":focus-visible"));
  }

  /** `look(address)` gives the classes, the sign and the tag of a square. */
  show(first, end, look) {
    if (first !== this.#first || end - first !== this.#squares.length) {
      this.#build(first, end);
    }
    this.#squares.forEach((square, index) => {
      const { className, sign, tag } = look(first + index);
      const key = `${className}/${sign}/${tag}`;
      if (square.look !== key) {
        Object.assign(square, { className, textContent: sign, look: key }).dataset.tag = tag;
      }
    });
  }

  #build(first, end) {
    this.#first = first;
    this.#squares = Array.from({ length: end - first }, (_, index) => {
      const square = el("span");
      square.dataset.address = first + index;
      return square;
    });
    const labelled = (square, index) =>
      index % COLUMNS ? [square] : [el("span", { className: "gutter" }, String(first + index)), square];
    byId("cells-shown").replaceChildren(...this.#squares.flatMap(labelled));
  }

  has(address) {
    return this.#squares[address - this.#first] !== undefined;
  }

  reveal(address) {
    if (this.has(address)) {
      reveal(this.#squares[address - this.#first], byId("grid-frame"));
    }
  }

  /** Draws those of the arrows `{from, to, label}` whose ends are both in sight. */
  drawArrows(arrows) {
    const visible = arrows.filter(({ from, to }) => this.has(from) && this.has(to) && from !== to);
    byId("arrows").replaceChildren(...visible.flatMap((arrow) => this.#arrow(arrow)));
  }

  #arrow({ from, to, label }) {
    const [[x1, y1], [x2, y2]] = [from, to].map((address) => {
      const square = this.#squares[address - this.#first];
      return [square.offsetLeft + square.offsetWidth / 2, square.offsetTop + square.offsetHeight / 2];
    });
    const length = Math.hypot(x2 - x1, y2 - y1);
    const bow = ((label === "cdr" ? -1 : 1) * Math.min(36, 16 + length / 8)) / length;
    const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
    const path = svg("path", { d: `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`, class: label ?? "next" });
    const middle = { x: (x1 + x2) / 4 + x / 2, y: (y1 + y2) / 4 + y / 2 };
    return label ? [path, svg("text", middle, label)] : [path];
  }
}

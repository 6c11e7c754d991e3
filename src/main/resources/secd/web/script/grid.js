import { byId, el, reveal, svg } from "secd/dom.js";

/** The least distance between the middles of two labels, in em, across and down. */
const LABEL = { width: 2, height: 1.1 };

/** A phone has fewer, so that a finger can tell the squares apart. */
const columns = () => Number(getComputedStyle(byId("grid")).getPropertyValue("--columns"));

/** Squares with addresses, and arrows between them. It knows nothing of what a cell holds. */
export class Grid {
  #squares = [];
  #first = -1;
  #columns = 0;

  /** `point` hears of the address under the mouse, or null; `choose` of a click or a key. */
  constructor({ point, choose, chosen }) {
    const grid = byId("grid");
    const addressAt = ({ target }) =>
      target.dataset.address ? Number(target.dataset.address) : null;
    grid.onmouseover = (event) => addressAt(event) !== null && point(addressAt(event));
    grid.onmouseleave = () => point(null);
    grid.onclick = (event) => addressAt(event) !== null && choose(addressAt(event), true);
    grid.onkeydown = (event) => {
      const move = {
        ArrowLeft: -1,
        ArrowRight: 1,
        ArrowUp: -this.#columns,
        ArrowDown: this.#columns,
        Enter: 0,
      }[event.key];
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
    if (
      first !== this.#first ||
      end - first !== this.#squares.length ||
      columns() !== this.#columns
    ) {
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
    this.#columns = columns();
    this.#squares = Array.from({ length: end - first }, (_, index) => {
      const square = el("span");
      square.dataset.address = first + index;
      return square;
    });
    const labelled = (square, index) =>
      index % this.#columns
        ? [square]
        : [el("span", { className: "gutter" }, String(first + index)), square];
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

  /** Scrolls to where the most of some squares, in order, are in sight together. */
  revealMost(addresses) {
    const frame = byId("grid-frame");
    const squares = addresses.map((address) => this.#squares[address - this.#first]);
    const height = squares[0]?.offsetHeight;
    const tops = squares.map((square) => square.offsetTop);
    const inSight = (scroll) =>
      tops.filter((top) => top >= scroll && top + height <= scroll + frame.clientHeight).length;
    const starts = [frame.scrollTop, ...new Set(tops.map((top) => top - height / 2))];
    frame.scrollTop = starts.reduce((best, start) =>
      inSight(start) > inSight(best) ? start : best,
    );
  }

  /** Draws those of the arrows `{from, to, label}` whose ends are both in sight. */
  drawArrows(arrows) {
    const visible = arrows.filter(({ from, to }) => this.has(from) && this.has(to) && from !== to);
    const curves = visible.map((arrow) => this.#curve(arrow));
    const labels = curves.filter(({ label }) => label);
    keepApart(labels, parseFloat(getComputedStyle(byId("arrows")).fontSize));
    byId("arrows").replaceChildren(
      ...curves.map(({ path }) => path),
      ...labels.map(({ x, y, label }) => svg("text", { x, y }, label)),
    );
  }

  #curve({ from, to, label }) {
    const [[x1, y1], [x2, y2]] = [from, to].map((address) => {
      const square = this.#squares[address - this.#first];
      return [
        square.offsetLeft + square.offsetWidth / 2,
        square.offsetTop + square.offsetHeight / 2,
      ];
    });
    const length = Math.hypot(x2 - x1, y2 - y1);
    const bow = ((label === "cdr" ? -1 : 1) * Math.min(36, 16 + length / 8)) / length;
    const [x, y] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
    const path = svg("path", {
      d: `M${x1} ${y1}Q${x} ${y} ${x2} ${y2}`,
      class: (label ?? "next") === "next" ? "next" : "field",
      "marker-end": "url(#head)",
    });
    return { path, label, x: (x1 + x2) / 4 + x / 2, y: (y1 + y2) / 4 + y / 2 };
  }
}

/** Moves the labels of a car and a cdr apart, if they would overlap. */
function keepApart([one, other], em) {
  if (
    other &&
    Math.abs(one.x - other.x) < LABEL.width * em &&
    Math.abs(one.y - other.y) < LABEL.height * em
  ) {
    const middle = (one.y + other.y) / 2;
    const half = (Math.sign(one.y - other.y || 1) * LABEL.height * em) / 2;
    [one.y, other.y] = [middle + half, middle - half];
  }
}

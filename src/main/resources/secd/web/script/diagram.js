import { boxesAt } from "secd/boxes.js";
import { byId, el } from "secd/dom.js";
import { bindKey } from "secd/keys.js";
import { dotOf, pictureOf, TEXT_SIZE } from "secd/picture.js";

const ROOTS = ["S", "E", "C", "D"];

/** A diagram is scaled to its panel, but its text stays within these sizes, in em. */
const SMALLEST_TEXT = 0.8;
const LARGEST_TEXT = 1.35;

/** Boxes and pointers, from a register or a cell. A click on a box draws from there. */
export function diagram(player) {
  const frame = byId("diagram");
  const buttons = ROOTS.map((name) => el("button", { onclick: () => player.draw(name) }, name));
  byId("roots").append(...buttons);
  bindKey("d", "Draw the next register", () => player.draw(ROOTS[(ROOTS.indexOf(player.root) + 1) % ROOTS.length]));
  frame.onclick = frame.onkeydown = ({ target, key = "Enter" }) => {
    const part = target.closest("[data-cell]");
    if (part && key === "Enter") {
      player.draw(Number(part.dataset.cell));
      frame.focus();
    }
  };
  new ResizeObserver(() => fit(frame)).observe(frame);

  let viz = new Viz();
  let laidOut = null;
  player.onShow(async ({ state }) => {
    const { root } = player;
    const address = state.registers[root] ?? root;
    buttons.forEach((button) => (button.ariaPressed = String(button.textContent === root)));
    byId("drawn").textContent = address === root ? `from cell ${root}` : `${root} is cell ${address}`;
    const structure = boxesAt(state.heap.cells, address);
    const dot = dotOf(structure);
    try {
      laidOut = dot === laidOut?.dot ? laidOut : { dot, layout: await viz.renderJSONObject(dot) };
      const { scrollLeft, scrollTop } = frame;
      frame.replaceChildren(pictureOf(structure, laidOut.layout, state.written));
      fit(frame);
      frame.scrollTo(scrollLeft, scrollTop);
    } catch (error) {
      viz = new Viz(); // Graphviz is of no use after a failure.
      frame.replaceChildren(el("p", { className: "empty" }, `This could not be laid out: ${error.message}`));
    }
  });
}

function fit(frame) {
  const picture = frame.querySelector("svg");
  if (picture) {
    const { width, height } = picture.viewBox.baseVal;
    const em = parseFloat(getComputedStyle(frame).fontSize);
    const fitting = Math.min((frame.offsetWidth - em) / width, (frame.offsetHeight - em) / height);
    const scale = Math.max((SMALLEST_TEXT * em) / TEXT_SIZE, Math.min(fitting, (LARGEST_TEXT * em) / TEXT_SIZE));
    Object.assign(picture.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }
}

import { byId, el } from "secd/dom.js";
import { dotOf } from "secd/dot.js";
import { bindKey } from "secd/keys.js";
import { notify } from "secd/messages.js";

const ROOTS = ["S", "E", "C", "D"];

/** A diagram is scaled to its panel, but its text stays within these sizes, in rem. */
const SMALLEST_TEXT = 0.72;
const LARGEST_TEXT = 1.5;

/** Boxes and pointers, from a register or a cell. A click on a box draws from there. */
export function diagram(player) {
  const frame = byId("diagram");
  const buttons = ROOTS.map((name) => el("button", { onclick: () => player.draw(name) }, name));
  byId("roots").append(...buttons);
  bindKey("d", "Draw the next register", () => player.draw(ROOTS[(ROOTS.indexOf(player.root) + 1) % ROOTS.length]));
  frame.onclick = frame.onkeydown = ({ target, key = "Enter" }) => {
    const node = target.closest(".node");
    if (node && key === "Enter") {
      player.draw(Number(node.id.replace("cell-", "")));
      frame.focus();
    }
  };
  new ResizeObserver(() => fit(frame)).observe(frame);

  let viz = new Viz();
  let drawn = "";
  player.onShow(async ({ state }) => {
    const { root } = player;
    const address = state.registers[root] ?? root;
    buttons.forEach((button) => (button.ariaPressed = String(button.textContent === root)));
    byId("drawn").textContent = address === root ? `from cell ${root}` : `${root} is cell ${address}`;
    const dot = dotOf(state.heap.cells, address, state.written);
    if (dot !== drawn) {
      drawn = dot;
      try {
        show(frame, await viz.renderSVGElement(dot));
      } catch (error) {
        viz = new Viz(); // Graphviz is of no use after a failure.
        frame.replaceChildren();
        notify(`This structure could not be laid out: ${error.message}`);
      }
    }
  });
}

function show(frame, picture) {
  picture.querySelectorAll("title").forEach((title) => title.remove());
  picture.querySelectorAll(".folded").forEach((node) => node.setAttribute("tabindex", 0));
  const { scrollLeft, scrollTop } = frame;
  frame.replaceChildren(picture);
  fit(frame);
  frame.scrollTo(scrollLeft, scrollTop);
}

function fit(frame) {
  const picture = frame.querySelector("svg");
  if (picture) {
    const { width, height } = picture.viewBox.baseVal;
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    const fitting = Math.min((frame.offsetWidth - rem) / width, (frame.offsetHeight - rem) / height);
    const scale = Math.max((SMALLEST_TEXT * rem) / 12, Math.min(fitting, (LARGEST_TEXT * rem) / 12));
    Object.assign(picture.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }
}

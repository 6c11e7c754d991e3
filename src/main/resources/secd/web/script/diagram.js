import { bringIntoView, byId, el, onResize } from "secd/dom.js";
import { downloadPicture } from "secd/figure.js";
import { bindKey } from "secd/keys.js";
import { dotOf, pictureOf, TEXT_SIZE } from "secd/picture.js";

const ROOTS = ["S", "E", "C", "D"];

/** A diagram is scaled to its panel, but its text stays within these sizes, in em. */
const SMALLEST_TEXT = 0.8;
const LARGEST_TEXT = 1.35;

/** Draws from a register or a cell that was chosen in another panel. */
export function drawInView(player, root) {
  player.draw(root);
  bringIntoView(byId("structure"));
}

/** Boxes and pointers, from a register or a cell. A click on a box draws from there. */
export function diagram(player) {
  const frame = byId("diagram");
  const buttons = ROOTS.map((name) => el("button", { onclick: () => player.draw(name) }, name));
  byId("roots").append(...buttons);
  bindKey("d", "Draw the next register", () =>
    drawInView(player, ROOTS[(ROOTS.indexOf(player.root) + 1) % ROOTS.length]),
  );
  frame.onclick = frame.onkeydown = ({ target, key = "Enter" }) => {
    const part = target.closest("[data-cell]");
    if (part && key === "Enter") {
      player.draw(Number(part.dataset.cell));
      frame.focus();
    }
  };
  onResize(frame, () => fit(frame));

  let viz = new Viz();
  let laidOut = null;
  byId("save-diagram").onclick = () =>
    downloadPicture(frame.querySelector("svg"), `boxes-${player.step}.svg`);
  player.onShow(async (moment) => {
    const { root } = player;
    const structure = moment.diagram;
    buttons.forEach((button) => (button.ariaPressed = String(button.textContent === root)));
    byId("drawn").textContent =
      root in moment.registers
        ? `${root} is cell ${structure.root}`
        : `from cell ${structure.root}`;
    const dot = dotOf(structure);
    try {
      laidOut = dot === laidOut?.dot ? laidOut : { dot, layout: await viz.renderJSONObject(dot) };
      // Another root is another picture, which is seen from its start.
      const { scrollLeft, scrollTop } =
        frame.dataset.root === String(root) ? frame : { scrollLeft: 0, scrollTop: 0 };
      frame.dataset.root = root;
      frame.replaceChildren(pictureOf(structure, laidOut.layout, moment.written));
      fit(frame);
      frame.scrollTo(scrollLeft, scrollTop);
    } catch (error) {
      viz = new Viz(); // Graphviz is of no use after a failure.
      frame.replaceChildren(
        el("p", { className: "empty" }, `This could not be laid out: ${error.message}`),
      );
    }
  });
}

function fit(frame) {
  const picture = frame.querySelector("svg");
  if (picture) {
    const { width, height } = picture.viewBox.baseVal;
    const em = parseFloat(getComputedStyle(frame).fontSize);
    const fitting = Math.min((frame.offsetWidth - em) / width, (frame.offsetHeight - em) / height);
    const scale = Math.max(
      (SMALLEST_TEXT * em) / TEXT_SIZE,
      Math.min(fitting, (LARGEST_TEXT * em) / TEXT_SIZE),
    );
    Object.assign(picture.style, { width: `${width * scale}px`, height: `${height * scale}px` });
  }
}

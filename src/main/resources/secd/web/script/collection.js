import { bringIntoView, byId, classes, count, el, grouped, refill } from "secd/dom.js";
import { bindKey } from "secd/keys.js";

const MILLISECONDS_A_PHASE = 1100;

/** The bar that chooses among the phases of a collection, and plays them. */
export function collectionBar(player) {
  let timer;
  let wanted = null;
  const choose = (phase, goesOn = false) => {
    const { roots } = player.moment.collection;
    clearTimeout(timer);
    wanted = phase % (roots.length + 3);
    player.showPhase(wanted);
    if (goesOn && phase <= roots.length) {
      const isBrief = roots[phase - 1]?.marks <= 1;
      timer = setTimeout(
        () => player.moment?.collection && choose(phase + 1, true),
        MILLISECONDS_A_PHASE / (isBrief ? 2 : 1),
      );
    }
  };
  bindKey("m", "Next phase of a collection", () => {
    if (player.moment?.collection) {
      choose((wanted ?? player.moment.phase) + 1);
      bringIntoView(byId("heap"));
    }
  });
  player.onShow((moment) => {
    if (player.phase === null) {
      clearTimeout(timer);
      wanted = null;
    }
    byId("collection").hidden = !moment.collection;
    if (moment.collection) {
      refill(byId("collection"), barOf(moment, choose));
    }
  });
}

function barOf(moment, choose) {
  const { number, roots, lost, isFull, inStep } = moment.collection;
  const names = [isFull ? "full" : "start", ...roots.map((root) => root.register), "sweep", "now"];
  const phases = names.map((name, phase) =>
    el(
      "button",
      { ariaPressed: String(phase === moment.phase), onclick: () => choose(phase) },
      name,
    ),
  );
  return [
    el("b", {}, `Collection ${number}`),
    inStep > 1 && el("span", { className: "aside" }, `one of ${inStep} in this step`),
    el("button", { id: "watch", className: "primary", onclick: () => choose(0, true) }, "Watch"),
    el("div", { className: "group", title: "M goes to the next phase" }, ...phases),
    el(
      "span",
      {
        id: "phase",
        className: classes(lost >= 0 && moment.isSweeping && "error"),
        role: "status",
      },
      captionOf(moment),
    ),
  ];
}

function captionOf({ collection: { freed, lost }, phase, marking, heap }) {
  if (phase === 0) {
    return `${count(heap.inUse, "cell")} in use, none marked`;
  } else if (marking) {
    const here = heap.cells.filter(([, , , , , keeper]) => keeper === marking.register).length;
    const rest = here < marking.marks ? `, ${grouped(here)} of them in this part` : "";
    const cells = count(marking.marks, phase > 1 ? "more cell" : "cell");
    return `${marking.register} marks ${cells}${rest}`;
  }
  if (lost >= 0) {
    return `cell ${lost} is lost: only W held it`;
  }
  return freed > 0 ? `${count(freed, "cell")} freed` : "it finds no garbage";
}

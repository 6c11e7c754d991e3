// The two lines under the grid: the facts of the kept cell, and of the one under the mouse.

import { button, byId, el, grouped, refill } from "secd/dom.js";

/** The kept cell has a line of its own, so its link stays put while the mouse travels to it. */
export function showFacts(player, pointed, kinds) {
  const { moment, kept } = player;
  const release = button("Let go", () => player.keep(null), { className: "release" });
  const absent = [el("span", {}, el("b", {}, `Cell ${kept}`), " is beyond the heap at this step")];
  const link = (step) =>
    button(`step ${grouped(step)}`, () => player.goTo(step), { className: "link" });
  refill(
    byId("cell"),
    kept === null ? [] : [...(facts(kept, moment, kinds, link) ?? absent), release],
  );
  const hint = el(
    "span",
    { className: "aside" },
    "Point at a cell to follow it; click to keep it.",
  );
  refill(
    byId("pointed"),
    facts(pointed, moment, kinds, (step) => `step ${grouped(step)}`) ?? [hint],
  );
}

/** The arrows that leave the `cell` at the address `from`. */
export function pointersOf(from, cell) {
  if (cell?.kind === "free") {
    return [{ from, to: cell.cdr, label: "next" }];
  } else if (cell?.elements.length > 0) {
    return cell.elements.map((to, index) => ({ from, to, label: String(index) }));
  }
  return cell?.car >= 0 ? ["car", "cdr"].map((label) => ({ from, to: cell[label], label })) : [];
}

function facts(address, moment, kinds, stepView) {
  const cell = moment.cell(address);
  if (!cell) {
    return null;
  }
  const { kind, text, keeper, writtenAt } = cell;
  const history = writtenAt < 0 ? ["there from the start"] : ["written at ", stepView(writtenAt)];
  const span = (...parts) => el("span", {}, ...parts);
  return [
    span(el("b", {}, `Cell ${address}`), ` ${kinds[kind].label} `, el("code", {}, text)),
    ...pointersOf(address, cell).map(({ label, to }) => span(`${label} → ${to || "NIL"}`)),
    kind !== "free" && span(keeper ? `kept alive by ${keeper}` : "garbage"),
    kind !== "free" && !moment.isCollecting && span(...history),
  ];
}

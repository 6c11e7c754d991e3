// Chooses what a diagram shows: a box for each pair near the root, and the pointers between them.

import { isAtom, KINDS } from "secd/cells.js";

/** Beyond this many pairs, the rest of a structure is folded. */
const MOST_PAIRS = 24;

/**
 * The boxes by address, and the pointers. A box is a heading over fields, and a field either holds
 * an atom or folded code or is the tail of a pointer.
 */
export function boxesAt(cells, root) {
  const opensCode = cells[root]?.kind === "code";
  const fieldOf = (cell, half) => {
    const to = cell[half];
    if (cell.kind === "dummy" && half === "car") {
      return { text: "Ω" };
    } else if (to === 0 || (cells[to] && isAtom(cells[to]))) {
      return { text: to === 0 ? "NIL" : cells[to].text };
    }
    return cells[to]?.kind === "code" && !opensCode ? { text: `▸${to}`, code: to } : { text: "", to, half };
  };

  const boxes = new Map();
  const reached = new Set([root]);
  for (const address of reached) {
    const cell = cells[address];
    if (!cell || boxes.size >= MOST_PAIRS) {
      boxes.set(address, { address, kind: "folded", heading: String(address), fields: [{ text: "…" }] });
    } else {
      const halves = cell.kind === "free" ? ["cdr"] : ["car", "cdr"];
      const fields = isAtom(cell) ? [{ text: cell.text }] : halves.map((half) => fieldOf(cell, half));
      boxes.set(address, { address, kind: cell.kind, heading: headingOf(address, cell), fields });
      fields.filter((field) => field.to).forEach((field) => reached.add(field.to));
    }
  }
  const pointers = [...boxes.values()].flatMap(({ address: from, fields }) =>
    fields.filter((field) => field.to).map(({ to, half }) => ({ from, to, half })),
  );
  classify(pointers, root);
  for (const pointer of pointers.filter(({ role }) => role !== "tree")) {
    pointer.isLabelled = pointer === pointers.find(({ to, role }) => to === pointer.to && role === pointer.role);
  }
  return { boxes, pointers };
}

function headingOf(address, { kind, text }) {
  const names = { closure: `λ ${text}`, code: text, pair: "", call: "↩", dummy: "dummy", recipe: text || "recipe" };
  return `${address} ${names[kind] ?? KINDS[kind].name}`.trim();
}

/**
 * Gives each pointer a role. The first to reach a box is part of the "tree", and cdrs go first so
 * that a list stays in one row. Another closes a "cycle" if it leads back towards the root, and
 * else shows that its box is "shared".
 */
function classify(pointers, root) {
  const seen = new Set([root]);
  const visit = (path) => {
    for (const pointer of pointers.filter(({ from }) => from === path.at(-1)).reverse()) {
      if (seen.has(pointer.to)) {
        pointer.role = path.includes(pointer.to) ? "cycle" : "shared";
      } else {
        pointer.role = "tree";
        seen.add(pointer.to);
        visit([...path, pointer.to]);
      }
    }
  };
  visit([root]);
}

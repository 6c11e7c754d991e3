// Describes the cells near a root to Graphviz, which lays them out.

import { isAtom, KINDS } from "secd/cells.js";

/** Beyond this many boxes, the rest of a structure is folded. */
const MOST_BOXES = 24;

const HALVES = ["car", "cdr"];

/** A label is text to Graphviz only if its own punctuation and entities are escaped. */
const escaped = (text) => text.replace(/[\\"{}|<> ]/g, "\\$&").replaceAll("&", "&amp;").replace(/\p{Cc}/gu, "?");

/** The DOT text of the structure at `root`. Each node's id is "cell-" and its address. */
export function dotOf(cells, root, written) {
  const boxes = nearest(cells, root);
  const edges = [...boxes].flatMap((from) => pointersOf(cells, from));
  const closing = cycleEdges(edges, root);
  const nodes = [...new Set([root, ...edges.map((edge) => edge.to)])].map((address) => {
    const isShared = edges.filter((edge) => edge.to === address).length > 1;
    const cell = cells[address];
    const [shape, label] = boxes.has(address) ? box(cells, address, isShared) : folded(cell, address);
    const flags = [boxes.has(address) ? "box" : "folded", cell?.kind ?? "", written.includes(address) ? "fresh" : ""];
    return `${address} [id="cell-${address}" class="${flags.join(" ")}" shape=${shape} label="${label}"]`;
  });
  return `digraph {
    graph [rankdir=LR bgcolor=transparent nodesep=0.22 ranksep=0.3 pad=0.1]
    node [fontname=Courier fontsize=12 margin="0.07,0.035" height=0.3]
    edge [fontname=Courier fontsize=12 arrowsize=0.7 dir=both arrowtail=dot tailclip=false]
    ${nodes.join("\n")}
    ${edges.map((edge) => edgeText(edge, closing.has(edge))).join("\n")}
  }`;
}

/** The cells that get a box, breadth first. Code is opened only if the root is code. */
function nearest(cells, root) {
  const boxes = new Set(cells[root] ? [root] : []);
  for (const address of boxes) {
    for (const { to } of pointersOf(cells, address)) {
      if (boxes.size < MOST_BOXES && cells[to] && (cells[to].kind !== "code" || cells[root].kind === "code")) {
        boxes.add(to);
      }
    }
  }
  return boxes;
}

/** An atom needs no pointer, since it is written inside the box that holds it. */
function pointersOf(cells, from) {
  return HALVES.map((half) => ({ from, half, to: cells[from][half] })).filter(
    ({ to }) => to > 0 && !(cells[to] && isAtom(cells[to])),
  );
}

/** The edges that lead back to a cell on the way from the root. */
function cycleEdges(edges, root) {
  const closing = new Set();
  const seen = new Set();
  const visit = (address, path) => {
    seen.add(address);
    for (const edge of edges.filter(({ from }) => from === address)) {
      if (path.includes(edge.to)) {
        closing.add(edge);
      } else if (!seen.has(edge.to)) {
        visit(edge.to, [...path, edge.to]);
      }
    }
  };
  visit(root, [root]);
  return closing;
}

function box(cells, address, isShared) {
  const cell = cells[address];
  if (isAtom(cell)) {
    return ["record", `${address}|${escaped(cell.text)}`];
  }
  const what = { pair: "", closure: `λ ${cell.text}`, code: cell.text }[cell.kind] ?? KINDS[cell.kind].name;
  const heading = [address, what, isShared && "shared"].filter(Boolean).join(" ");
  const field = (half) => {
    const target = cells[cell[half]];
    const atom = cell[half] === 0 ? "NIL" : target && isAtom(target) ? target.text : "  ";
    return `<${half}>${escaped(cell.kind === "dummy" && half === "car" ? "Ω" : atom)}`;
  };
  return ["record", `${escaped(heading)}|{${(cell.kind === "free" ? ["cdr"] : HALVES).map(field).join("|")}}`];
}

function folded(cell, address) {
  return ["Mrecord", escaped(cell?.kind === "code" ? `▸ ${cell.text} …` : `${address} …`)];
}

function edgeText({ from, half, to }, closesCycle) {
  const style = closesCycle ? 'class="cycle" label="cycle"' : `weight=${half === "cdr" ? 8 : 1}`;
  return `${from}:${half}:c -> ${to} [${style}]`;
}

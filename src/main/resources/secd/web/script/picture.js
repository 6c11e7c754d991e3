// Draws boxes and pointers as the textbooks do: cdrs to the right and cars downwards. Graphviz
// places the boxes and routes the pointers; it sees only sizes and addresses, never a user's text.

import { classes, svg } from "secd/dom.js";

/** Sizes are in points, for text of this size. */
export const TEXT_SIZE = 12;
const CHARACTER = 0.61 * TEXT_SIZE;
const FIELD_HEIGHT = 22;
const HEADING_HEIGHT = 14;
const NODE_HEIGHT = FIELD_HEIGHT + 2 * HEADING_HEIGHT;
const POINTS_AN_INCH = 72;
const MARKER_SIZE = { markerUnits: "userSpaceOnUse", markerWidth: 8, markerHeight: 8 };

const fieldWidth = ({ text }) => Math.max(FIELD_HEIGHT + 2, [...text].length * CHARACTER + 10);
const boxWidth = ({ slots }) => slots.reduce((sum, field) => sum + fieldWidth(field), 0);
/** The left edge of a box's slot. */
const slotStart = ({ left, slots }, index) => left + boxWidth({ slots: slots.slice(0, index) });
const pointOf = (text) =>
  text.split(",").map((number, index) => (index ? -number : Number(number)));

/** Graphviz may put the tips of arrows, "s,x,y" and "e,x,y", before the points of a curve. */
const curveOf = (text) =>
  text
    .replace(/[se],\S+ /g, "")
    .split(" ")
    .map(pointOf);

/** The graph for Graphviz. A node has room for a heading above and below, to centre its box. */
export function dotOf({ boxes, pointers }) {
  const nodes = boxes.map((box) => {
    const width = Math.max(boxWidth(box), [...box.heading].length * CHARACTER * 0.9);
    return `${box.address} [width=${width / POINTS_AN_INCH}]`;
  });
  const edges = pointers.map(({ from, to, isCdr, role }, id) => {
    const weight = role === "tree" ? "weight=4" : `constraint=false ${isCdr ? "tailport=e" : ""}`;
    const row = role === "tree" && isCdr ? `{rank=same ${from} ${to}}` : "";
    return `${from} -> ${to} [id=${id} ${weight}] ${row}`;
  });
  return `digraph {
    nodesep=0.3 ranksep=0.22 edge [dir=none]
    node [shape=box fixedsize=true label="" height=${NODE_HEIGHT / POINTS_AN_INCH}]
    ${[...nodes, ...edges].join("\n")}
  }`;
}

/** The picture, from Graphviz's JSON. `written` are the addresses to highlight. */
export function pictureOf({ boxes, pointers }, { bb, objects, edges = [] }, written) {
  const placed = new Map(
    objects
      .filter((node) => node.pos)
      .map(({ name, pos }) => {
        const box = boxes.find(({ address }) => address === Number(name));
        const [x, y] = pointOf(pos);
        return [box.address, { ...box, x, y, left: x - boxWidth(box) / 2 }];
      }),
  );
  const [, , width, height] = bb.split(",").map(Number);
  const marker = (role) =>
    svg(
      "marker",
      {
        id: `to-${role}`,
        class: role,
        viewBox: "0 0 8 8",
        refX: 7,
        refY: 4,
        orient: "auto",
        ...MARKER_SIZE,
      },
      svg("path", { d: "M0 0 8 4 0 8z" }),
    );
  return svg(
    "svg",
    { viewBox: `-20 ${-height - 4} ${width + 40} ${height + 4}` },
    ...["tree", "shared", "cycle"].map(marker),
    ...[...placed.values()].map((box) => boxView(box, written.includes(box.address))),
    ...edges.map(({ id, pos }) => pointerView(pointers[id], curveOf(pos), placed)),
  );
}

function boxView({ address, kind, heading, slots, x, y, left }, isFresh) {
  const parts = slots.map((field, index) => {
    const start = slotStart({ left, slots }, index);
    const width = fieldWidth(field);
    const folded = field.code >= 0 ? field.code : kind === "folded" ? address : null;
    return svg(
      "g",
      folded === null ? {} : { "data-cell": folded, class: "fold", tabindex: 0, role: "button" },
      svg("rect", { x: start, y: y - FIELD_HEIGHT / 2, width, height: FIELD_HEIGHT }),
      svg("text", { x: start + width / 2, y }, field.text),
    );
  });
  const title = svg(
    "text",
    { x, y: y - (FIELD_HEIGHT + HEADING_HEIGHT) / 2, class: "heading" },
    heading,
  );
  return svg(
    "g",
    { class: classes("box", kind, isFresh && "fresh"), "data-cell": address },
    ...parts,
    title,
  );
}

/** Graphviz's curve runs from node to node. Its ends are moved to the field and to the box. */
function pointerView({ from, slot, to, isCdr, role }, curve, placed) {
  const [tail, head] = [placed.get(from), placed.get(to)];
  const x = slotStart(tail, slot) + fieldWidth(tail.slots[slot]) / 2;
  const last = curve.at(-1);
  const arrivesAbove = last[1] < head.y - FIELD_HEIGHT;
  const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
  const end = [
    clamp(last[0], head.left, head.left + boxWidth(head)),
    arrivesAbove ? last[1] : clamp(last[1], head.y - FIELD_HEIGHT / 2, head.y + FIELD_HEIGHT / 2),
  ];
  const route = [isCdr ? curve[0] : [x, tail.y], ...curve.slice(1, -1), end];
  if (!isCdr && last[1] > tail.y + FIELD_HEIGHT) {
    route[1] = [x, route[1][1]]; // A car leaves straight down.
  }
  return svg(
    "g",
    { class: `pointer ${role}` },
    svg("circle", { cx: x, cy: tail.y, r: 3 }),
    svg("path", {
      d: `M${x},${tail.y}L${route[0]}C${route.slice(1).join(" ")}`,
      "marker-end": `url(#to-${role})`,
    }),
    svg("title", {}, role === "tree" ? `to cell ${to}` : `${role}: to cell ${to}`),
  );
}
